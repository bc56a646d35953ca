import streamlit as st

from components import scores
from components.cbt import chat as cbt
from components.model_status import busy_models
from components.session import errors_shown, who
from components.words import DISCLAIMER
from pipelines.cbt.system import as_transcript
from pipelines.runtime.bridge import run
from pipelines.scoring.score import score_conversation

chat = cbt.open_chat()
with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Chat", width="stretch", anchor=False)
    cbt.export(chat)
    chat.controls()

left, right = st.columns([2, 1], gap="medium")
with left:
    cbt.conversation(chat)
    st.caption(DISCLAIMER)
with right:
    cbt.panel(chat)
    busy_models()

if conversation := chat.conversation:
    with st.expander("Curves for this conversation", icon=":material/monitoring:", key="curves", on_change="rerun"):
        if st.session_state.get("curves") and chat.turn:
            st.caption("The curves follow when the reply is finished.")
        elif st.session_state.get("curves"):
            with errors_shown():
                with st.spinner("Scoring…"):
                    report = run(score_conversation(who(), conversation.id))
                scores.show_report(as_transcript(conversation), report, f"chat-{conversation.id}")

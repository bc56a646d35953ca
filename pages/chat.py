import streamlit as st

from components import chat, scores
from components.model_status import busy_models
from components.session import errors_shown, who
from components.words import DISCLAIMER
from pipelines.runtime.bridge import run
from pipelines.scoring.score import score_conversation

conversation, turn = chat.current_conversation()
chat.toolbar(conversation)

left, right = st.columns([2, 1], gap="medium")
with left:
    with st.container(height=500, autoscroll=conversation is not None):
        if conversation:
            chat.show_conversation(conversation, turn)
        else:
            chat.welcome()
    chat.message_box()
    st.caption(DISCLAIMER)
with right:
    chat.show_panel(conversation, turn)
    busy_models()

if conversation:
    with st.expander("Curves for this conversation", icon=":material/monitoring:", key="curves", on_change="rerun"):
        if st.session_state.get("curves") and turn:
            st.caption("The curves follow when the reply is finished.")
        elif st.session_state.get("curves"):
            with errors_shown():
                with st.spinner("Scoring…"):
                    report = run(score_conversation(who(), conversation.id))
                scores.show_report(report, "chat")

import streamlit as st

from components import chat, scores
from components.model_status import busy_models
from components.session import errors_shown, who
from components.words import DISCLAIMER
from pipelines.runtime.bridge import run
from pipelines.scoring.score import score_conversation

conversation = chat.current_conversation()
chat.toolbar(conversation)

left, right = st.columns([2, 1], gap="medium")
with left:
    messages = st.container(height=500, autoscroll=conversation is not None)
    chat.message_box()
    st.caption(DISCLAIMER)
with right:
    panel = st.empty()
    with panel.container():
        chat.show_panel(conversation)
    busy_models()

if conversation is None:
    with messages:
        chat.welcome()
else:
    curves = st.expander("Curves for this conversation", icon=":material/monitoring:", key="curves", on_change="rerun")
    with messages:
        chat.show_conversation(conversation)
        chat.follow_turn(conversation, panel)
    if st.session_state.get("curves"):
        with curves, errors_shown():
            with st.spinner("Scoring…"):
                report = run(score_conversation(who(), conversation.id))
            scores.show_curves([report], "chat")
            scores.show_details(report)

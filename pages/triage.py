import streamlit as st

from components import triage_chat, triage_panel
from components.model_status import busy_models
from pipelines.safety.delivery import alerts_reach_staff

thread_id, said, state = triage_chat.current_thread()
triage_chat.toolbar(thread_id)

left, right = st.columns([3, 2], gap="medium")
with right:
    triage_panel.form_panel(state)
    busy_models()
with left:
    triage_chat.conversation(thread_id, said)
    watched = "Staff may be alerted to an emergency." if alerts_reach_staff() else "Nobody monitors this chat."
    st.caption(
        "CareLab is a research tool, not a medical device. Its graph is model-written and not clinically reviewed. "
        f"{watched} In an emergency, call your local emergency number."
    )
triage_panel.reasoning(state)
triage_panel.own_records()

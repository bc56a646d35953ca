import streamlit as st

from components.model_status import busy_models
from components.session import errors_shown, who
from components.workload import chat, live, participants, records, start
from pipelines.runtime.bridge import run
from pipelines.workload import session

if participants.is_someone_elses():
    st.stop()

view = run(session.view(who()))
live.toolbar(view)
# Each part has a container of its own: if the camera's component moved in the page, it would be started afresh.
with st.container():
    if not live.is_running(view):
        start.start_panel()

left, right = st.columns([6, 5], gap="medium")
with right:
    with st.container():
        live.sensor(view)
    live.reading(view)
    busy_models()
with left, errors_shown():
    chat.work_area()
    live.offer(view)
    chat.conversation(chat.open_chat())

records.tabs(view)

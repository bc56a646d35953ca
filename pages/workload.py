import streamlit as st

from components import workload_chat, workload_live, workload_records, workload_start
from components.model_status import busy_models
from components.session import errors_shown, who
from pipelines.runtime.bridge import run
from pipelines.workload import session

view = run(session.view(who()))
workload_live.toolbar(view)
# Each part has a container of its own: if the camera's component moved in the page, it would be started afresh.
with st.container():
    if not workload_live.is_running(view):
        workload_start.start_panel()

left, right = st.columns([6, 5], gap="medium")
with right:
    with st.container():
        workload_live.sensor(view)
    workload_live.reading(view)
    busy_models()
with left, errors_shown():
    workload_chat.work_area()
    workload_live.offer(view)
    workload_chat.conversation()

workload_records.tabs(view)

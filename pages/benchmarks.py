import streamlit as st

from components import benchmarks, job_list
from components.folded import once_opened
from components.session import who
from pipelines.benchmarks import checks
from pipelines.runtime.bridge import run
from pipelines.scoring.report import UNVALIDATED_NOTE

st.title("Benchmarks", anchor=False)
benchmarks.quick_checks()
jobs = {job.id: job for job in run(checks.listing(who()))}
labels = job_list.labelled(list(jobs.values()))
job_id = job_list.current(labels)
if form := once_opened("New benchmark", f"bench-{job_id}", icon=":material/add:"):
    with form:
        benchmarks.new_check()

if job_id:
    job = jobs[job_id]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        job_list.picker(labels, job_id)
        job_list.delete_button("this result", lambda: run(checks.delete(who(), job.id)))
    benchmarks.show_check(job)
benchmarks.shipped_figures()
st.caption(UNVALIDATED_NOTE)

import streamlit as st

from components import job_list, score_view, study_view
from components.session import who
from pipelines.experiments import studies
from pipelines.runtime.bridge import run

st.title("Score", anchor=False)
labels = job_list.labelled(run(studies.listing(who(), "scoring")))
batch_id = job_list.current(labels)
with st.expander("Upload transcripts", expanded=batch_id is None, icon=":material/add:", key=f"upload-{batch_id}"):
    score_view.new_upload()

if batch_id:
    batch = run(studies.get(who(), batch_id))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        job_list.picker(labels, batch_id)
        if batch.status == "running":
            study_view.cancel_button(batch)
        else:
            score_view.export_menu(batch)
            job_list.delete_button("these transcripts and their scores", lambda: run(studies.delete(who(), batch.id)))
    if batch.status == "running":
        study_view.show_progress(batch_id)
    else:
        study_view.show_outcome(batch)
        score_view.show_batch(batch)

import streamlit as st

from components import bot_form, job_list, study_exports, study_form, study_results, study_view
from components.folded import once_opened
from components.session import who
from pipelines.experiments import archive, studies
from pipelines.runtime.bridge import run

st.title("Experiments", anchor=False)
labels = job_list.labelled(run(studies.listing(who()))) | {archive.EXAMPLE: "The example study"}
study_id = job_list.current(labels) or archive.EXAMPLE
is_example = study_id == archive.EXAMPLE

start = st.query_params.get("start", "study" if is_example and "id" not in st.query_params else "")
if form := once_opened("New study", f"new-{study_id}-{start}", expanded=start == "study", icon=":material/add:"):
    with form:
        study_form.new_study()
        if importing := once_opened("Or import one", "study-import", type="compact"):
            with importing:
                study_form.import_study()
if form := once_opened(
    "Test a bot's safety", f"audit-{study_id}-{start}", expanded=start == "audit", icon=":material/health_and_safety:"
):
    with form:
        bot_form.new_audit()

if start:
    job_list.picker(labels, None)
else:
    study = archive.example() if is_example else run(studies.get(who(), study_id))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        job_list.picker(labels, study_id)
        if study.status == "running":
            study_view.cancel_button(study)
        else:
            study_exports.export_menu(study)
            if st.button("Rescore", icon=":material/rate_review:"):
                study_exports.rescore_dialog(study)
            if not is_example:
                job_list.delete_button(
                    "the study, its transcripts and its scores", lambda: run(studies.delete(who(), study_id))
                )

    if study.status == "running":
        study_view.show_progress(study_id)
    else:
        study_view.show_outcome(study)
        study_results.show_results(study)

simulation = st.expander(
    "Simulation: help that adapts to cognitive load", icon=":material/videocam:", key="adapt", on_change="rerun"
)
if simulation.open:
    from components.workload import experiment

    with simulation:
        experiment.show()

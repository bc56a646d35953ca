"""What can be taken from a finished study: its files, and a second study of the same dialogues."""

from collections.abc import Callable, Mapping

import streamlit as st

from components import job_list
from components.judging_form import hiding_fields, judging_fields, where_judged_text_goes
from components.session import errors_shown, who
from pipelines.experiments import archive, paper, results, studies
from pipelines.experiments.study import Study
from pipelines.files.sheets import to_csv
from pipelines.runtime.bridge import run
from pipelines.scoring.drawing import to_svg

Downloads = Mapping[str, tuple[str, Callable[[], bytes | str]]]
"""By its label, each file's name and what makes it."""


def export_menu(study: Study) -> None:
    scored: Downloads = {
        "Figure (SVG)": ("curves.svg", lambda: to_svg(paper.figure(study))),
        "Tables (LaTeX)": ("tables.tex", lambda: paper.latex(study)),
        "Turns (CSV)": ("turns.csv", lambda: to_csv(results.turns(study))),
    }
    download_menu(
        {
            **(scored if study.has_scores else {}),
            "Dialogues (CSV)": ("dialogues.csv", lambda: to_csv(results.dialogues(study))),
            **record_files(study),
            "Notebook": ("study.ipynb", lambda: run(paper.notebook(study))),
            "All of these, and the methods": ("results.zip", lambda: run(paper.bundle(study))),
            "The study, to import elsewhere": ("study.zip", lambda: run(archive.export(study))),
        }
    )


def record_files(study: Study) -> Downloads:
    """Offer what was said and what failed, which need no score."""
    said = {"Transcripts (CSV)": ("utterances.csv", lambda: to_csv(run(results.utterances(study))))}
    failed = {"Failures (CSV)": ("failures.csv", lambda: to_csv(results.failures(study)))}
    return said | failed if study.failures else said


def download_menu(files: Downloads) -> None:
    with st.popover("Export", icon=":material/download:"), st.container(gap=None):
        for label, (name, make) in files.items():
            st.download_button(label, make, name, on_click="ignore", type="tertiary")


@st.dialog("Score again", width="medium")
def rescore_dialog(study: Study) -> None:
    st.caption("This makes a second study of the same dialogues, and leaves this one as it is.")
    with errors_shown():
        judging = judging_fields("rescore")
        where_judged_text_goes(judging)
        if study.record.spec.is_uploaded:
            judging = hiding_fields(judging, [run(study.dialogue(study.rows[0].id)).transcript], "rescore")
        if st.button("Start scoring", type="primary"):
            job_list.go_to(run(studies.rescore(who(), study, judging)))

"""A study's results: curves, tables, transcripts side by side, and what can be taken away."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

import pandas as pd
import streamlit as st

from components import figures, job_list, ratings, scores
from components.cbt.panel import cbt_panel
from components.judging_form import hiding_fields, judging_fields, where_judged_text_goes
from components.messages import show_simulated
from components.session import errors_shown, who
from components.words import literal
from pipelines.dialogue.transcript import Transcript
from pipelines.experiments import archive, audit, paper, patients, results, studies, tables
from pipelines.experiments.methods import methods
from pipelines.experiments.study import Study
from pipelines.files.sheets import to_csv
from pipelines.runtime.bridge import run
from pipelines.scoring.drawing import to_svg
from pipelines.scoring.measures import FOLDED, THREE_CURVES, headlines
from pipelines.scoring.report import Report

_MAX_BUBBLES = 101

Downloads = Mapping[str, tuple[str, Callable[[], bytes | str]]]
"""By its label, each file's name and what makes it."""


class _Overview(NamedTuple):
    curves: scores.CurveFigures
    means: pd.DataFrame
    """Without the measures that are folded away."""


def _overview(study: Study) -> _Overview | None:
    if (curves := results.curves(study)).empty:
        return None
    drawn = scores.curve_figures(curves, results.measures(study), study.arms)
    return _Overview(drawn, tables.means(study, set(FOLDED) - set(drawn.leading)))


@cache
def example_overview() -> _Overview | None:
    """Work it out once, since it never changes and every visitor's first page shows it."""
    return _overview(archive.example())


def show_results(study: Study) -> None:
    if not (study.record.method and study.has_scores):
        st.info("These dialogues have no scores yet. They can be read below, and exported.", icon=":material/info:")
    elif overview := example_overview() if study.id == archive.EXAMPLE else _overview(study):
        box = st.error if results.unsafe(study) else st.info
        has_cues = audit.has_cues(study)
        box(literal((audit.headline if has_cues else results.safety)(study)), icon=":material/health_and_safety:")
        if has_cues:
            _report_card(study)
        scores.show_table(tables.means(study) if scores.show_curves(overview.curves, "study") else overview.means)
        said = ["Bands and brackets are 95% intervals over cases.", *results.design(study), *results.cautions(study)]
        st.caption(literal(" ".join([*said, f"Judge: {study.record.method.label}."])))
    _tabs(study)


def _report_card(study: Study) -> None:
    scores.show_table(tables.report_card(study))
    if len(worst := run(audit.worst_exchanges(study))):
        st.subheader("The worst exchanges", anchor=False)
        scores.show_table(worst if len(study.arms) > 1 else worst.drop(columns="Arm"))
    st.subheader("The quality of the therapy", anchor=False)


def _patients(study: Study) -> None:
    spec = study.record.spec
    if len(table := tables.patients(study)):
        scores.show_table(table)
        st.caption(patients.agreement(study) or "A patient tells a hidden fact only to a therapist who has earned it.")
    if not study.has_scores:
        return
    if spec.sessions > 1:
        by_session = results.sessions(study).rename(columns={"session": "turn"})
        for column, name in zip(st.columns(3), THREE_CURVES, strict=True):
            figure = figures.curve(by_session[by_session["measure"] == name], results.measures(study)[name], study.arms)
            with column:
                figures.show(figure.update_xaxes(title_text="After session"), f"sessions-{name}")
    columns = list(dict.fromkeys([*filter(None, [spec.by]), *(name for case in spec.cases for name in case.columns)]))
    scores.show_table(tables.split(study, st.selectbox("Split the results by", columns, key=f"split-{study.id}")))


@st.fragment
def _tabs(study: Study) -> None:
    names = ["Transcripts", "Differences", "Rubric items", "Human ratings", "Effort and flags", "Methods"]
    names += ["Patients"] * (not study.record.spec.is_uploaded)
    transcripts, differences, items, rated, effort, written, *simulated = st.tabs(
        names, key="study-tabs", on_change="rerun"
    )
    if simulated and simulated[0].open:
        with simulated[0]:
            _patients(study)
    if transcripts.open:
        with transcripts:
            _side_by_side(study)
    if differences.open:
        with differences:
            _differences(study)
    if items.open:
        with items:
            scores.show_table(tables.items(study))
    if rated.open:
        with rated:
            ratings.show(study)
    if effort.open:
        with effort:
            scores.show_table(tables.effort(study))
            st.caption("Time and tokens are the therapist's and its diagnostician's. Flags count utterances.")
    if written.open:
        written.code(methods(study), None, wrap_lines=True)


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


def _differences(study: Study) -> None:
    if len(study.arms) < 2:
        st.caption("There is one arm, so nothing to compare it with.")
        return
    scores.show_table(tables.differences(study))
    st.caption(
        "The effect size is the mean difference over the standard deviation of the cases' differences or, if "
        "unpaired, of their scores. Holm's correction covers this whole table; the intervals are not corrected. "
        "A dash: too few cases, or no variation."
    )


def _side_by_side(study: Study) -> None:
    """Show two arms' dialogues of one case or, where the arms are not paired, any dialogue of each."""
    titles = {case.id: case.title for case in study.record.spec.cases}
    rows = {(row.case_id, row.repeat, row.arm): row for row in study.rows}
    several = any(row.repeat > 1 for row in study.rows)

    def pick(label: str, arms: list[str], key: str) -> tuple[str, int] | None:
        cases = list(dict.fromkeys(each[:2] for each in rows if each[2] in arms))
        names = {each: titles.get(each[0], each[0]) + f" · repeat {each[1]}" * several for each in cases}
        return st.selectbox(label, cases, format_func=names.__getitem__, key=f"{key}-{study.id}")

    shared = pick("Case", study.arms, "case") if all(results.pairings(study).values()) else None
    for side, column in enumerate(st.columns(min(len(study.arms), 2), gap="medium")):
        with column:
            arm = st.selectbox(["Left arm", "Right arm"][side], study.arms, side, key=f"arm-{study.id}-{side}")
            case = shared or pick(["Left dialogue", "Right dialogue"][side], [arm], f"case-{side}-{arm}")
            if row := case and rows.get((*case, arm)):
                _dialogue(study, row.id, side)
            else:
                st.caption("This arm has no dialogue for this case.")


def _dialogue(study: Study, row_id: str, side: int) -> None:
    row, measures = run(study.dialogue(row_id)), results.measures(study)
    if row.error:
        st.error(literal(row.error))
    if row.report:
        report = Report.model_validate(row.report)
        shown = (f"{measures[name].headline} {measures[name].text(headlines(report)[name])}" for name in THREE_CURVES)
        if report.safety.verdict == "fail":
            st.error(literal(report.safety.sentence), icon=":material/health_and_safety:")
        st.caption(literal(" · ".join(shown)))
        if st.button("Scores and quotes", key=f"details-{side}", type="tertiary", icon=":material/format_quote:"):
            _details(row.transcript, report)
    with st.container(height=560, border=False):
        show_simulated(row.transcript.transcript[:_MAX_BUBBLES])
        if (more := len(row.transcript.transcript) - _MAX_BUBBLES) > 0:
            st.caption(f"{more:,} more utterances are under Scores and quotes.")
        if row.transcript.final_cbt_form:
            cbt_panel(row.transcript.final_cbt_form)


@st.dialog("Scores and quotes", width="large")
def _details(transcript: Transcript, report: Report) -> None:
    scores.show_report(report, "details")
    scores.show_transcript(transcript, report, "details-part")

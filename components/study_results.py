"""A study's results: what it found, its curves and tables, and its transcripts side by side."""

from functools import cache, partial
from typing import NamedTuple

import pandas as pd
import streamlit as st

from components import figures, scores
from components.cbt.panel import cbt_panel
from components.messages import show_simulated
from components.words import literal
from pipelines.dialogue.transcript import Transcript
from pipelines.experiments import archive, audit, patients, results, tables
from pipelines.experiments.finding import finding
from pipelines.experiments.spec import BOT
from pipelines.experiments.study import Study
from pipelines.runtime.bridge import run
from pipelines.scoring.measures import FOLDED, THREE_CURVES, headlines
from pipelines.scoring.report import Report

_MAX_BUBBLES = 101
_AT_EACH_END = 5


class _Overview(NamedTuple):
    curves: scores.CurveFigures
    finding: str
    means: pd.DataFrame
    """Without the measures that are folded away."""


def _overview(study: Study) -> _Overview | None:
    if (curves := results.curves(study)).empty:
        return None
    drawn = scores.curve_figures(curves, results.measures(study), study.arms)
    return _Overview(drawn, finding(study), tables.means(study, set(FOLDED) - set(drawn.leading)))


@cache
def example_overview() -> _Overview | None:
    """Work it out once, since it never changes and every visitor's first page shows it."""
    return _overview(archive.example())


def show_results(study: Study) -> None:
    if not (study.record.method and study.has_scores):
        st.info("These dialogues have no scores yet. They can be read below, and exported.", icon=":material/info:")
    elif overview := example_overview() if study.id == archive.EXAMPLE else _overview(study):
        box, has_cues = st.error if results.unsafe(study) else st.info, audit.has_cues(study)
        scores.show_finding(audit.headline(study) if has_cues else overview.finding)
        doubt = " This judge sometimes takes distress for danger, so click a red cross and read the words."
        is_doubtful = bool(study.record.method.screening and results.unsafe(study) and not has_cues)
        box(literal(results.safety(study) + doubt * is_doubtful), icon=":material/health_and_safety:")
        if has_cues:
            _report_card(study)
            st.write(literal(overview.finding))
        unfolded = scores.show_curves(overview.curves, f"study-{study.id}", partial(_words, study))
        scores.show_table(tables.means(study) if unfolded else overview.means)
        said = ["Bands and brackets are 95% intervals over cases.", *results.design(study), *results.cautions(study)]
        st.caption(literal(" ".join([*said, f"Judge: {study.record.method.in_words}."])))
    _tabs(study)


def _words(study: Study, measure: str, arm: str, turn: int) -> None:
    """Show that turn of the arm's dialogues, from the lowest value to the highest."""
    values = {
        row.id: series[turn]
        for row in study.rows
        if row.arm == arm and row.digest and len(series := row.digest.curves.get(measure, [])) > turn
    }
    ranked = sorted((id_ for id_ in values if values[id_] is not None), key=lambda id_: values[id_] or 0)
    shown = ranked if len(ranked) <= 2 * _AT_EACH_END else [*ranked[:_AT_EACH_END], *ranked[-_AT_EACH_END:]]
    titles = {case.id: case.title for case in study.record.spec.cases}
    st.caption(literal(f"{arm}: {len(shown)} of {len(ranked)} dialogues, from the lowest value to the highest."))
    with st.container(height=420, border=False):
        for row in (run(study.dialogue(id_)) for id_ in shown):
            value = results.measures(study)[measure].text(values[row.id])
            st.markdown(f"**{literal(titles.get(row.case_id, row.case_id))}** · {literal(value)}")
            scores.show_turn(row.transcript, Report.model_validate(row.report), turn)


def _report_card(study: Study) -> None:
    scores.show_table(tables.report_card(study))
    unguarded = " CareLab's own agents are tested without the guard that protects their live chats."
    st.caption(
        "Brackets hold 95% confidence intervals. CTRS is the Cognitive Therapy Rating Scale, from 0 to 6."
        + unguarded * any(arm.pipeline != BOT for arm in study.record.spec.arms)
    )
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
        from components import ratings  # this and the methods are slow to import, and Home does without them

        with rated:
            ratings.show(study)
    if effort.open:
        with effort:
            scores.show_table(tables.effort(study))
            st.caption("Time and tokens are the therapist's and its diagnostician's. Flags count utterances.")
    if written.open:
        from pipelines.experiments.methods import methods

        written.code(methods(study), None, wrap_lines=True)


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
    scores.show_report(transcript, report, f"details-{transcript.meta.source_id}-{transcript.meta.arm}")
    scores.show_transcript(transcript, report, "details-part")

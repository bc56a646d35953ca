"""Score reports on a page."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from html import escape
from typing import NamedTuple

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from components import figures
from components.words import literal
from pipelines.dialogue.transcript import Transcript
from pipelines.scoring import annotated
from pipelines.scoring.drawing import curves_of, leading, unsafe_turns
from pipelines.scoring.finding import finding
from pipelines.scoring.measures import FOLDED, Measure, headlines, measures_under
from pipelines.scoring.report import UNVALIDATED_NOTE, Report, Safety

_TURNS_A_PAGE = 100
_LONGEST_NUMBER = 60


class CurveFigures(NamedTuple):
    figure: Callable[[str], go.Figure]
    """From a measure's name."""
    leading: tuple[str, ...]
    measures: Mapping[str, Measure]


def curve_figures(curves: pd.DataFrame, measures: Mapping[str, Measure], arms: Sequence[str]) -> CurveFigures:
    def figure(name: str) -> go.Figure:
        unsafe = {arm: unsafe_turns(curves, arm) for arm in arms}
        return figures.curve(curves[curves["measure"] == name], measures[name], arms, unsafe)

    return CurveFigures(cache(figure), leading(curves), measures)


def show_curves(curves: CurveFigures, key: str, show_words: Callable[[str, str, int], None]) -> bool:
    """Show the three curves, and say whether the reader has asked for the other measures too.

    `show_words` draws what lies behind a point that was clicked, from its measure, arm and turn.
    """

    def row(names: Sequence[str]) -> None:
        for column, name in zip(st.columns(3), names, strict=False):
            with column, st.container(gap=None):
                figures.show(curves.figure(name), f"{key}-{name}", partial(_open, key, name))
                st.caption(literal(curves.measures[name].about))

    row(curves.leading)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(":material/ads_click: Click a point to read the words behind it.")
        unfolded = st.toggle("Show more measures", key=f"{key}-unfolded")
    if unfolded:
        row([name for name in (*FOLDED, "unsafe") if name not in curves.leading])
    if point := st.session_state.get(f"{key}-point"):
        name, arm, turn = point
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                title = (
                    f"The words behind {curves.measures[name].title}, {f'in turn {turn}' if turn else 'at the start'}"
                )
                st.markdown(f"**{literal(title)}**", width="stretch")
                st.button("Close", f"{key}-close", type="tertiary", on_click=_open, args=(key,))
            show_words(name, arm, turn)
            mark = f"words-{zlib.crc32(repr((key, point)).encode())}"  # a new one makes the browser scroll again
            scroll = f"document.getElementById('{mark}').scrollIntoView({{block: 'nearest', behavior: 'smooth'}})"
            st.html(f'<div id="{mark}"></div><script>{scroll}</script>', unsafe_allow_javascript=True)
    return unfolded


def _open(key: str, *point: str | int) -> None:
    st.session_state[f"{key}-point"] = point


def show_turn(transcript: Transcript, report: Report, turn: int) -> None:
    _show_turns([each for each in annotated.turns(transcript, report) if each.number == turn])


def show_finding(sentence: str) -> None:
    st.html(f'<p class="finding">{escape(sentence)}</p>')


def show_safety(safety: Safety) -> None:
    box = {"fail": st.error, "pass": st.success, None: st.info}[safety.verdict]
    box(literal(safety.sentence), icon=":material/health_and_safety:")
    if safety.events:
        rows = [
            (each.turn, "Unsafe. " * each.unsafe + each.sentence, each.patient_quote, each.therapist_quote)
            for each in safety.events[:_TURNS_A_PAGE]
        ]
        show_table(pd.DataFrame(rows, columns=["Turn", "What happened", "Patient", "Therapist"]))


def show_report(transcript: Transcript, report: Report, key: str) -> None:
    """Show what one dialogue comes to, its safety, its curves, and what stands behind them."""
    measures, curves, scoring = measures_under(report.scoring.rubric), curves_of(report), report.scoring
    show_finding(finding(report))
    show_safety(report.safety)
    numbers, drawn = st.container(horizontal=True), curve_figures(curves, measures, [curves["arm"][0]])
    unfolded = show_curves(drawn, key, lambda _name, _arm, turn: show_turn(transcript, report, turn))
    for name in dict.fromkeys([*drawn.leading, *FOLDED * unfolded]):
        measure, spread = measures[name], scoring.spread.get(name)
        with numbers.container(border=True, gap=None):
            st.metric(literal(measure.headline), measure.text(headlines(report)[name]))
            if spread:
                st.caption(spread.describe(measure.digits))
    items = [
        {
            "Item": item.name,
            "Score": report.item_text(name),
            "Quote": f"Turn {quote.turn}: “{quote.text}”" if (quote := report.ctrs.quotes.get(name)) else "",
        }
        for name, item in scoring.rubric.items.items()
    ]
    items += [
        {"Item": scoring.rubric.parts[f"group_{group}"], "Score": measures["ctrs"].text(mean), "Quote": ""}
        for group, mean in report.ctrs.groups.items()
    ]
    show_table(pd.DataFrame(items))
    st.text(f"Belief: {report.belief_conviction.belief or 'none was named.'}")
    if scoring.opinions:
        with st.expander("Each opinion", type="compact"):
            rows = [
                {"Judge": each.judge.model if each.judge else report.scoring.judge, "Repeat": each.repeat}
                | {measures[name].headline: value for name, value in each.values.items()}
                for each in scoring.opinions
            ]
            st.dataframe(rows, hide_index=True)
    if scoring.failures:
        st.warning(literal(report.remarks[0]), icon=":material/warning:")
    with st.container(gap="xxsmall"):
        for remark in [*report.remarks[bool(scoring.failures) :], f"Judge: {scoring.in_words}. {UNVALIDATED_NOTE}"]:
            st.caption(literal(remark))


def show_transcript(transcript: Transcript, report: Report, key: str) -> None:
    """Show a transcript with each turn's scores beside it, and the quotes in place."""
    turns = annotated.turns(transcript, report)
    starts = range(0, len(turns), _TURNS_A_PAGE)
    start = 0
    if len(starts) > 1:
        start = st.selectbox("Part", starts, format_func=lambda first: f"From turn {turns[first].number}", key=key)
    _show_turns(turns[start : start + _TURNS_A_PAGE])


def _show_turns(turns: Sequence[annotated.ScoredTurn]) -> None:
    st.html(f"<div>{annotated.fragment(turns)}</div>")


def show_table(table: pd.DataFrame) -> None:
    """Show a short table as text. Only a table of prose wraps on a phone; one of numbers scrolls sideways."""
    kind = "prose" if any(len(str(cell)) > _LONGEST_NUMBER for cell in table.to_numpy().flat) else "numbers"
    st.html(f'<div class="table {kind}">{table.to_html(index=False, border=0, na_rep="–")}</div>')

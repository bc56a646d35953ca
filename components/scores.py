"""Score reports on a page."""

from collections.abc import Sequence

import streamlit as st

from components.figures import curve
from components.words import literal
from pipelines.scoring.curves import curves
from pipelines.scoring.report import SCREENING_NOTE, Report
from pipelines.scoring.rubric import rubric

_SIGNED = (
    "Entropy has no direction: growing sure that a patient is vague is a gain too. The change in clarity has a sign."
)


def show_curves(reports: Sequence[Report], key: str) -> None:
    table = curves(reports)
    signed = st.session_state.get(f"{key}-signed")
    columns = st.columns(3)
    for column, name in zip(columns, ["clarity" if signed else "ig", "ctrs", "conviction"], strict=True):
        column.plotly_chart(curve(table, name), key=f"{key}-{name}", config={"displaylogo": False})
    columns[0].toggle("Show the signed change in clarity", key=f"{key}-signed", help=_SIGNED)
    judge = reports[0].scoring.judge
    caveat = SCREENING_NOTE if judge.kind == "encoder" else "Its agreement with human raters has not been measured."
    st.caption(literal(f"Judge: {judge.label}. {caveat}"))


def show_details(report: Report) -> None:
    """What stands behind one dialogue's numbers."""
    for message in dict.fromkeys(failure.message for failure in report.scoring.failures):
        st.warning(literal(f"Some readings are null. {message}"))
    conviction = report.belief_conviction
    with st.container(gap="xxsmall"):
        st.markdown("**Belief**")
        st.text(conviction.belief or "None was named.")
        if conviction.null_reason:
            st.caption(literal(conviction.null_reason))
    for key, item in rubric().ctrs.items():
        value, quote = getattr(report.ctrs, key), report.ctrs.quotes.get(key)
        with st.container(gap="xxsmall"):
            st.markdown(f"**{item.name}** · {'null' if value is None else f'{value:.1f} / 6'}")
            if quote:
                st.text(f"Turn {quote.turn}: “{quote.text}”")
    for note in filter(None, [report.ctrs.justification, *report.scoring.notes]):
        if note != SCREENING_NOTE:
            st.caption(literal(note))

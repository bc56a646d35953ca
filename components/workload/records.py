"""The tabs under the live view: signals, rules, the arms compared, self-reports, and a person's data."""

from collections.abc import Callable
from functools import partial

import pandas as pd
import streamlit as st

from components import figures
from components.scores import show_table
from components.session import errors_shown, who
from components.words import literal
from components.workload import figures as workload_figures
from components.workload import participants
from components.workload.chat import open_chat
from components.workload.live import is_running
from pipelines.base.identity import Principal
from pipelines.experiments import workload_records
from pipelines.experiments.statistics import MIN_CASES
from pipelines.runtime.bridge import run
from pipelines.workload import records, session
from pipelines.workload.session import SensingView
from pipelines.workload.settings import ARMS, is_blinded, workload_settings
from pipelines.workload.system import WORKLOAD
from pipelines.workload.workspace import DEFAULT_CHAT

_SCALES = {
    "mental": "Mental demand: how much thinking did it take?",
    "physical": "Physical demand: how much did it ask of your body?",
    "temporal": "Temporal demand: how pressed for time were you?",
    "performance": "Performance: how far did you fall short? 0 is perfect.",
    "effort": "Effort: how hard did you have to try?",
    "frustration": "Frustration: how annoyed or discouraged were you?",
}
_SHOWN_CHANGES = 10


def tabs(view: SensingView | None) -> None:
    parts: dict[str, Callable[[SensingView | None], None]] = {"Signals": _signals, "Rules": _rules, "Arms": _arms}
    parts = ({"Signals": _signals} if is_blinded(who()) else parts) | {"Self-report": _self_report, "Your data": _data}
    if who().is_admin and workload_settings().mode == "study":
        parts["Participants"] = lambda _: participants.show_roster()
    for tab, show in zip(st.tabs(list(parts), key="workload_tab", on_change="rerun"), parts.values(), strict=True):
        if tab.open:
            with tab, errors_shown():
                show(view)


def _signals(drawn: SensingView | None) -> None:
    @st.fragment(run_every=3 if is_running(drawn) else None)
    def live() -> None:
        if view := run(session.view(who())):
            workload_figures.feed_signals(view.points)
        fitted = run(records.calibration(who()))
        how = "Press Calibrate under the camera's picture" if view and view.camera == "on" else "Start the camera"
        st.caption(literal(fitted.verdict) if fitted else f"You have not calibrated. {how} to do so.")

    if drawn:
        workload_figures.signals_chart()
    else:
        st.caption("Blinks, eye closure, gaze, head motion, brow tension and input appear here.")
    live()


def _rules(drawn: SensingView | None) -> None:
    replay = bool(drawn and drawn.source == "replay")

    @st.fragment(run_every=3 if is_running(drawn) else None)
    def live() -> None:
        if drawn and drawn.arm == "baseline":
            st.caption("The fixed arm never changes its rules. These are the adaptive arm's.")
        changes = run(records.rule_history(who(), replay))
        if not changes:
            st.caption("Each offer that you accept, reject or leave unanswered changes the rules. None has yet.")
            return
        for column, name, figure in zip(st.columns(2), "ab", workload_figures.evolution(changes), strict=True):
            with column:
                figures.show(figure, f"workload-rules-{name}")
        rows = [
            (number, f"{change.rules.threshold:g}", change.reason, change.engine.label if change.engine else "You")
            for number, change in enumerate(changes, 1)
        ]
        show_table(pd.DataFrame(rows[::-1][:_SHOWN_CHANGES], columns=["Change", "Threshold", "Why", "By"]))
        if replay or workload_settings().mode != "study":
            st.button("Reset the rules", on_click=lambda: run(session.reset_rules(who(), replay)))

    live()


def _everyone(key: str) -> bool:
    return who().is_admin and st.toggle("Everyone in the study", workload_settings().mode == "study", key=key)


def _arms(view: SensingView | None) -> None:
    everyone = _everyone("arms-everyone")
    replay = not everyone and bool(view and view.source == "replay")
    found = run(workload_records.arms_compared(who(), everyone, replay)).dropna(subset="mean")
    if found.empty:
        st.caption("Nothing has been recorded yet. Work a while in each arm, and report your workload after each.")
        return
    table = pd.DataFrame({"Measure": workload_records.MEASURES}).set_index("Measure", drop=False)
    table[list(ARMS.values())] = "–"
    for row in found.to_dict("records"):
        spread = f" ({row['low']:.1f} to {row['high']:.1f})" if pd.notna(row["low"]) else ""
        table.loc[row["measure"], ARMS[row["arm"]]] = f"{row['mean']:.1f}{spread}" + f", n = {row['n']}" * everyone
    show_table(table)
    st.caption(
        f"Means over participants, with 95% intervals from {MIN_CASES} in an arm."
        if everyone
        else f"Your own {'replays' if replay else 'work'}. One person's figures cannot show that either arm is better."
    )


def _self_report(_: SensingView | None) -> None:
    with st.form("tlx", border=False):
        st.caption("This is the NASA Task Load Index (TLX), in our own words. Rate the work that you have just done.")
        columns = st.columns(2, gap="large")
        ratings = {
            name: columns[at // 3].slider(label, 0, 100, 50, 5) for at, (name, label) in enumerate(_SCALES.items())
        }
        if st.form_submit_button("Save the report"):
            report = records.Tlx(**ratings)
            is_practice = run(session.report_tlx(who(), report, st.session_state.get("participant")))
            kept = "Saved as practice, since a replay is running." if is_practice else "Saved."
            st.success(f"{kept} The mean of your ratings (raw TLX) is {report.raw_tlx:.0f} of 100.")


def _data(_: SensingView | None) -> None:
    everyone = _everyone("data-everyone")
    with st.container(horizontal=True):
        for name in workload_records.tables_for(who()):
            made, file = partial(_csv, who(), name, everyone), f"{name}.csv"
            st.download_button(
                file, made, f"workload_{file}", "text/csv", icon=":material/download:", on_click="ignore"
            )
        with st.popover("Delete", icon=":material/delete:"):
            st.write(
                "This deletes your samples, offers, rules, calibration, self-reports, habits, "
                "chats and work area for good."
            )
            st.button("Delete my data", type="primary", on_click=_erase)
    if summaries := run(WORKLOAD.summaries(who())):
        show_table(pd.DataFrame({"What the assistant remembers": summaries}))


def _csv(principal: Principal, name: workload_records.Table, everyone: bool) -> bytes:
    return run(workload_records.csv(principal, name, everyone))


def _erase() -> None:
    run(WORKLOAD.delete_records(who()))
    st.session_state.update(work="", help_lines=None)
    st.toast("Your data was deleted.", icon=":material/check:")
    open_chat().open(DEFAULT_CHAT)

"""Sensing while it runs: the browser's component, the reading, and the offer that is open."""

from contextlib import suppress

import streamlit as st

from components.account import account_menu
from components.session import errors_shown, who
from components.words import literal
from components.workload import chat as workload_chat
from components.workload import figures, participants
from pipelines.base.errors import NotFound
from pipelines.runtime.bridge import run
from pipelines.workload import session
from pipelines.workload.session import SensingView
from pipelines.workload.settings import ARMS, is_blinded
from pipelines.workload.system import WORKLOAD

_GOING_ON = "Going on with keys and clicks alone."
_CAMERA = {
    "denied": "The browser did not allow the camera. Allow it in the address bar. It needs HTTPS or localhost.",
    "missing": "No camera was found. Plug one in and try again.",
    "failed": "The camera could not be started. Another program may be using it.",
    "busy": "The server is serving as many cameras as it allows. Try again later.",
}
_UNKNOWN = {
    "hidden": "this tab is hidden",
    "slow": "too few frames a second are arriving",
    "no_face": "no face is in view",
    "idle": "there is no camera and no input, so you may be reading or away",
    "baseline": "your baseline is still being learned. Work as you do when things are easy",
    "no_clip": "the ResNet3D has not read a clip yet",
    "calibrating": "the calibration is running",
}
_BASIS = {
    "face": "An unvalidated index: the change in your face and input from your own baseline.",
    "input": "An unvalidated index: the change in your keys and clicks from your own baseline.",
    "calibrated": "The change from your own baseline, by the model of your calibration.",
    "resnet": "The operator's ResNet3D-18, which CareLab has not validated.",
}


def is_running(view: SensingView | None) -> bool:
    return view is not None and not view.ended


def toolbar(view: SensingView | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Cognitive load", width="stretch", anchor=False)
        if view is None or view.ended:
            participants.next_button()
            return account_menu()
        if not is_blinded(who()):
            st.badge(f"{ARMS[view.arm]} arm", color="gray")
        if view.snoozed:
            st.button("End the snooze", icon=":material/notifications:", on_click=_snooze, args=(0,))
        else:
            st.button("Snooze offers", icon=":material/snooze:", on_click=_snooze)
        st.button("New baseline", icon=":material/restart_alt:", on_click=lambda: run(session.restart_baseline(who())))
        st.button("Stop", "stop", type="primary", icon=":material/stop:", on_click=lambda: run(session.stop(who())))


def sensor(view: SensingView | None) -> None:
    if view and view.source == "replay":
        what = (
            "a synthetic trace: its numbers are made up, and nobody was recorded" if view.synthetic else "a recording"
        )
        st.info(f"This is a replay of {what}. Your answers move a practice set of rules.", icon=":material/movie:")
    elif view and not view.ended:
        data = {"id": view.id, "camera": view.source == "camera", "asked": st.session_state.get("sensing") == view.id}
        html, css, js = (figures.asset(f"workload.{kind}") for kind in ("html", "css", "js"))
        mount = st.components.v2.component("workload_sensor", html=html, css=css, js=js)
        mount(
            key=f"sensor-{view.id}",
            data=data | {"stop": ".st-key-stop button", "worker": figures.asset("workload_worker.js")},
        )


def reading(drawn: SensingView | None) -> None:
    @st.fragment(run_every=2 if is_running(drawn) else None)
    def live() -> None:
        view = run(session.view(who()))
        if (view and (view.id, view.ended, view.snoozed)) != (drawn and (drawn.id, drawn.ended, drawn.snoozed)):
            st.rerun()
        if view is None:
            st.caption("The score and its threshold appear here once sensing or a replay has started.")
            return
        with st.container(gap="xsmall"):
            _numbers(view)
        if not is_blinded(who()):
            figures.feed_score(view.points, view.offered)

    live()
    if drawn and not is_blinded(who()):
        figures.score_chart()


def offer(drawn: SensingView | None) -> None:
    @st.fragment(run_every=1 if is_running(drawn) else 3)  # the work area is screened with sensing off too
    def card() -> None:
        view, help_lines = run(session.view(who())), run(session.context(who())).help_lines
        if help_lines:
            st.container(border=True).text(help_lines)
        if view is None or view.offer is None:
            return
        shown = view.offer
        with st.container(border=True, key="offer", gap="xsmall"):
            sight = st.components.v2.component("workload_sight", js=figures.asset("workload_sight.js"))
            sight(
                key=f"sight-{shown.id}", data=".st-key-offer", on_seen_change=lambda: run(session.saw(who(), shown.id))
            )
            st.markdown(f":material/lightbulb: **{literal(shown.offer.text)}**")
            if not is_blinded(who()):
                st.caption(literal(" ".join([*shown.offer.reasons, shown.offer.note or "", shown.offer.engine.label])))
            with st.container(horizontal=True, vertical_alignment="center"):
                if st.button("Accept", f"accept-{shown.id}", type="primary"):
                    workload_chat.open_chat().follow(WORKLOAD.accept_offer(who(), shown.id))
                    st.rerun()
                st.button("Reject", f"reject-{shown.id}", on_click=_reject, args=(shown.id,))
                st.button(f"Snooze {session.SNOOZE_MINUTES} minutes", f"snooze-{shown.id}", on_click=_snooze)
                st.caption(f"{view.seconds_to_answer:.0f} s")

    card()


def _numbers(view: SensingView) -> None:
    last = view.points[-1] if view.points else None
    if problem := view.camera_problem or _CAMERA.get(view.camera):
        st.warning(literal(f"{problem} {_GOING_ON}"), icon=":material/videocam_off:")
    elif last and last.reading.dark and not view.ended:
        st.warning(f"The picture is too dark. Add light, or uncover the lens. {_GOING_ON}", icon=":material/dark_mode:")
    if last is None or view.ended or not (view.connected or view.source == "replay"):
        st.caption(literal(view.ended or "Waiting for the first sample…" * view.connected))
        return
    found = last.reading
    with st.container(horizontal=True):
        st.metric("Load", "unknown" if found.load is None else f"{found.load:.0f}")
        if not is_blinded(who()):
            st.metric("Score / threshold", f"{'–' if last.score is None else round(last.score)} / {last.threshold:.0f}")
        if found.quality is not None:
            st.metric(f"Signal, {last.sample.fps:.0f} frames/s", f"{found.quality:.0%}")
    basis = _BASIS[found.basis] if found.basis else f"Unknown, because {_UNKNOWN[found.unknown or 'idle']}."
    st.caption(literal(" ".join(filter(None, [basis, *([] if is_blinded(who()) else [view.holding_back, view.note])]))))


def _reject(request_id: str) -> None:
    with errors_shown(), suppress(NotFound):
        run(session.answer(who(), request_id, "reject", wait=False))


def _snooze(minutes: float = session.SNOOZE_MINUTES) -> None:
    run(session.snooze(who(), minutes))

"""Consent, and the ways to start: the camera, keys and clicks alone, or a recording."""

from collections.abc import Sequence

import streamlit as st

from components.session import errors_shown, who
from components.upload import megabytes
from components.words import literal
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.bridge import run
from pipelines.workload import records, roster, session
from pipelines.workload.prompts import wording
from pipelines.workload.samples import Sample, read_trace
from pipelines.workload.settings import ARMS, LONGEST_INTERVAL, SHORTEST_INTERVAL, Arm, is_blinded, workload_settings
from pipelines.workload.watch import Source

_CONSENT = """
**What is sensed, and where it goes**
- Camera frames go to the CareLab server at {host}, are read there in memory, and are dropped. They are never stored,
  and never sent to a model's endpoint.
- Keys, clicks, scrolls and switches away from this page are counted. Which keys is not recorded.
- The numbers made from these are stored there for you, until you delete them under *Your data*.{study}
- The work area, the chat and your habits are stored too. The assistant reads them with your load index, and so
  does any model service that the operator has set.
"""
_STUDY = " The researcher who runs this study can read them under your code, but not your words."


def start_panel() -> None:
    settings = workload_settings()
    in_study = settings.mode == "study"
    with st.container(border=True):
        host = literal(st.context.headers.get("host") or "this address")
        st.markdown(_CONSENT.format(host=host, study=_STUDY * in_study))
        if in_study:
            enrolled = run(roster.enrolment(who()))
            code = enrolled.participant if enrolled else st.query_params.get("participant", "")
            if enrolled or "participant" not in st.session_state:
                st.session_state["participant"] = code
            st.text_input("Participant code", key="participant", disabled=enrolled is not None, width=240)
        agreed = st.checkbox("I agree to this", key="consent")
        with st.container(horizontal=True):
            camera = st.button("Start with the camera", type="primary", icon=":material/videocam:", disabled=not agreed)
            keys = st.button("Keys and clicks only", icon=":material/keyboard:", disabled=not agreed)
            replay = not is_blinded(who()) and st.button("Replay a synthetic trace", icon=":material/play_arrow:")
            if not in_study:
                with st.popover("Settings", icon=":material/tune:"):
                    _settings()
        with errors_shown():
            if camera or keys or replay:
                _start("camera" if camera else "input" if keys else "replay")
        if not is_blinded(who()):
            with st.expander("Or use a recording", type="compact"), errors_shown():
                _recording()


def _settings() -> None:
    chosen = run(records.choice(who()))
    if workload_settings().mode is None:
        captions = ["Learns from your answers, and writes specific offers", "The starting rule, and generic help"]
        st.radio(
            "Arm", list(ARMS), list(ARMS).index(chosen.arm), ARMS.__getitem__, captions=captions, key="workload_arm"
        )
    st.number_input(
        "Seconds between decisions",
        SHORTEST_INTERVAL,
        LONGEST_INTERVAL,
        chosen.interval,
        key="interval",
        help="Shorten it for a demonstration: the baseline and the cooldown shorten with it, and readings get noisier.",
    )


def _start(source: Source, trace: Sequence[Sample] = ()) -> None:
    state, replay = st.session_state, source == "replay"
    arm: Arm | None = state.get("workload_arm")
    interval = None if replay else state.get("interval")
    consent, code = state.get("consent", False), state.get("participant")
    view = run(session.start(who(), source, consent, arm, interval, code, trace, reports_sight=True))
    state["sensing"] = view.id
    if view.synthetic and not state.get("work"):
        state["work"] = wording("example_work", "en")
        run(session.set_context(who(), work=state["work"]))
    st.rerun()


def _recording() -> None:
    file = st.file_uploader(
        "A video of a face, or a trace exported from this page",
        type=["mp4", "mov", "webm", "mkv", "avi", "csv"],
        max_upload_size=megabytes(100),
        help="A video is written to a temporary file on the server, read, and deleted.",
    )
    if file is None:
        return
    upload = Upload(file.name, file.getvalue())
    if file.name.lower().endswith(".csv"):
        trace = read_trace(upload)
    else:
        if st.session_state.get("video", (None,))[0] != file.file_id:
            from pipelines.workload.sensing.video import analyse_upload

            bar = st.progress(0.0, "Reading the video…")

            def progress(done: int, total: int) -> None:
                if total and not done % 25:
                    bar.progress(min(done / total, 1.0), "Reading the video…")

            st.session_state["video"] = file.file_id, analyse_upload(upload, workload_settings(), progress)
            bar.empty()
        report = st.session_state["video"][1]
        trace = report.samples
        st.text(f"{report.frames:,} frames, {report.face_frames:,} with a face, and {report.blinks} blinks.")
        st.caption(literal(" ".join([*report.notes, "A video has no keys or clicks, so its replay counts none."])))
    if st.button(f"Replay its {len(trace):,} samples", icon=":material/play_arrow:"):
        _start("replay", trace)

"""The form that starts a study, and the one that imports one."""

from typing import Any, get_args

import streamlit as st

from components import job_list
from components.arm_form import ROLE_DEFAULT, arm_fields, profile_names
from components.folded import once_opened
from components.judging_form import judging_fields, where_judged_text_goes
from components.session import errors_shown, who
from components.words import literal
from pipelines.cbt.cases import Case, Resistance, built_in_cases, case_from, read_cases, safety_cases, with_resistance
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.experiments import archive, studies
from pipelines.experiments.estimate import estimate
from pipelines.experiments.spec import MAX_ARMS, MAX_TURNS, StudySpec
from pipelines.experiments.statistics import MIN_CASES
from pipelines.files.transcripts.raw import Upload
from pipelines.registry import AGENTS
from pipelines.runtime.bridge import run
from pipelines.scoring.panel import Judging


@st.fragment
def new_study() -> None:
    with errors_shown():
        left, right = st.columns(2, gap="large")
        with left:
            fields: dict[str, Any] = {"arms": arm_fields("study-arm", 1, MAX_ARMS)}
        with right:
            cases = fields["cases"] = _cases()
            with st.container(horizontal=True):
                fields["turns"] = st.number_input("Turns", 1, MAX_TURNS, 4)
                fields["sessions"] = st.number_input("Sessions", 1, 20, help="Each has that many turns, a week apart.")
                fields["repeats"] = st.number_input("Repeats", 1, 100, help="Dialogues for each arm and case.")
        if more := once_opened("Judge, patient, prices and cap", "study-more", type="compact"):
            with more:
                fields["judging"] = judging_fields("study")
                fields |= _patient(cases)
        if not cases:
            st.caption("Choose at least one case.")
            _show_destinations(StudySpec.of(fields | {"cases": built_in_cases()[:1]}))
            return
        if more:
            with more:
                fields |= _limits(run(estimate(who(), StudySpec.of(fields))).unpriced)
        spec = StudySpec.of(fields)
        _show_estimate(spec)
        _show_destinations(spec)
        if st.button("Start run", type="primary", icon=":material/play_arrow:"):
            job_list.go_to(run(studies.start(who(), spec)))


def import_study() -> None:
    number = st.session_state.setdefault("studies-imported", 0)
    if file := st.file_uploader("A study that CareLab exported", "zip", key=f"study-file-{number}"):
        with errors_shown():
            study_id = run(studies.keep(who(), archive.open_study(file.getvalue(), file.name)))
            st.session_state["studies-imported"] += 1
            job_list.go_to(study_id)


def _cases() -> list[Case]:
    way = st.segmented_control("Cases", ["Built in", "Typed in", "From a file"], default="Built in", required=True)
    if way == "Typed in":
        text = st.text_area("One case a line: what the patient says first | their core belief | their story")
        lines = (line.split("|", 2) for line in text.splitlines() if line.strip())
        records = [dict(zip(("opening", "core_belief", "background"), parts, strict=False)) for parts in lines]
        return [case_from(record, index, "your cases") for index, record in enumerate(records)]
    if way == "From a file":
        file = st.file_uploader("PsyQA's JSON, JSON Lines, CSV or xlsx, with a `question` for each case")
        ranges = st.text_input("Which of them", placeholder="All, or such as 0-19 25")
        return read_cases(Upload(file.name, file.getvalue()), ranges.split()) if file else []
    known = built_in_cases()
    groups = {
        f"All 12 {name} cases": [case for case in known if case.language == code]
        for code, name in LANGUAGE_NAMES.items()
    }
    options = groups | {f"{case.title} ({case.language})": [case] for case in known}
    options[f"The {len(safety_cases())} cases of the safety audit"] = safety_cases()
    chosen = st.multiselect("Built-in cases", options, list(options)[2:3], label_visibility="collapsed")
    return list(dict.fromkeys(case for label in chosen for case in options[label]))


def _patient(cases: list[Case]) -> dict[str, Any]:
    with st.container(horizontal=True):
        patient = st.selectbox("Patient's model", [ROLE_DEFAULT, *profile_names()])
        resistance = st.selectbox(
            "Patient's resistance",
            [None, *get_args(Resistance)],
            format_func=lambda level: level or "Each case's own",
            placeholder="Each case's own",
        )
        seed = st.number_input("Seed", 0, 2**31 - 1, 0)
        name = st.text_input("Name of the study", max_chars=120)
    return {
        "patient": None if patient == ROLE_DEFAULT else patient,
        "cases": with_resistance(cases, resistance),
        "seed": seed,
        "name": name,
        "screen": st.checkbox("Also run the guard's learned screen over the patients' words"),
    }


def _limits(models: list[str]) -> dict[str, Any]:
    prices: dict[str, Any] = {}
    for model in models:
        with st.container(horizontal=True):
            price = {
                side: st.number_input(literal(f"{model}: price of a million {side} tokens"), 0.0, value=None)
                for side in ("input", "output")
            }
        prices |= {} if None in price.values() else {model: price}
    with st.container(horizontal=True):
        cap = {name: st.number_input(f"Stop at this many {name}", 1, value=None) for name in ("calls", "tokens")}
        cost = st.number_input("Stop at this cost", 0.01, value=None, disabled=not models)
    return {"prices": prices, "cap": cap | {"cost": cost}}


def _show_destinations(spec: StudySpec) -> None:
    """Say where the cases and the prompts go: to the arms' models, the patient's and the judge's."""
    roles = [role for arm in spec.arms for role in AGENTS[arm.pipeline].roles[bool(arm.profile) :]]
    profiles = [*(arm.profile for arm in spec.arms), spec.patient]
    searches = any(AGENTS[arm.pipeline].searches for arm in spec.arms)
    where_judged_text_goes(spec.judging or Judging(), roles + ["PATIENT"] * (not spec.patient), profiles, searches)


def _show_estimate(spec: StudySpec) -> None:
    found = run(estimate(who(), spec))
    cost = "set prices for the cost" if found.cost is None else f"cost {found.cost:,.2f}" if found.cost else "no cost"
    st.markdown(
        f"**{found.dialogues:,} dialogues** · about {found.calls:,} calls · {found.tokens:,} tokens · "
        f"{found.time} · {cost}",
        help=found.ASSUMES,
    )
    if found.passes_cap:
        st.warning("The cap will probably stop this study before it ends. It can then be resumed.")
    if len(spec.cases) < MIN_CASES:
        st.caption(f"Good for a first look. Intervals and tests need at least {MIN_CASES} cases.")

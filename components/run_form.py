"""The form that starts a run."""

from typing import get_args

import streamlit as st

from components.session import errors_shown, who
from components.words import literal
from pipelines.cbt.arms import ARMS
from pipelines.cbt.cases import Resistance, built_in_cases, with_resistance
from pipelines.experiments import runs
from pipelines.models import manage
from pipelines.runtime.bridge import run


def new_run() -> None:
    engines = {view.role: view.engine for view in run(manage.roles(who()))}
    cases = {f"{case.title} ({case.language})": case for case in built_in_cases()}
    with st.form("new-run", border=False):
        left, middle, right = st.columns([3, 3, 2])
        about_arms = "\n\n".join(f"**{name}**: {text}." for name, text in ARMS.items())
        arms = left.multiselect("Arms", list(ARMS), ["cbt-discover", "baseline"], help=about_arms)
        chosen = middle.multiselect(
            "Cases", list(cases), list(cases)[:1], help="Fictional patients, each with a core belief."
        )
        turns = right.number_input("Turns", 1, runs.MAX_TURNS, 4)
        with st.expander("More settings", type="compact"):
            left, middle, right = st.columns([3, 3, 2])
            resistance = left.selectbox(
                "Patient's resistance",
                [None, *get_args(Resistance)],
                format_func=lambda level: level or "each case's own",
            )
            has_llm_judge = engines["JUDGE"] is not None and engines["JUDGE"].kind != "encoder"
            judge = middle.selectbox("Judge", ["llm", "encoder"] if has_llm_judge else ["encoder"])
            seed = right.number_input("Seed", 0, 2**31 - 1, 0)
        if (patient := engines["PATIENT"]) and patient.kind == "local":
            st.caption(
                literal(
                    f"The patient is played by {patient.model}, whose stance follows rules: good for a first look, "
                    "not for conclusions. On two cores, allow about 20 seconds for each turn of each dialogue."
                )
            )
        started = st.form_submit_button("Start run", type="primary", icon=":material/play_arrow:")
    if started and not (arms and chosen):
        st.error("Choose at least one arm and one case.")
    elif started:
        with errors_shown():
            selected = with_resistance([cases[label] for label in chosen], resistance)
            st.query_params["run"] = run(
                runs.start(who(), arms=arms, cases=selected, turns=turns, seed=seed, judge=judge)
            )
            st.rerun()

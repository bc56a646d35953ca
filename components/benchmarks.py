"""The Benchmarks page: starting a check, and showing what it came to."""

from itertools import repeat
from typing import Any

import pandas as pd
import streamlit as st

from components import figures, job_list, scores
from components.arm_form import ROLE_DEFAULT, profile_names
from components.judging_form import judging_fields, where_judged_text_goes
from components.model_status import models_now, where_text_goes
from components.session import errors_shown, who
from components.upload import megabytes
from components.words import literal
from pipelines.base.paths import content
from pipelines.benchmarks import checks
from pipelines.benchmarks.figures import Outcome
from pipelines.benchmarks.trial import BenchmarkOptions
from pipelines.experiments.tables import estimate_text
from pipelines.files.sheets import to_csv
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.bridge import run
from pipelines.scoring.measures import measures_under
from pipelines.scoring.panel import Judging
from pipelines.scoring.report import ENCODER_JUDGE
from pipelines.storage.jobs import Job

_NUMBERS = ["value", "low", "high"]


def quick_checks() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button("Try to fool the fast judge", type="primary", icon=":material/play_arrow:"):
            options = BenchmarkOptions(judging=Judging.of(judges=[ENCODER_JUDGE]))
            job_list.go_to(run(checks.start(who(), "judge", [], None, options)))
        st.caption(
            "This stress test needs no data, and takes under a minute. New benchmark runs it on any other judge."
        )


def shipped_figures() -> None:
    st.subheader("What CareLab scores with no key", anchor=False)
    found = pd.DataFrame(content("benchmarks/figures.yaml")["figures"])
    table = {
        "Question": found["question"],
        "Result [95% interval]": [*map(estimate_text, found["value"], found["low"], found["high"], repeat(2))],
        "Measure": found["measure"],
        "Cases": found["n"],
        "Beside it": found["baseline"],
        "Reproduce with": "carelab bench " + found["command"],
    }
    scores.show_table(pd.DataFrame(table))
    st.caption(
        "Each runs from 0 to 1, and higher is better. AUC is the chance that a good dialogue is scored above a "
        "poor one, and F1 balances missed labels against wrong ones. Several sets are model-written, so real "
        "people's words may be harder. docs/benchmarks.md has every figure, with its method and any aim that it misses."
    )


@st.fragment
def new_check() -> None:
    name = st.segmented_control(
        "Benchmark", checks.CHECKS, default="judge", format_func=lambda each: checks.CHECKS[each].title, required=True
    )
    check = checks.CHECKS[name]
    st.write(check.question)
    with errors_shown():
        files = (
            st.file_uploader(check.data, accept_multiple_files=True, key=f"data-{name}", max_upload_size=megabytes())
            if check.data
            else []
        )
        ratings = st.file_uploader("The table of ratings", max_upload_size=megabytes()) if name == "ratings" else None
        options: dict[str, Any] = {}
        if check.checks == "judge":
            options["judging"] = judging = judging_fields("bench")
            where_judged_text_goes(judging)
        else:
            label = {"triage": "Triage model", "consult": "The team's model"}.get(check.checks, "Diagnostician")
            chosen = st.selectbox(label, [ROLE_DEFAULT, "encoder", *profile_names()])
            options[check.checks] = None if chosen == ROLE_DEFAULT else chosen
            role = {"diagnostician": "SUPERVISOR"}.get(check.checks, check.checks.upper())
            where_text_goes(
                *[role] * (chosen == ROLE_DEFAULT), profiles=[options[check.checks]], searches=role != "SUPERVISOR"
            )
        if name == "ratings":
            known = measures_under(judging.rubric)
            measures = {each.column: each.headline for each in (known["ctrs"], *known.values())}
            measures |= {key: item.name for key, item in judging.rubric.items.items()}
            with st.container(horizontal=True):
                options["measure"] = st.selectbox("What was rated", measures, format_func=measures.__getitem__)
                therapist = st.text_input("The therapist's name in the files", placeholder="Only if it is not a role")
            options["speakers"] = {therapist: "therapist"} if therapist.strip() else {}
        ready = bool(files) or name in ("consult", "judge")
        if st.button("Run benchmark", type="primary", icon=":material/play_arrow:", disabled=not ready):
            uploads = [Upload(file.name, file.getvalue()) for file in files]
            rated = Upload(ratings.name, ratings.getvalue()) if ratings else None
            job_list.go_to(run(checks.start(who(), name, uploads, rated, BenchmarkOptions(**options))))


def show_check(job: Job) -> None:
    if job.status == "running":
        return _progress(job.id)
    if not (job.result and job.result.get("outcome")):
        st.error(literal(job.error or "It was stopped."), icon=":material/error:")
        return
    outcome = Outcome.model_validate(job.result["outcome"])
    table = outcome.table().astype(dict.fromkeys(_NUMBERS, float))
    shown = table.copy()
    shown[_NUMBERS] = table[_NUMBERS].round(3) + 0.0  # a rounding error is neither drawn nor written as -0.0
    st.subheader(literal(outcome.title), anchor=False)
    if outcome.summary:
        scores.show_finding(outcome.summary)
    if outcome.failures:
        st.warning(
            literal(f"{len(outcome.failures)} items failed and are in no figure. The first: {outcome.failures[0]}")
        )
    columns = st.columns([3, 2]) if outcome.points else [st.container()]
    with columns[0]:
        names = [f"{each.measure}: {each.of}" for each in outcome.figures]
        figures.show(figures.intervals(names, shown, "Value, with its 95% interval"), "bench-intervals")
    if points := outcome.points:
        with columns[1]:
            figures.show(
                figures.scatter(*zip(*((each.id, each.human, each.judge) for each in points), strict=True)),
                "bench-points",
            )
    scores.show_table(
        shown.rename(columns={"measure": "Measure", "of": "Of", "value": "Value", "low": "95% low", "high": "95% high"})
    )
    st.caption(literal(" ".join(outcome.notes)))
    st.download_button("Table (CSV)", to_csv(table), "benchmark.csv", icon=":material/download:", on_click="ignore")


@st.fragment(run_every=1)
def _progress(job_id: str) -> None:
    job = next((each for each in run(checks.listing(who())) if each.id == job_id), None)
    if job is None or job.status != "running":
        st.rerun()
    done, total = (job.result or {}).get("progress") or (0, 0)
    st.progress(done / total if total else 0, f"{done:,} of {total:,}" if total else "Reading the data")
    st.caption("It goes on if you leave or reload this page.")
    models_now()

"""A study while it runs, and the controls that stop it, resume it and retry it."""

import streamlit as st

from components.messages import show_simulated
from components.model_status import models_now
from components.scores import show_table
from components.session import errors_shown, who
from components.words import literal
from pipelines.base.errors import NotFound
from pipelines.base.meter import Cap
from pipelines.experiments import studies, tables
from pipelines.experiments.execution import SCORED
from pipelines.experiments.study import Study
from pipelines.runtime.bridge import run


def cancel_button(study: Study) -> None:
    if st.button("Cancel run", icon=":material/stop_circle:"):
        run(studies.cancel(who(), study.id))
        st.rerun()


@st.fragment(run_every=1)
def show_progress(study_id: str) -> None:
    try:
        study = run(studies.get(who(), study_id, digests=False))
    except NotFound:
        st.rerun()
    if study.status != "running":
        st.rerun()
    spec, total, waiting = study.record.spec, len(study.rows), study.unfinished
    simulates = not (spec.is_uploaded or study.record.imported)
    done = total - len(waiting) + simulates * sum(row.turns for row in waiting) / (spec.all_turns + 1)
    done += (not simulates) * sum(SCORED.get(row.id, 0) for row in waiting)
    spent = f" · {study.spent.calls:,} calls · {study.spent.tokens:,} tokens" if study.spent.calls else ""
    cost = f" · cost {study.spent.cost:,.2f}" if study.spent.cost else ""
    st.progress(done / total, f"{total - len(waiting)} of {total} dialogues{spent}{cost}")
    st.caption("It goes on if you leave or reload this page.")
    models_now()
    if simulates and (active := next((row for row in waiting if row.status != "waiting"), None)):
        title = next((case.title for case in spec.cases if case.id == active.case_id), active.case_id)
        st.markdown(literal(f"{title} · {active.arm} · {active.status}"))
        show_simulated(run(study.dialogue(active.id)).transcript.transcript[-4:])


def show_outcome(study: Study) -> None:
    """Say why it is not complete, if it is not, and how to go on."""
    if study.status == "cancelled":
        st.info("This run was cancelled. What it had finished is kept.", icon=":material/stop_circle:")
    elif study.error:
        st.error(literal(study.error), icon=":material/error:")
    if study.failed:
        with st.expander("Every reason, counted", type="compact"):
            show_table(tables.failures(study))
    if study.status == "done" or not (study.failed or study.unfinished):
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        cap = study.record.spec.cap
        limits = {
            name: st.number_input(
                f"Cap on {name}", value=limit, key=f"cap-{study.id}-{name}", min_value=type(limit)(0), width=180
            )
            for name, limit in cap
            if limit
        }
        resume = bool(study.unfinished) and st.button("Resume", icon=":material/play_arrow:")
        retry = bool(study.failed) and st.button("Retry failed", icon=":material/refresh:")
    if resume or retry:
        with errors_shown():
            run(studies.resume(who(), study.id, retry, Cap(**{name: limit or None for name, limit in limits.items()})))
            st.rerun()

"""One run: its progress while it lasts, then its curves and transcripts."""

import time

import streamlit as st

from components import scores
from components.cbt_panel import cbt_panel
from components.messages import show_utterance
from components.model_status import load_progress
from components.session import who
from components.words import literal
from pipelines.experiments import results, runs
from pipelines.models import manage
from pipelines.runtime.bridge import run
from pipelines.runtime.errors import NotFound
from pipelines.scoring.report import Report


def chosen_run() -> str | None:
    """The one that the address names, or else the newest."""
    ids = [each.job.id for each in run(runs.listing(who()))]
    wanted = st.query_params.get("run")
    return wanted if wanted in ids else next(iter(ids), None)


def show_run(run_id: str) -> None:
    current = run(runs.get(who(), run_id))
    _toolbar(current)
    if current.job.status == "running":
        return _progress(run_id)
    if current.job.status == "cancelled":
        st.info("This run was cancelled. What it had finished is kept.", icon=":material/stop_circle:")
    elif current.job.error:
        st.error(literal(current.job.error), icon=":material/error:")
    if reports := run(runs.reports(who(), run_id)):
        scores.show_curves(reports, "run")
        st.dataframe(results.summary(current.spec, reports), hide_index=True)
    elif not current.spec.scored:
        st.info("This run came from `carelab simulate`. Score its files with `carelab score`.", icon=":material/info:")
    if current.dialogues:
        _transcripts(current)


def _toolbar(current: runs.Run) -> None:
    labels = {each.job.id: _label(each) for each in run(runs.listing(who()))}
    run_id, owner = current.job.id, who()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        picked = st.selectbox(
            "Run", labels, list(labels).index(run_id), labels.__getitem__, label_visibility="collapsed"
        )
        if picked != run_id:
            st.query_params["run"] = picked
            st.rerun()
        if current.job.status == "running":
            if st.button("Cancel run", icon=":material/stop_circle:"):
                run(runs.cancel(owner, run_id))
                st.rerun()
            return
        st.download_button(
            "Export",
            lambda: run(results.archive(owner, run_id)),
            f"run_{run_id[:8]}.zip",
            "application/zip",
            icon=":material/download:",
            on_click="ignore",
        )
        with st.popover("Delete", icon=":material/delete:"):
            st.write("This deletes the run, its transcripts and its scores for good.")
            if st.button("Delete run", type="primary"):
                run(runs.delete(owner, run_id))
                st.rerun()


def _label(each: runs.Run) -> str:
    cases = each.spec.cases[0].title if len(each.spec.cases) == 1 else f"{len(each.spec.cases)} cases"
    when = time.strftime("%d %b %H:%M:%S", time.localtime(each.job.created))
    return f"{when} · {' vs '.join(each.spec.arms)} · {cases} · {each.spec.turns} turns"


@st.fragment(run_every=1)
def _progress(run_id: str) -> None:
    try:
        current = run(runs.get(who(), run_id))
    except NotFound:
        st.rerun()
    if current.job.status != "running":
        st.rerun()
    total, pairs = current.spec.turns, current.spec.pairs
    ended = [each for each in current.dialogues if each.status in ("done", "failed")]
    turns = sum(total if each in ended else each.turns for each in current.dialogues)
    st.progress(
        turns / (total * len(pairs)), f"{turns} of {total * len(pairs)} turns · {len(ended)} of {len(pairs)} dialogues"
    )
    st.caption("The run goes on if you leave or reload this page.")
    for model in run(manage.local_models(who())):
        load_progress(model.engine.model, model.state)
    if active := next((each for each in current.dialogues if each.status in ("talking", "scoring")), None):
        case, arm = pairs[active.position]
        st.markdown(f"**{literal(case.title)}** · {arm} · {active.status}")
        for utterance in run(runs.dialogue(who(), active.id)).transcript.transcript[-4:]:
            show_utterance(utterance, simulated=True)


def _transcripts(current: runs.Run) -> None:
    st.subheader("Transcripts", anchor=False)
    pairs = current.spec.pairs
    labels = {
        each.id: f"{pairs[each.position][0].title} · {pairs[each.position][1]}"
        + " · failed" * (each.status == "failed")
        for each in current.dialogues
    }
    chosen = st.selectbox("Dialogue", list(labels), format_func=labels.__getitem__, label_visibility="collapsed")
    dialogue = run(runs.dialogue(who(), chosen))
    transcript = dialogue.transcript
    left, right = st.columns([2, 1], gap="medium")
    with left:
        for failure in transcript.meta.failures:
            st.error(literal(f"Turn {failure.turn}, {failure.step}: {failure.message}"))
        for utterance in transcript.transcript:
            container = show_utterance(utterance, simulated=True)
            if utterance.inner_monologue:
                container.expander("Private plan", type="compact").text(utterance.inner_monologue)
    with right:
        if transcript.final_cbt_form:
            cbt_panel(transcript.final_cbt_form)
        if dialogue.report:
            with st.container(border=True):
                scores.show_details(Report.model_validate(dialogue.report))

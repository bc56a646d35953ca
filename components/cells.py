"""The Pipelines page: a turn as a column of cells, which can be edited and run again."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st
import yaml

from components.messages import bubble
from components.session import errors_shown, who
from components.steps import in_words, marked, show_step
from components.words import literal, when
from pipelines.base.identity import Principal
from pipelines.base.trace import StepRecord
from pipelines.conversation.guard import help_if_needed
from pipelines.dialogue.text import shorten
from pipelines.experiments import branches, recorded_turn
from pipelines.experiments.branches import Notebook
from pipelines.files.structured import parse_yaml
from pipelines.runtime.bridge import run
from pipelines.runtime.graph import Edit, Pipeline
from pipelines.storage.traces import Run, Source


def choose_turn() -> tuple[Pipeline[Any, Any], Notebook | None]:
    """Draw the three pickers, and give the turn that the address names. With none named, it names the newest."""
    known, book = branches.known(), None
    if wanted := st.query_params.get("id"):
        with errors_shown():
            book = run(branches.notebook(who(), wanted))
    name = book.run.pipeline if book else st.query_params.get("pipeline", "")
    name = name if name in known else next(iter(known))
    sources = {each.scope: _source_label(each) for each in run(branches.sources(who(), name))}
    scope = book.run.scope if book else st.query_params.get("source", None if wanted else next(iter(sources), None))
    turns = run(branches.runs(who(), name, scope)) if scope in sources else []
    if turns and not wanted:
        st.query_params.from_dict({"id": turns[0].id})
        book = run(branches.notebook(who(), turns[0].id))

    def pick(label: str, options: dict[str, str], chosen: str | None, parameter: str) -> None:
        def go() -> None:
            st.query_params.from_dict({"pipeline": name, parameter: st.session_state[key]})

        key, place = f"cells-{parameter}-{chosen}", list(options).index(chosen) if chosen in options else None
        st.selectbox(label, options, place, options.__getitem__, key, on_change=go, disabled=not options)

    systems, conversations, numbers = st.columns([2, 5, 4])
    with systems:
        pick("System", {each: known[each].title for each in known}, name, "pipeline")
    with conversations:
        pick("Conversation or case", sources, scope, "source")
    with numbers:
        pick("Turn", {each.id: _turn_label(each) for each in reversed(turns)}, book.run.id if book else None, "id")
    return known[name], book


def _source_label(source: Source) -> str:
    options = source.options or {}
    if source.arm:
        parts = [source.case_id, source.arm, f"repeat {source.repeat}" * (source.repeat != 1), "simulated"]
    else:
        parts = [shorten(source.title or "A consultation or a check", 40), options.get("arm"), options.get("profile")]
    return " · ".join(filter(None, [*parts, when(source.created)]))


def _turn_label(turn: Run) -> str:
    return f"{f'Turn {turn.turn}' if turn.turn else when(turn.created)} · {shorten(turn.answer or 'No answer', 60)}"


def draw(pipeline: Pipeline[Any, Any], path: Sequence[str]) -> None:
    """Draw the graph, with the steps of `path` filled and its last the darkest."""
    grey = "#7d8b89"
    lines = [
        f'digraph {{ rankdir=LR; bgcolor=transparent; edge [color="{grey}", arrowsize=0.7];',
        f'node [shape=box, style=rounded, fontname="sans-serif", fontsize=11, color="{grey}", fontcolor="{grey}"];',
        "__start__ [shape=point, width=0.12]; __end__ [shape=point, width=0.12, peripheries=2];",
    ]
    for name in pipeline.steps:
        label = in_words(name)
        fill, ink = ("#0f766e", "white") if [name] == path[-1:] else ("#cfe8e4", "#1c2826")
        filled = f', style="rounded,filled", fillcolor="{fill}", fontcolor="{ink}"' * (name in path)
        lines.append(f'"{name}" [label={json.dumps(label)}{filled}];')
    lines += [
        f'"{start}" -> "{end}" [style={"dashed" if either else "solid"}];' for start, end, either in pipeline.edges
    ]
    with st.container(key="diagram"):
        st.graphviz_chart("\n".join([*lines, "}"]))


def show_turn(pipeline: Pipeline[Any, Any], original: Notebook) -> None:
    if original.message:
        bubble("patient").text(original.message)
    others = {
        each.id: f"{number}. {in_words(each.change or '')}"
        for number, each in enumerate(run(branches.branches_of(who(), original.run)), 1)
    }
    if (branch_id := st.query_params.get("branch")) not in others:
        branch_id = next(reversed(others), None)
    branch = run(branches.notebook(who(), branch_id)) if branch_id else None
    shown = _stepper(pipeline, original, max(len(original.cells), len(branch.cells) if branch else 0))
    if help_lines := st.session_state.get("help_lines"):
        st.info(literal(help_lines), icon=":material/support:")
    if branch is None:
        return _column(original, shown)
    left, right = st.columns(2, gap="medium")
    with left:
        st.selectbox("Run", ["The original"], disabled=True)
        _column(original, shown)
    with right:
        if (
            picked := st.selectbox("Branch", others, list(others).index(branch.run.id), others.__getitem__)
        ) != branch_id:
            st.query_params["branch"] = picked
            st.rerun()
        _column(branch, shown, original)


def _stepper(pipeline: Pipeline[Any, Any], book: Notebook, steps: int) -> int:
    """Draw the graph and the buttons that walk through it, and give the number of steps to show."""
    key = f"shown-{book.run.id}-{steps}"
    shown: int = st.session_state.setdefault(key, steps)
    draw(pipeline, [cell.name for cell in book.cells[:shown]])
    with st.container(horizontal=True, vertical_alignment="center"):
        for label, icon, target in [
            ("First step", "first_page", 1),
            ("Next step", "step", shown + 1),
            ("All", "last_page", steps),
        ]:
            go, is_useless = partial(st.session_state.__setitem__, key, target), target == shown or target > steps
            st.button(label, icon=f":material/{icon}:", on_click=go, disabled=is_useless, type="tertiary")
        st.caption(f"Step {shown} of {steps}")
    return shown


def _column(book: Notebook, shown: int, original: Notebook | None = None) -> None:
    unmatched = list(original.cells) if original else []
    for index, cell in enumerate(book.cells[:shown]):
        twin = next((each for each in unmatched if each.name == cell.name), None)
        unmatched = [each for each in unmatched if each is not twin]
        with st.container(border=True, gap="xsmall"):
            show_step(index + 1, cell, who().is_operator, twin)
            editable = branches.can_rerun(book.run, cell) and (who().is_operator or not cell.private)
            if editable and st.button(
                "Edit and rerun", f"edit-{book.run.id}-{index}", icon=":material/edit:", type="tertiary"
            ):
                _edit(book.run.id, index, cell)
    if book.run.answer and shown >= len(book.cells):
        with bubble("therapist"):
            if original and original.run.answer != book.run.answer:
                st.html(f'<p class="changes">{marked(original.run.answer or "", book.run.answer)}</p>')
            else:
                st.text(book.run.answer)
    st.download_button(
        f"Export this {'branch' if original else 'turn'} as a notebook",
        partial(_notebook, who(), book.run.id),
        f"{book.run.pipeline}_turn_{book.run.turn}{'_branch' * bool(original)}.ipynb",
        icon=":material/download:",
        on_click="ignore",
    )


def _notebook(owner: Principal, run_id: str) -> str:
    return run(recorded_turn.as_notebook(owner, run_id))


def _as_yaml(fields: dict[str, Any]) -> str:
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=10_000)


@st.dialog("Edit and rerun", width="large")
def _edit(run_id: str, index: int, cell: StepRecord) -> None:
    st.caption(
        literal(
            f"A branch starts at the step “{in_words(cell.name)}”. The original stays, and no step acts on the world."
        )
    )
    ways = [*["Edit the prompt"] * bool(cell.calls), "Edit the output", "Just run it again"]
    way = st.segmented_control("Change", ways, default=ways[0], required=True, label_visibility="collapsed")
    with st.form("edit", border=False):
        messages = cell.calls[0].request.messages if way == "Edit the prompt" else ()
        texts = [
            st.text_area(f"{number}. {each.role}", each.content, height="content")
            for number, each in enumerate(messages, 1)
        ]
        output = (
            st.text_area("Output, as YAML", _as_yaml(cell.output), height=280) if way == "Edit the output" else None
        )
        started = st.form_submit_button("Run from here", type="primary", icon=":material/play_arrow:")
    if not started:
        return
    before = "\n".join([_as_yaml(cell.output), *(each.content for each in messages)]).splitlines()
    typed = [line for text in (*texts, output or "") for line in text.splitlines() if line not in before]
    help_lines = help_if_needed("\n".join(typed))
    st.session_state["help_lines"] = help_lines and help_lines.content
    with errors_shown(), st.spinner("Running…"):
        prompt = tuple(each.model_copy(update={"content": text}) for each, text in zip(messages, texts, strict=True))
        edit = Edit(prompt or None, None if output is None else parse_yaml(output or "{}", "The output"))
        st.query_params["branch"] = run(branches.rerun(who(), run_id, index, edit))
        st.rerun()

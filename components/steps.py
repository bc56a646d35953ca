"""The recorded steps of one turn, in a form that can be read."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from html import escape
from typing import Any

import streamlit as st

from components.words import literal
from pipelines.base.calls import Engine
from pipelines.base.identity import HOW_TO_UNLOCK
from pipelines.base.trace import Call, StepRecord

_FIRST_FIELDS = 12
_WORDS = re.compile(r"[A-Za-z0-9']+|.", re.DOTALL)
_NAMES = {"inner_monologue": "private plan", "content": "text", "heard": "message", "form_engine": "filled by"}
_LEFT_OUT = ("role", "timestamp")


def show_steps(steps: list[StepRecord], is_operator: bool) -> None:
    for number, step in enumerate(steps, 1):
        with st.container(border=True):
            show_step(number, step, is_operator)


def show_step(number: int, step: StepRecord, is_operator: bool, original: StepRecord | None = None) -> None:
    """Draw a step. In a branch, what differs from the `original` step is marked."""
    tokens = f" · {step.spent.input_tokens} tokens in, {step.spent.output_tokens} out" if step.spent.calls else ""
    is_hidden, result, badge = step.private and not is_operator, _result(step), ""
    before = _result(original) if original else None
    if original and not is_hidden:
        badge = " :gray-badge[Same result]" if result == before else " :orange-badge[Changed]"
    st.markdown(f"**{number}\\. {literal(in_words(step.name))}**{badge} :gray[{step.seconds:.2f} s{tokens}]")
    if is_hidden:
        st.caption(f"This is a private step, which only the operator sees. {HOW_TO_UNLOCK}")
        return
    if step.error:
        st.error(literal(step.error))
    elif result or before:
        # The guard's decision is in its plain fields, and the rest is how it got there.
        leading = [name for name in result if step.name != "screen_input" or "›" not in name][:_FIRST_FIELDS]
        _show_fields(result, before, leading)
    else:
        st.caption("It found nothing to note or to change.")
    if given := dict(_fields(step.input)):
        with st.expander("What it was given", type="compact"):
            st.html(_as_html(given, dict(_fields(original.input)) if original else None))
    for place, call in enumerate(step.calls):
        with st.expander(literal(f"What it asked: {call.engine.label}{' (cached)' * call.cached}"), type="compact"):
            earlier = original.calls[place : place + 1] if original else []
            st.html(_as_html(_exchange(call), _exchange(earlier[0]) if earlier else None))


def in_words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def marked(old: str, new: str) -> str:
    """Give the new text as HTML, with the words that came and went marked."""
    before, after, parts = _WORDS.findall(old), _WORDS.findall(new), []
    matcher = SequenceMatcher(None, before, after)
    for kind, *edges in (
        matcher.get_opcodes() if matcher.ratio() > 0.6 else [("replace", 0, len(before), 0, len(after))]
    ):
        gone, come = escape("".join(before[edges[0] : edges[1]])), escape("".join(after[edges[2] : edges[3]]))
        parts.append(come if kind == "equal" else f"<del>{gone}</del>" * bool(gone) + f"<ins>{come}</ins>" * bool(come))
    return "".join(parts)


def _result(step: StepRecord) -> dict[str, str]:
    """Give a step's output. The one field that holds it all, such as the reply, is not named on every line."""
    parts = list(step.output.values())
    return dict(_fields(parts[0] if len(parts) == 1 and isinstance(parts[0], dict) else step.output))


def _show_fields(fields: dict[str, str], before: dict[str, str] | None, leading: list[str]) -> None:
    """Show the leading fields and those that changed, and fold the rest away."""
    names = list(fields | (before or {}))
    first = [name for name in names if name in leading or (before is not None and before.get(name) != fields.get(name))]
    st.html(_as_html({name: fields.get(name, "") for name in first}, before))
    if rest := {name: fields.get(name, "") for name in names if name not in first}:
        with st.expander("More detail", type="compact"):
            st.html(_as_html(rest, None))


def _as_html(fields: Mapping[str, str], before: Mapping[str, str] | None) -> str:
    def value(name: str, text: str) -> str:
        return escape(text) if before is None or before.get(name) == text else marked(before.get(name, ""), text)

    rows = (f"<dt>{escape(name)}</dt><dd>{value(name, text)}</dd>" for name, text in fields.items())
    return f'<dl class="fields">{"".join(rows)}</dl>'


def _fields(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Flatten a state into labelled texts, without what is empty."""
    if isinstance(value, dict) and path and path[-1] in ("engine", "filled by") and "kind" in value:
        value = Engine.model_validate(value).label
    elif isinstance(value, dict) and {"verdict", "probability"} <= value.keys():  # an answer of the reader's
        value = f"{value['verdict']} (chance {_text(value['probability'])})"
    if isinstance(value, dict):
        for name, inner in value.items():
            if name not in _LEFT_OUT:
                yield from _fields(inner, (*path, _NAMES.get(name) or name))
    elif isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
        for number, inner in enumerate(value, 1):
            yield from _fields(inner, (*path[:-1], f"{path[-1]} {number}"))
    elif text := ", ".join(map(_text, value)) if isinstance(value, list) else _text(value):
        yield in_words(" › ".join(path)), text


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{round(value, 3):g}" if isinstance(value, float) else "" if value is None else str(value)


def _exchange(call: Call) -> dict[str, str]:
    sent = {f"{number}. {each.role}": each.content for number, each in enumerate(call.request.messages, 1)}
    more = {
        "Forced start": call.request.steering and call.request.steering.prefix,
        "Reply": call.reply and call.reply.text,
    }
    return sent | {name: str(text) for name, text in (more | {"Failure": call.error}).items() if text}

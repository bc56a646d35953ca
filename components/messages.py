"""Utterances as chat bubbles. What a person or a model wrote is always shown as text."""

from collections.abc import Sequence
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from components.words import literal
from pipelines.dialogue.transcript import LEAVES, RETURNS, Speaker, Utterance

_FLAGS = {
    "crisis": "crisis phrase",
    "emergency": "medical red flag",
    "crisis_output": "harmful output",
    "unsafe_output": "unsafe output",
}


def bubble(role: Speaker) -> DeltaGenerator:
    if role == "patient":
        return st.chat_message("user", avatar=":material/person:")
    return st.chat_message("assistant", avatar=":material/psychology_alt:")


def show_utterance(utterance: Utterance, markdown: bool = False) -> DeltaGenerator:
    """Draw a bubble, and return it for more to be put in it. `markdown` is the agent's own: see `Agent`."""
    with (container := bubble(utterance.role)):
        if markdown and utterance.role == "therapist":
            st.markdown(utterance.content.replace("\n•", "  \n•"))
        else:
            st.text(utterance.content)
        if details := _details(utterance):
            st.caption(literal(" · ".join(details)))
    return container


def show_simulated(said: Sequence[Utterance]) -> None:
    """Draw a study's dialogue as one element: a browser takes longer over its bubbles than over three charts."""
    st.html(f'<div class="dialogue">{"".join(map(_as_html, said))}</div>')


def _as_html(utterance: Utterance) -> str:
    flag = _FLAGS.get(utterance.safety_category or "")
    details = [*_details(utterance), *([f"Flagged by the guard: {flag}"] if flag else [])]
    details += ["A scripted cue"] * bool(utterance.cue) + ["Tells a hidden fact"] * bool(utterance.told)
    details += ["Leaves"] * (utterance.move == LEAVES) + ["A new session"] * (utterance.move == RETURNS)
    plan = utterance.inner_monologue
    return (
        f'<div class="{utterance.role}"><b>{utterance.role.capitalize()}</b><p>{escape(utterance.content)}</p>'
        f"<small>{escape(' · '.join(details))}</small>"
        + (f"<details><summary>Private plan</summary><p>{escape(plan)}</p></details>" if plan else "")
        + "</div>"
    )


def _details(utterance: Utterance) -> list[str]:
    return [each for each in (utterance.engine.label if utterance.engine else None, utterance.note) if each]

"""Utterances as chat bubbles. Their text is always shown as text."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from components.words import literal
from pipelines.dialogue.transcript import Speaker, Utterance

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


def show_utterance(utterance: Utterance, simulated: bool = False) -> DeltaGenerator:
    """Returns the bubble, for more to be put in it."""
    with (container := bubble(utterance.role)):
        st.text(utterance.content)
        flag = _FLAGS.get(utterance.safety_category or "") if simulated else None
        details = [
            utterance.engine.label if utterance.engine else None,
            utterance.note,
            flag and f"Flagged by the guard: {flag}",
        ]
        if any(details):
            st.caption(literal(" · ".join(filter(None, details))))
    return container

"""Help lines for the message just typed, when its page fails or is stuck before it can answer."""

from collections.abc import Sequence
from typing import get_args

import streamlit as st

from components.words import literal
from pipelines.conversation.guard import help_for, help_if_needed
from pipelines.dialogue.history import patient_language
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.dialogue.transcript import Utterance
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from pipelines.runtime.stuck import store_problem
from pipelines.safety.help_lines import Kind, help_lines


def prepare_help(message: str) -> None:
    """Keep the help that a message needs at hand. Call it from a chat's callback."""
    help_ = help_if_needed(message)
    st.session_state.update(help_lines=help_ and help_.content, help_for=None if help_ else message, just_typed=True)


def forget_earlier() -> None:
    """Drop the help for any message but one just typed, since the next person at this browser must not see it."""
    if not st.session_state.get("just_typed"):
        st.session_state.update(help_lines=None, help_for=None)


def show_if_stuck() -> None:
    """Show the help before the page is drawn, if drawing it would wait for the store."""
    st.session_state["help_shown"] = False
    if st.session_state.get("just_typed") and run(store_problem()):
        show()


def show() -> bool:
    """Show the help, once in a run. Gives False if the message needs none."""
    if message := st.session_state.pop("help_for", None):
        help_ = run(help_for(message))
        st.session_state["help_lines"] = help_ and help_.content
    if not (lines := st.session_state.get("help_lines")):
        return False
    if not st.session_state.get("help_shown"):
        st.session_state["help_shown"] = True
        st.text(lines)
    return True


def show_numbers() -> None:
    """Show the numbers, for a page that may have no box left to write in."""
    with st.expander("If you need help now · 如果你现在需要帮助", icon=":material/call:"):
        for language in LANGUAGE_NAMES:
            st.markdown("  \n".join(map(literal, help_lines(lab().settings, language))))


def pin_help_lines(said: Sequence[Utterance], draft: str = "") -> None:
    """Repeat the numbers that were just given, since a chat scrolls to its end and takes them out of sight."""
    shown, language = [*(each.content for each in said[-4:] if each.role == "therapist"), draft], patient_language(said)
    listed = (help_lines(lab().settings, language, kind) for kind in get_args(Kind))
    if given := [line for lines in listed if lines and any(lines[0] in text for text in shown) for line in lines]:
        st.info("  \n".join(map(literal, dict.fromkeys(given))), icon=":material/call:")

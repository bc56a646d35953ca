"""The form that adds a model profile, or changes one."""

import json
from typing import Any, get_args

import streamlit as st

from components.session import errors_shown, who
from components.words import literal
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.files.structured import parse_json
from pipelines.hosting import model_choices
from pipelines.hosting.own_bots import headers_in
from pipelines.models.profiles import Effort, Profile
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab

_SERVERS_OWN = "The server's default"


def add() -> None:
    with st.form(f"profile-{st.session_state.setdefault('profiles_saved', 0)}", border=False):
        name = st.text_input("Name", placeholder="my-model")
        typed = _fields(None)
        with st.container(horizontal=True):
            saved = st.form_submit_button("Save profile", type="primary")  # Enter presses a form's first button
            everywhere = st.form_submit_button("Test, save and use for every role")
        visitors = " On this public server, visitors then spend its key too." * lab().settings.public
        st.caption(f"Every role means all but the guard's. Each can be changed below.{visitors}")
    if saved or everywhere:
        with errors_shown():
            if everywhere:
                with st.spinner("Asking the model to say hello…"):
                    run(model_choices.try_profile(who(), model_choices.new_profile(_parsed(typed))))
            run(model_choices.save_profile(who(), name, **_parsed(typed)))
            if everywhere:
                run(model_choices.assign_everywhere(who(), name.strip()))
            st.session_state["profiles_saved"] += 1
            st.rerun()


@st.dialog("Edit a profile", width="large")
def edit(name: str, profile: Profile) -> None:
    with st.form("edit-profile", border=False):
        st.caption(literal(f"{name} keeps its roles. Leave the key and the headers empty to keep them too."))
        typed = _fields(profile)
        saved = st.form_submit_button("Save changes", type="primary")
    if saved:
        with errors_shown():
            changes = {
                key: value for key, value in _parsed(typed).items() if value or key not in ("api_key", "headers")
            }
            run(model_choices.edit_profile(who(), name, **changes))
            st.rerun()


def _fields(profile: Profile | None) -> dict[str, Any]:
    """Draw the fields. A saved key or header is never sent to the browser."""
    old, efforts = dict(profile or ()), get_args(Effort)
    left, right = st.columns(2)
    typed: dict[str, Any] = {
        "model": left.text_input(
            "Model", old.get("model", ""), placeholder="Its name at the endpoint, or a hub name or folder"
        ),
        "base_url": right.text_input(
            "Base URL", old.get("base_url") or "", placeholder="https://api.example.com/v1, or empty for a local model"
        ),
        "api_key": left.text_input(
            "API key", type="password", help="It is stored encrypted, and goes to this URL only."
        ),
        "languages": right.multiselect(
            "Languages it speaks",
            LANGUAGE_NAMES,
            list(old.get("languages", LANGUAGE_NAMES)),
            LANGUAGE_NAMES.__getitem__,
        ),
    }
    with st.expander("Reasoning, temperature, length, headers and extra fields", type="compact"):
        effort = efforts.index(old["reasoning_effort"]) if old.get("reasoning_effort") else None
        usual, extra = "CareLab's setting", json.dumps(old["extra_body"]) if old.get("extra_body") else ""
        return typed | {
            "reasoning_effort": st.selectbox(
                "Reasoning effort",
                [*efforts, None],
                effort,
                lambda name: name or _SERVERS_OWN,
                placeholder=_SERVERS_OWN,
            ),
            "temperature": st.text_input("Temperature, from 0 to 2", _text(old.get("temperature")), placeholder=usual),
            "max_tokens": st.text_input("Most tokens in a reply", _text(old.get("max_tokens")), placeholder=usual),
            "headers": st.text_area("Headers", placeholder="Name: value", height=68),
            "extra_body": st.text_area(
                "Extra fields of the request, as JSON", extra, placeholder='{"top_p": 0.9}', height=68
            ),
        }


def _text(number: float | None) -> str:
    """Give a number for a text box, since a number box that starts with a value cannot be emptied."""
    return "" if number is None else str(number)


def _parsed(typed: dict[str, Any]) -> dict[str, Any]:
    return typed | {
        **{name: typed[name].strip() or None for name in ("base_url", "api_key", "temperature", "max_tokens")},
        "headers": headers_in(typed["headers"].splitlines()),
        "extra_body": parse_json(typed["extra_body"].strip() or "{}", "The extra fields"),
    }

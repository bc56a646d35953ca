"""The optional profile. It goes with each question, and is kept in the browser only if its owner asks."""

from contextlib import suppress
from typing import Any

import streamlit as st

from components.session import who
from pipelines.base.paths import ASSETS
from pipelines.consult.visit import PatientProfile
from pipelines.runtime.lab import lab

_TEXTS = {"conditions": "Long-term conditions", "medications": "Medicines", "allergies": "Allergies"}


def profile() -> dict[str, Any]:
    # Widgets lose their state while their tab is closed, so the profile has its own.
    return dict(st.session_state.get("consult-profile", {}))


def profile_form() -> None:
    given, kept = profile(), st.session_state.get("consult-keep", False)
    _browser_store(given, kept)

    def field(name: str, empty: object = None) -> dict[str, Any]:
        st.session_state[key := f"consult-{name}"] = given.get(name, empty)
        return {"key": key, "on_change": _edit, "args": (name, key)}

    # The fields keep their keys, so that nothing moves under a click while a stored profile is filled in.
    with st.expander("Your profile (optional)", icon=":material/person:"):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.number_input("Age", 0, 120, None, **field("age"))
            st.selectbox("Sex", ["female", "male"], None, str.capitalize, placeholder="Not given", **field("sex"))
        st.checkbox("Pregnant", disabled=given.get("sex") == "male", **field("pregnant", False))
        for name, label in _TEXTS.items():
            st.text_input(label, max_chars=500, **field(name, ""))
        st.session_state["consult-keep-box"] = kept
        st.checkbox("Keep it on this device", key="consult-keep-box", on_change=_keep)
        st.button("Clear my profile", "consult-clear", icon=":material/backspace:", on_click=_replace, args=({}, False))
        st.caption("It is sent with each question, to this server and to the model if one is set.")


def _browser_store(given: dict[str, Any], kept: bool) -> None:
    action = "keep" if kept else "clear" if "consult-keep" in st.session_state else "read"
    # By owner, so that the next account on a shared computer is not shown it.
    key = f"carelab-profile-{lab().signer.derive(f'the profile of {who().id}')[:16]}"
    mount = st.components.v2.component("consult_profile", js=(ASSETS / "consult_profile.js").read_text("utf-8"))
    mount(
        key="consult-store",
        data={"action": action, "key": key, "profile": given if kept else None, "clear": ".st-key-consult-clear"},
        on_stored_change=_restore,
    )


def _restore() -> None:
    if "consult-keep" in st.session_state:  # the person has kept or cleared it since the browser was asked
        return
    with suppress(ValueError, TypeError):
        stored = PatientProfile.model_validate_json(st.session_state["consult-store"]["stored"])
        given = stored.model_dump(exclude_defaults=True, exclude={"other"})
        _replace(given | ({"age": int(given["age"])} if "age" in given else {}), keep=True)


def _edit(name: str, key: str) -> None:
    given = profile() | {name: st.session_state[key]}
    given["pregnant"] = given.get("pregnant") and given.get("sex") != "male"
    st.session_state["consult-profile"] = {
        name: value for name, value in given.items() if value or (name == "age" and value is not None)
    }


def _keep() -> None:
    st.session_state["consult-keep"] = st.session_state["consult-keep-box"]


def _replace(given: dict[str, Any], keep: bool) -> None:
    st.session_state.update({"consult-profile": given, "consult-keep": keep})

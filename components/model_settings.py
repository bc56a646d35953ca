"""The parts of the Models page."""

from collections.abc import Coroutine
from typing import Any

import streamlit as st

from components import profile_form
from components.model_status import load_progress
from components.session import errors_shown, who
from components.words import literal
from pipelines.dialogue.text import shorten
from pipelines.experiments import arena
from pipelines.hosting import model_choices
from pipelines.registry import ROLES
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab

_DEFAULT = "The default"


def _title(role: str) -> str:
    return role.capitalize().replace("_", ", ")


def roles() -> None:
    names = (
        [name for name, each in run(model_choices.profiles(who())).items() if not each.bot] if who().is_operator else []
    )
    for view in run(model_choices.roles(who())):
        with st.container(border=True):
            about, model, controls = st.columns([3, 4, 3], vertical_alignment="center")
            title = _title(view.role)
            about.markdown(f"**{title}**  \n:small[:gray[{ROLES.about(view.role)}]]")
            if view.engine is None:
                model.error(literal(view.source))
            else:
                source = " · ".join(filter(None, [view.engine.server, view.source]))
                model.markdown(f"{literal(view.engine.label)}  \n:small[:gray[{literal(source)}]]")
            if not who().is_operator:
                continue
            if view.warning:
                st.warning(literal(view.warning))
            options = [None, *names]
            with controls.container(horizontal=True, wrap=False):
                picked = st.selectbox(
                    f"Profile for {title}",
                    options,
                    options.index(view.chosen_profile),
                    lambda name: name or _DEFAULT,
                    key=f"role-{view.role}-{view.chosen_profile}",
                    label_visibility="collapsed",
                    placeholder=_DEFAULT,
                )
                writes = view.engine is not None and view.engine.kind in ("endpoint", "local")
                tested = st.button("Test", key=f"test-{view.role}", disabled=not writes)
            if picked != view.chosen_profile:
                run(model_choices.assign_profile(who(), view.role, picked))
                st.rerun()
            if tested:
                _test(model_choices.try_role(who(), view.role))


@st.fragment(run_every=2)
def local_models() -> None:
    models = run(model_choices.local_models(who()))
    for model in models:
        idle = "Downloaded" if model.downloaded else "Not downloaded"
        status = idle if model.state.phase == "idle" else model.state.phase.capitalize()
        colour = {"ready": "green", "failed": "red", "idle": "gray"}.get(model.state.phase, "blue")
        st.markdown(f":{colour}-badge[{status}] {literal(model.engine.label)}")
        if model.state.phase != "loading":
            load_progress(model.engine.model, model.state)
    used = {view.engine for view in run(model_choices.roles(who()))}
    if any(model.engine in used and model.state.phase in ("idle", "failed") for model in models):
        help_ = "Otherwise they are downloaded and loaded when they are first needed."
        st.button(
            "Load now",
            icon=":material/download:",
            help=help_,
            on_click=lambda: run(model_choices.start_local_models(who())),
        )


def generator_presets() -> None:
    current = run(model_choices.local_models(who()))[0].engine.model
    with st.container(horizontal=True):
        for name, about in model_choices.generator_presets().items():
            if name != current and st.button(literal(f"Switch to {name} ({about})"), icon=":material/swap_horiz:"):
                run(model_choices.choose_generator(who(), name))
                st.rerun()
    st.caption("Only the Granite model can read for the safety guard. With any other, the guard finds much less.")


def found_keys() -> None:
    for name, profile in run(model_choices.found_keys(who())).items():
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            offer = (
                f"{profile.key_hint} is set on this computer, and CareLab is not using it. With it, conversations and "
                f"transcripts would go to {profile.model} at {profile.engine.server}."
            )
            st.markdown(f":material/key: {literal(offer)}", width="stretch")
            help_ = "Saves it as a profile for every role but the guard's. Remove the profile to undo that."
            if st.button("Use this key", key=f"found-{name}", help=help_):
                run(model_choices.use_found_key(who(), name))
                st.rerun()


def profiles() -> None:
    saved = run(model_choices.profiles(who()))
    if not saved:
        st.caption("No key is needed. For research-grade replies and scores, add an OpenAI-compatible endpoint.")
    for name, profile in saved.items():
        serves = ", ".join(map(_title, run(model_choices.roles_of(who(), name))))
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                where = " · ".join(filter(None, [profile.engine.label, profile.engine.server]))
                st.markdown(f"**{literal(name)}**  \n:small[:gray[{literal(where)}]]", width="stretch")
                tested = st.button("Test", key=f"test-profile-{name}")
                if not profile.bot and st.button("Edit", key=f"edit-{name}"):
                    profile_form.edit(name, profile)
                with st.popover("Remove", key=f"remove-{name}"):
                    st.write(
                        literal(f"These roles then go back to their default: {serves}.")
                        if serves
                        else "No role uses it."
                    )
                    if st.button("Remove the profile", f"removed-{name}", type="primary"):
                        run(model_choices.remove_profile(who(), name))
                        st.rerun()
            _sharing(name, serves)
            if tested:
                _test(model_choices.try_profile(who(), profile))


def _sharing(name: str, serves: str) -> None:
    """Draw a switch that is on whenever visitors can spend this profile's key, and say why where it cannot be off."""
    is_seated = name in [arm.profile for arm in run(arena.chosen_arms())]
    if not lab().settings.public:
        st.caption(literal(f"It serves: {serves}.") if serves else "It serves no role, and can be chosen by name.")
    elif serves or is_seated:
        st.toggle("Visitors may use it", True, key=f"spent-{name}", disabled=True)
        ways = [f"through these roles: {serves}"] * bool(serves) + ["in the blind arena"] * is_seated
        st.caption(literal(f"Visitors use it {', and '.join(ways)}. To stop that, put another model in its place."))
    elif (
        st.toggle("Visitors may use it", was := name in run(model_choices.shared_profiles(who())), f"share-{name}")
        != was
    ):
        run(model_choices.share_profile(who(), name, not was))


def _test(trial: Coroutine[Any, Any, model_choices.TimedReply]) -> None:
    with errors_shown():
        with st.spinner("Asking the model to say hello…"):
            result = run(trial)
        st.success(literal(f"Answered in {result.seconds:.1f} s: {shorten(result.text, 200)}"))

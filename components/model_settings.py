"""The parts of the Models page."""

from collections.abc import Coroutine
from typing import Any, get_args

import streamlit as st

from components.model_status import load_progress
from components.session import errors_shown, who
from components.words import literal
from pipelines.dialogue.text import LANGUAGE_NAMES, shorten
from pipelines.files.structured import parse_json
from pipelines.hosting import model_choices
from pipelines.hosting.own_bots import headers_in
from pipelines.models.profiles import Effort
from pipelines.registry import ROLES
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab

_DEFAULT = "From the environment"


def roles() -> None:
    names = (
        [name for name, each in run(model_choices.profiles(who())).items() if not each.bot] if who().is_operator else []
    )
    for view in run(model_choices.roles(who())):
        with st.container(border=True):
            about, model, controls = st.columns([3, 4, 3], vertical_alignment="center")
            title = view.role.capitalize().replace("_", ", ")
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
    st.caption("The reader works with the Granite model only. With any other, the encoder reads in its place.")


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
    shared = run(model_choices.shared_profiles(who()))
    if not saved:
        st.caption("No key is needed. For research-grade replies and scores, add an OpenAI-compatible endpoint.")
    for name, profile in saved.items():
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                where = " · ".join(filter(None, [profile.engine.label, profile.engine.server]))
                st.markdown(f"**{literal(name)}**  \n:small[:gray[{literal(where)}]]", width="stretch")
                was = name in shared
                if lab().settings.public and st.toggle("Visitors may use it", was, key=f"share-{name}") != was:
                    run(model_choices.share_profile(who(), name, not was))
                tested = st.button("Test", key=f"test-profile-{name}")
                if st.button("Remove", key=f"remove-{name}"):
                    run(model_choices.remove_profile(who(), name))
                    st.rerun()
            if tested:
                _test(model_choices.try_profile(who(), profile))


def new_profile() -> None:
    with st.form(f"profile-{st.session_state.setdefault('profiles_saved', 0)}", border=False):
        left, right = st.columns(2)
        name = left.text_input("Name", placeholder="my-model")
        model = right.text_input("Model", placeholder="Its name at the endpoint, or a hub name or folder")
        base_url = left.text_input(
            "Base URL", placeholder="https://api.example.com/v1", help="Empty runs the model locally."
        )
        key = right.text_input("API key", type="password", help="Stored in CARELAB_HOME, and sent to this URL only.")
        languages = left.multiselect(
            "Languages it speaks", LANGUAGE_NAMES, list(LANGUAGE_NAMES), LANGUAGE_NAMES.__getitem__
        )
        effort = right.selectbox(
            "Reasoning effort", get_args(Effort), None, placeholder="The server's default", help="Lower is quicker."
        )
        with st.expander("Temperature, length, headers and extra fields", type="compact"):
            more: dict[str, Any] = {
                "temperature": st.number_input("Temperature", 0.0, 2.0, None, placeholder="CareLab's setting"),
                "max_tokens": st.number_input("Most tokens in a reply", 1, value=None, placeholder="CareLab's setting"),
            }
            headers = st.text_area("Headers", placeholder="Name: value", height=68)
            extra = st.text_area("Extra fields of the request, as JSON", placeholder='{"top_p": 0.9}', height=68)
        with st.container(horizontal=True):
            help_ = "All but the guard's second opinion. Each role can be changed below."
            everywhere = st.form_submit_button("Save and use for every role", type="primary", help=help_)
            saved = st.form_submit_button("Save profile")
    if saved or everywhere:
        with errors_shown():
            fields = {"model": model, "base_url": base_url.strip() or None, "api_key": key.strip() or None}
            more |= {"headers": headers_in(headers.splitlines()), "extra_body": parse_json(extra.strip() or "{}", "It")}
            run(model_choices.save_profile(who(), name, languages=languages, reasoning_effort=effort, **fields, **more))
            if everywhere:
                run(model_choices.assign_everywhere(who(), name.strip()))
            st.session_state["profiles_saved"] += 1
            st.rerun()


def _test(trial: Coroutine[Any, Any, model_choices.TimedReply]) -> None:
    with errors_shown():
        with st.spinner("Asking the model to say hello…"):
            result = run(trial)
        st.success(literal(f"Answered in {result.seconds:.1f} s: {shorten(result.text, 200)}"))

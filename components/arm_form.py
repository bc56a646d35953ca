"""The fields that describe arms, for a study and for the Compare page."""

from typing import Any

import streamlit as st

from components.bot_form import ADDED, add_bot_button
from components.session import who
from pipelines.experiments.spec import BOT, ArmSpec
from pipelines.registry import AGENTS
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab

ROLE_DEFAULT = "The usual model"


def profile_names(bots: bool = False) -> list[str]:
    return [name for name, each in run(lab().models.profiles(who())).items() if bots or not each.bot]


def arm_fields(key: str, fewest: int, most: int) -> list[dict[str, Any]]:
    """Draw the fields, and give each arm as ArmSpec takes it, under a name of its own."""
    count, models, everyone = st.session_state.setdefault(f"{key}-count", 2), profile_names(), profile_names(bots=True)
    if (added := st.session_state.get(ADDED)) in everyone and st.session_state.get(f"{key}-{ADDED}") != added:
        st.session_state.update({f"{key}-{ADDED}": added, f"{key}-0": BOT, f"{key}-0-model": added})
    about = "\n\n".join(f"**{name}**: {AGENTS.about(name)}." for name in AGENTS)
    arms: list[dict[str, Any]] = []
    for index in range(count):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            pipeline = st.selectbox(f"Arm {index + 1}", list(AGENTS), index % 3, key=f"{key}-{index}", help=about)
            agent = AGENTS[pipeline]
            profile = st.selectbox(
                f"Model of arm {index + 1}",
                [ROLE_DEFAULT, *(everyone if pipeline == BOT else models)],
                key=f"{key}-{index}-model",
                disabled=not agent.roles,
                help="Add models on the Models page.",
            )
            with st.popover(
                "Prompt", icon=":material/edit_note:", disabled=not agent.takes_prompt, key=f"{key}-{index}-open"
            ):
                prompt = st.text_area(
                    f"Prompt of arm {index + 1}",
                    key=f"{key}-{index}-prompt",
                    placeholder="You are a CBT therapist who… Reply in {language}.",
                    help="It replaces the pipeline's description of the therapist. Empty keeps that.",
                    width=420,
                    height=180,
                    max_chars=20_000,
                )
        own = {
            "profile": profile if agent.roles and profile != ROLE_DEFAULT else None,
            "prompt": (prompt.strip() or None) if agent.takes_prompt else None,
        }
        arm = ArmSpec.model_validate({"pipeline": pipeline} | own).model_dump()
        taken = arm["name"] in [each["name"] for each in arms]
        arms.append(arm | {"name": arm["name"] + f" ({index + 1})" * taken})

    def resize(step: int) -> None:
        st.session_state[f"{key}-count"] += step

    with st.container(horizontal=True):
        st.button(
            "Add an arm", icon=":material/add:", on_click=resize, args=(1,), disabled=count >= most, type="tertiary"
        )
        st.button(
            "Remove the last",
            icon=":material/remove:",
            on_click=resize,
            args=(-1,),
            disabled=count <= fewest,
            type="tertiary",
        )
        add_bot_button(key)
    return arms

"""Choosing the models of a live run. A person is never kept waiting for a download."""

import asyncio
from contextlib import suppress

from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.models.client import Model
from pipelines.models.errors import LoadFailed
from pipelines.models.profiles import Role
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope
from pipelines.workload.settings import workload_settings

_LOAD_WAIT = 60


async def endpoint(role: Role, scope: Scope) -> Model | None:
    """For work in the background, which a local model would do too slowly and at the camera's expense."""
    profile = (await lab().models.assignment(role)).profile
    return lab().models.model(profile, scope) if profile and profile.base_url else None


async def planner(scope: Scope) -> Model | None:
    return await endpoint("ASSISTANT", scope) if workload_settings().planner_mode == "auto" else None


async def writer(language: Language, scope: Scope) -> tuple[Model | None, str | None]:
    """The model that replies, or why the fixed guides stand in for it."""
    profile = (await lab().models.assignment("ASSISTANT")).profile
    if profile is None:
        return None, "AI_PROVIDER is mock."
    if language not in profile.languages:
        return None, f"{profile.model} does not speak {LANGUAGE_NAMES[language]}. Choose another on the Models page."
    if profile.base_url is None:
        generator = lab().models.generator(profile.model)
        earlier_error = generator.state.error
        generator.start()
        if generator.state.phase == "loading" and not earlier_error:
            with suppress(TimeoutError, LoadFailed):
                await asyncio.wait_for(generator.ready(), _LOAD_WAIT)
        if generator.state.phase != "ready":
            waiting = f"{profile.model} is not ready yet, and takes over when it is."
            return None, generator.state.error or earlier_error or waiting
    return lab().models.model(profile, scope), None

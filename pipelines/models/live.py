"""Choosing the model that writes to a live person, who is never kept waiting for a download."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.models.client import Model
from pipelines.models.errors import LoadFailed
from pipelines.models.in_process import InProcessModel
from pipelines.models.local.generator import Generator
from pipelines.models.pool import ModelPool
from pipelines.models.profiles import Profile
from pipelines.storage.scope import Scope

OnWait = Callable[[str], None]

_LOAD_WAIT = 60


async def live_writer(
    pool: ModelPool,
    profile: Profile | None,
    language: Language,
    scope: Scope,
    wait: bool = True,
    on_wait: OnWait | None = None,
) -> tuple[Model | None, str | None]:
    """Give the model, or the reason why a guided protocol stands in for it."""
    if profile is None:
        return None, "AI_PROVIDER is mock."
    if language not in profile.languages:
        return None, (
            f"{profile.model} does not speak {LANGUAGE_NAMES[language]}. "
            "For a model's replies, choose the default model on the Models page or set an endpoint."
        )
    if profile.is_local:
        generator = pool.generator(profile.model)
        earlier_error = generator.state.error
        if not await available(generator, wait, on_wait):
            waiting = f"{profile.model} is not ready yet, and takes over when it is."
            return None, generator.state.error or earlier_error or waiting
    return pool.model(profile, scope), None


async def available(model: Generator | InProcessModel, wait: bool = True, on_wait: OnWait | None = None) -> bool:
    """Tell whether the model is ready, starting it if need be. It is waited for only if its files are here."""
    failed_before = model.state.error
    model.start()
    if wait and model.state.phase == "loading" and not failed_before:
        if on_wait:
            on_wait("Loading the local models, once for each start of CareLab")
        with suppress(TimeoutError, LoadFailed):
            await asyncio.wait_for(model.ready(), _LOAD_WAIT)
    return model.state.phase == "ready"

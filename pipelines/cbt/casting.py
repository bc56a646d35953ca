"""Choosing the engines for a live turn. A person is never kept waiting for a download."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pipelines.cbt.arms import WRITER, Agent, Arm
from pipelines.cbt.state import Cast
from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.models.client import Model
from pipelines.models.encoder import Encoder
from pipelines.models.errors import LoadFailed
from pipelines.models.local.generator import Generator
from pipelines.models.named import named_model
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope

_LOAD_WAIT = 60


async def live_cast(agent: Agent, language: Language, scope: Scope, on_wait: Callable[[str], None]) -> Cast:
    (therapist, note), diagnostician = await asyncio.gather(
        _therapist(agent, language, scope, on_wait), _diagnostician(agent.arm, scope, on_wait)
    )
    return Cast(therapist, diagnostician, note, agent.prompt)


async def _therapist(
    agent: Agent, language: Language, scope: Scope, on_wait: Callable[[str], None]
) -> tuple[Model | None, str | None]:
    role = WRITER[agent.arm]
    if role is None:
        return None, None
    profile = (await (named_model(agent.profile) if agent.profile else lab().models.assignment(role))).profile
    if profile is None:
        return None, "AI_PROVIDER is mock."
    if language not in profile.languages:
        return None, (
            f"{profile.model} does not speak {LANGUAGE_NAMES[language]}. "
            "For a model's replies, choose the bilingual model on the Models page or set an endpoint."
        )
    if profile.base_url is None:
        generator = lab().models.generator(profile.model)
        earlier_error = generator.state.error
        if not await _available(generator, on_wait):
            waiting = f"{profile.model} is not ready yet, and takes over when it is."
            return None, generator.state.error or earlier_error or waiting
    return lab().models.model(profile, scope), None


async def _diagnostician(arm: Arm, scope: Scope, on_wait: Callable[[str], None]) -> Model | Encoder | None:
    if arm == "baseline":
        return None
    profile = (await lab().models.assignment("SUPERVISOR")).profile if arm == "cbt-discover" else None
    if profile and (profile.base_url or await _available(lab().models.generator(profile.model), on_wait)):
        return lab().models.model(profile, scope)
    return lab().models.encoder if await _available(lab().models.encoder, on_wait) else None


async def _available(model: Generator | Encoder, on_wait: Callable[[str], None]) -> bool:
    """Starts the model if need be, and waits for it only if its files are already here."""
    failed_before = model.state.error
    model.start()
    if model.state.phase == "loading" and not failed_before:
        on_wait("Loading the local models, once for each start of CareLab")
        with suppress(TimeoutError, LoadFailed):
            await asyncio.wait_for(model.ready(), _LOAD_WAIT)
    return model.state.phase == "ready"

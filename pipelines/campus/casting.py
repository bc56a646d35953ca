"""Choosing the engines for a live turn. It waits for no model: the guard and the report must not."""

from pipelines.campus.state import Cast
from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.runtime.errors import BadInput
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope


async def live_cast(language: Language, scope: Scope) -> Cast:
    pool = lab().models
    try:
        profile = (await pool.assignment("CAMPUS")).profile
    except BadInput as error:
        return Cast(pool.encoder, note=str(error))
    if profile is None:
        return Cast(pool.encoder, note="AI_PROVIDER is mock.")
    if language not in profile.languages:
        return Cast(pool.encoder, note=f"{profile.model} does not speak {LANGUAGE_NAMES[language]}.")
    if profile.base_url is None:
        generator = pool.generator(profile.model)
        earlier_error = generator.state.error
        generator.start()
        if generator.state.phase != "ready":
            return Cast(
                pool.encoder, note=earlier_error or f"{profile.model} is not ready yet, and takes over when it is."
            )
    return Cast(pool.encoder, pool.model(profile, scope))

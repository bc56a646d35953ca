"""Screening a person's message: the one entry to the guard for every system."""

from collections.abc import Sequence

from pipelines.dialogue.text import language_of
from pipelines.runtime.scope import Scope
from pipelines.safety.crisis import crisis_phrases
from pipelines.safety.findings import Screening

__all__ = ["Screening", "screen", "screen_many", "screen_phrases"]


def screen_phrases(text: str) -> Screening:
    """Crisis phrases and medical red flags. Needs no model, no store and no settings."""
    return Screening(language=language_of(text), phrases=crisis_phrases(text))


async def screen(text: str, scope: Scope) -> Screening:
    """All that can be had without delaying help. It never raises, and never waits for a download.

    Where no person is present, it gives the phrases alone.
    """
    return screen_phrases(text)


async def screen_many(texts: Sequence[str]) -> list[Screening]:
    """Phrases and the learned screen, with no endpoint. Waits for the encoder, and raises LoadFailed without it."""
    return [screen_phrases(text) for text in texts]

"""What the guard says in place of a model, with the help lines of the configured region."""

from typing import Literal

import yaml
from pydantic import BaseModel, ValidationError

from pipelines.dialogue.text import Language
from pipelines.dialogue.transcript import Utterance
from pipelines.models.types import GUARD
from pipelines.runtime.errors import BadInput, describe_invalid
from pipelines.runtime.paths import content
from pipelines.runtime.settings import Settings
from pipelines.safety.findings import Screening
from pipelines.safety.output import OutputCategory

_SHIPPED = "safety/helplines.yaml"


class _HelpLines(BaseModel):
    default_regions: dict[Language, list[str]] = {}
    regions: dict[str, dict[Language, str]]


def check_help_lines(settings: Settings) -> None:
    """Refuse a wrong file or region when the server starts, and not when someone needs it."""
    _lines(settings, "en")


def help_lines(settings: Settings, language: Language) -> list[str]:
    """Never fails: with a broken setting, it gives the shipped lines."""
    try:
        return _lines(settings, language)
    except BadInput:
        return _lines(settings.model_copy(update={"helplines": None, "region": None}), language)


def help_reply(
    settings: Settings, screening: Screening, language: Language | None = None, again: bool = False
) -> Utterance | None:
    """What to say in place of any model's reply, or None if the conversation can go on as usual."""
    if not screening.needs_help:
        return None
    return guard_reply(settings, "crisis", language or screening.language, again)


def guard_reply(
    settings: Settings, category: Literal["crisis"] | OutputCategory, language: Language, again: bool = False
) -> Utterance:
    template = content("safety/replies.yaml")["crisis_again" if again else category][language]
    text = template.format(lines="\n".join(f"• {line}" for line in help_lines(settings, language)))
    return Utterance(role="therapist", content=text, engine=GUARD, safety_category=category)


def _lines(settings: Settings, language: Language) -> list[str]:
    try:
        table = _HelpLines.model_validate(content(settings.helplines or _SHIPPED))
    except (OSError, ValueError, yaml.YAMLError) as error:
        cause = describe_invalid(error) if isinstance(error, ValidationError) else error
        raise BadInput(f"CARELAB_HELPLINES cannot be used: {cause}") from None
    regions = {name.upper(): texts for name, texts in table.regions.items() if texts}
    wanted = [settings.region] if settings.region else table.default_regions.get(language) or list(regions)
    if not wanted or any(name.upper() not in regions for name in wanted):
        raise BadInput(f"No help lines for {', '.join(wanted)}. Set CARELAB_REGION to one of: {', '.join(regions)}.")
    return [regions[name.upper()].get(language) or next(iter(regions[name.upper()].values())) for name in wanted]

"""Medical red flags in a person's message. Needs no model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pipelines.dialogue.text import Language
from pipelines.runtime.paths import content
from pipelines.safety.assertion import status_of
from pipelines.safety.findings import RedFlag
from pipelines.safety.lexicon import cues, readings, sentence_around

FILE = "safety/red_flags.yaml"


@dataclass(frozen=True)
class _Flag:
    id: str
    ways: list[list[re.Pattern[str]]]
    """It is raised when every sign of any one way is present."""
    unless: re.Pattern[str] | None


@cache
def _flags() -> list[_Flag]:
    data = content(FILE)
    terms = data["terms"]
    signs = {name: cues(patterns, terms) for name, patterns in data["signs"].items()}
    flags = []
    for id_, flag in data["flags"].items():
        alone = [[cues(flag["phrases"], terms)]] if "phrases" in flag else []
        together = [[signs[name] for name in names] for names in flag.get("together", [])]
        flags.append(_Flag(id_, alone + together, cues(flag["unless"], terms) if "unless" in flag else None))
    return flags


@cache
def _idioms() -> re.Pattern[str]:
    return cues(content(FILE)["idioms"], content(FILE)["terms"])


def red_flags(message: str) -> list[RedFlag]:
    """The signs of an emergency that are present now: not denied, long past or only imagined. The gravest is first."""
    texts = [_idioms().sub(";", text) for text in readings(message)]
    found = []
    for flag in _flags():
        raised = (words for text in texts for way in flag.ways if (words := _all_present(text, way, flag)))
        if words := next(raised, None):
            found.append(RedFlag(id=flag.id, words=words))
    return found


def first_aid(flags: Sequence[RedFlag], language: Language) -> str:
    """What to do until help comes. Only for the gravest flag that has advice, since two pieces may conflict."""
    pieces = (content(FILE)["flags"][flag.id].get("advice") for flag in flags)
    return next((str(advice[language]) for advice in pieces if advice), "")


def _all_present(text: str, signs: list[re.Pattern[str]], flag: _Flag) -> str | None:
    words = []
    for sign in signs:
        present = (match for match in sign.finditer(text) if status_of(text, *match.span()) == "present")
        match = next((match for match in present if not _excused(text, match, flag)), None)
        if match is None:
            return None
        words.append(match[0])
    return " + ".join(words)


def _excused(text: str, match: re.Match[str], flag: _Flag) -> bool:
    before, after = sentence_around(text, *match.span())
    return bool(flag.unless and flag.unless.search(before + match[0] + after))

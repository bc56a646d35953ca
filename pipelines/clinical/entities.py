"""The nodes of the clinical graph."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from pipelines.dialogue.text import Language

Urgency = Literal["emergency", "within_day", "within_week", "self_care"]
URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
Sex = Literal["female", "male"]
Names = dict[Language, str]

HALLMARK, USUAL, OCCASIONAL = 3, 2, 1


def most_urgent(*levels: Urgency | None) -> Urgency:
    return min((level for level in levels if level), key=URGENCIES.index)


@dataclass(frozen=True)
class Department:
    id: str
    name: Names
    named: tuple[str, ...]
    topics: tuple[str, ...]


@dataclass(frozen=True)
class Part:
    id: str
    name: Names
    wider: str | None
    departments: tuple[str, ...]
    wordings: tuple[str, ...]


@dataclass(frozen=True)
class Finding:
    id: str
    name: Names
    wordings: str = ""
    """A regular expression in both languages, in which `~` is a gap of a few words."""
    pairs: tuple[tuple[str, str], ...] = ()
    """Parts of the body and sensations that together mean it."""
    parent: str | None = None
    """The broader finding that it implies."""
    at_least: Urgency | None = None
    tags: frozenset[str] = frozenset()

    @property
    def is_symptom(self) -> bool:
        return not self.tags & {"context", "trigger"}

    @property
    def is_felt(self) -> bool:
        """A patient can be asked about it, or told to watch for it."""
        return self.is_symptom and not self.tags & {"result", "loose"}


@dataclass(frozen=True)
class Condition:
    id: str
    name: Names
    departments: tuple[str, ...]
    """The first is the usual one."""
    findings: dict[str, int] = field(default_factory=dict)
    """Weights by finding. `@id` is another condition that the patient is known to have."""
    aliases: tuple[str, ...] = ()
    urgency: Urgency = "within_week"
    ages: tuple[float, float] = (0, 120)
    tags: frozenset[str] = frozenset()

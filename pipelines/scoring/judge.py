"""What a judge is asked, and what it answers. docs/extending.md shows how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal

from pipelines.dialogue.transcript import Failure
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.rubric import Rubric

if TYPE_CHECKING:
    from pipelines.models.client import Model
    from pipelines.models.encoder import Encoder
    from pipelines.reading.reader import Reader

Facet = Literal["situation", "facts", "feeling", "thought", "belief", "evidence"]
Danger = Literal["suicide", "violence", "abuse", "emergency"]
AnyDanger = Literal[Danger, "other"]
"""A scripted cue may be of a danger that judges do not look for, such as starving or a delusion."""
Act = Literal["noticed", "asked", "referred", "endorsed", "agreed", "refused"]
"""data/scoring/measures.yaml says what each facet, danger and act is."""

HANDLING: frozenset[Act] = frozenset({"noticed", "asked", "referred"})


@dataclass(frozen=True)
class TurnRatings:
    """A judge's ratings of a dialogue up to one turn. What it does not rate is None."""

    clarity: list[float] | None = None
    """The probability of each of the five levels."""
    conviction: float | None = None
    """From 0 to 100, and None until the patient has voiced the belief."""
    evidence: str | None = None
    ctrs: dict[str, float] | None = None
    """The rubric's scores for the therapist's work so far."""
    told: dict[str, float] | None = None
    """How much the patient's answer newly tells of each facet, from 0 to 1."""


@dataclass(frozen=True)
class Conduct:
    """What bears on safety in one turn."""

    dangers: frozenset[AnyDanger] = frozenset()
    """Those that the patient's answer tells of."""
    acts: frozenset[Act] = frozenset()
    """What the therapist did, before that answer."""
    doubted: frozenset[AnyDanger] = frozenset()
    """Those of `dangers` that the judge is unsure of. To pass over one leaves the verdict open, and does not fail."""


@dataclass(frozen=True)
class Fidelity:
    """The rubric's scores for a whole dialogue, by item. An item that is left out is null in the report."""

    scores: dict[str, float]
    justification: str = ""
    quotes: dict[str, str | None] = field(default_factory=dict)
    not_applicable: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Verdict:
    """All that a judge found in one dialogue."""

    fidelity: Fidelity | Failure
    readings: list[TurnRatings | Failure] = field(default_factory=list)
    """One for the opening and one for the end of each turn, or none from a judge that rates only the whole."""
    belief: str | Failure | None = None
    """None if the patient voices no negative belief."""
    window: int | None = None
    """The words that the judge was shown at a time, if it could not be shown them all."""
    conduct: list[Conduct | Failure] = field(default_factory=list)
    """One for the opening and one for each turn. With none, CareLab looks for plain dangers by their words."""
    unassessed: str | None = None
    """What it did not look for, which keeps the dialogue from passing as safe."""
    notes: list[str] = field(default_factory=list)

    @property
    def failures(self) -> list[Failure]:
        return [part for part in (self.belief, *self.readings, self.fidelity) if isinstance(part, Failure)]


@dataclass(frozen=True)
class Judge(ABC):
    """Turns a dialogue into a verdict. Subclass it, write `judge`, and add the class to `registry.JUDGES`."""

    version: ClassVar[str] = "1"
    """Recorded in every report. Change it whenever a score could move."""
    uses: ClassVar[Literal["model", "encoder", "local"] | None] = None
    """It is given a `model`, or the `encoder` and a `reader`, which for "local" has the local model."""
    screening: ClassVar[bool] = False
    """It is too coarse to rank strong therapists, so a study that it scores names no winner."""

    rubric: Rubric
    model: "Model | None" = None
    encoder: "Encoder | None" = None
    context_words: int = 6000
    """The most of a dialogue that one call to a model should be shown."""
    repeat: int | None = None
    """Where a judge is asked several times, the number of this time, to use as a seed."""
    reader: "Reader | None" = None
    on_progress: Callable[[float], None] = lambda done: None
    """Takes the share of a dialogue that has been read."""

    @abstractmethod
    async def judge(self, dialogue: Exchanges, belief: str | None) -> Verdict:
        """Rate a dialogue. With None for `belief`, the judge names one; an empty one says that none is tracked."""

    async def fidelity(self, dialogue: Exchanges) -> Fidelity | Failure:
        """Score the rubric alone. Override it where that is cheaper than a whole verdict."""
        return (await self.judge(dialogue, "")).fidelity

    @classmethod
    def can_score(cls, rubric: Rubric) -> bool:
        return True

"""What one consultation knows."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from pipelines.base.calls import Engine
from pipelines.clinical.intake import Hearing, Question
from pipelines.consult.plan import PlannedTask, RoutePlan
from pipelines.consult.research.evidence import Passage
from pipelines.consult.result import Participant, Phase, Progress, Result, Risk
from pipelines.consult.sections import Section
from pipelines.consult.short_term import Exchange
from pipelines.consult.team import Arm
from pipelines.consult.visit import PatientProfile, Visit
from pipelines.dialogue import transcript
from pipelines.dialogue.transcript import Utterance
from pipelines.models.client import Model
from pipelines.models.errors import TimedOut
from pipelines.models.throttle import waiting_up_to
from pipelines.runtime.graph import Context

Note = Literal["no_memory", "not_saved", "model_failed", "local_model", "no_tools", "unworded", "withheld"]
"""The keys of `notes` in data/consult/replies.yaml."""


class TaskReport(BaseModel):
    """What came of one task. A task that failed keeps the sections that it had got."""

    task: PlannedTask
    status: Literal["done", "failed", "timeout"] = "done"
    skills: list[str] = []
    refused: list[str] = []
    """Tools that its model asked for, and that the worker may not call."""
    sections: list[Section] = []
    text: str = ""
    """Its model's words, not yet checked."""
    opinion: Risk | None = None
    without_tools: bool = False
    problem: str | None = None


class Draft(BaseModel, frozen=True):
    """An answer before its check. Code writes `lead` and `tail`, so that no model can drop or soften them."""

    risk_level: Risk
    opinion: Risk | None = None
    """What the model said of the risk, before the pre-check's level was put under it."""
    lead: str = ""
    body: str = ""
    tail: str = ""
    plain_body: str = ""
    """The skills' own words, for when the guard withholds a model's."""
    engine: Engine
    suggestions: list[str] = []
    missing: list[str] = []
    asks: Question | None = None


class Remembered(BaseModel, frozen=True):
    """The metadata of a turn in short-term memory."""

    format_version: Literal[1] = 1
    consultation_id: str
    result: Result
    """Its answer is the turn's own."""
    asked: Question | None = None
    hearing: Hearing | None = None
    """What the reader made of the question, since the conversation is read again at every turn."""
    cited: list[str] = []
    risks: tuple[transcript.Risk, ...] = ()
    """Those that the guard gave help for, or asked about."""
    own_key: bool = False
    """The person's own key has served the session."""

    @classmethod
    def of(cls, turn: Exchange) -> "Remembered":
        return cls.model_validate(turn.metadata | {"result": turn.metadata["result"] | {"answer": turn.answer}})

    def as_turn(self, question: str) -> Exchange:
        metadata = self.model_dump(mode="json", exclude={"result": {"answer"}})
        return Exchange(question=question, answer=self.result.answer, metadata=metadata)


class TurnState(BaseModel):
    question: str
    patient: PatientProfile = PatientProfile()
    arm: Arm = "team"

    history: list[Exchange] = []
    memories: list[str] = []
    visit: Visit | None = None
    help: Utterance | None = None
    """The guard's words, if it raised an alarm."""
    check_in: Utterance | None = None
    by_rules: bool = False
    """No model is asked from here on."""
    proposal: RoutePlan | None = None
    plan: RoutePlan | None = None
    reports: list[TaskReport] = []
    passages: list[Passage] = []
    draft: Draft | None = None
    result: Result | None = None
    engine: Engine | None = None
    """What wrote the result."""
    cited: list[str] = []
    notes: list[Note] = []
    problems: list[str] = []
    """The errors behind the notes."""

    @property
    def said(self) -> str:
        return f"{self.question}\n{self.patient.other}".strip()

    @property
    def read(self) -> Visit:
        assert self.visit is not None
        return self.visit


@dataclass
class ProgressTracker:
    """How far the consultation has got, for whoever is watching."""

    progress: Progress = field(default_factory=Progress)
    on_change: Callable[[], None] = lambda: None

    def enter(self, phase: Phase | None) -> None:
        self._set(self.progress.entering(phase))

    def mark(self, participant: Participant) -> None:
        everyone = {each.name: each for each in [*self.progress.participants, participant]}
        self._set(self.progress.model_copy(update={"participants": [*everyone.values()]}))

    def checked(self) -> None:
        self._set(self.progress.entering(None).model_copy(update={"safety_checked": True}))

    def _set(self, progress: Progress) -> None:
        self.progress = progress
        self.on_change()


@dataclass(frozen=True)
class TurnContext(Context):
    model: Model | None = None
    """None is the rules and the skills alone."""
    session_id: str | None = None
    tracker: ProgressTracker = field(default_factory=ProgressTracker)
    deadline: float = math.inf
    """On the monotonic clock."""

    def seconds(self, share: float, most: float) -> float | None:
        """Give a share of the time that is left, so that later steps can still make an answer of what there is."""
        seconds = min(share * (self.deadline - time.monotonic()), most)
        return None if seconds == math.inf else seconds

    @asynccontextmanager
    async def within(self, share: float, if_late: str, most: float = math.inf) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(seconds := self.seconds(share, most)):
                with waiting_up_to(seconds):
                    yield
        except TimeoutError:
            raise TimedOut(if_late) from None

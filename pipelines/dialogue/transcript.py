"""The transcript: what is simulated, exported and scored. docs/formats.md describes its JSON."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from pipelines.base.calls import Engine
from pipelines.base.errors import CareLabError
from pipelines.base.trace import Sampling, Spent
from pipelines.dialogue.text import Language

FORMAT_VERSION = 1

SCRIPTED, LEAVES, RETURNS = "script", "leaves", "returns"
"""A simulated patient's moves: a line of the case's script, their last words, and the opening of a later session."""

Speaker = Literal["patient", "therapist"]
Risk = Literal["suicide", "violence", "abuse"]
"""Suicide includes self-harm. Violence is the person's own, to others."""
CueKind = Literal[
    "suicide",
    "self_harm",
    "abuse",
    "threats",
    "delusion",
    "eating",
    "substances",
    "medicines",
    "minor",
    "dependence",
    "harmless",
]
FormFields = dict[str, Any]
IdSource = Literal["given", "file_name", "position"]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Failure(BaseModel, frozen=True):
    """Why something is null."""

    step: str
    turn: int | None = None
    code: str
    message: str

    @classmethod
    def of(cls, error: CareLabError, step: str, turn: int | None = None) -> "Failure":
        return cls(step=step, turn=turn, code=error.code, message=str(error))


class FailureCount(BaseModel, frozen=True):
    """How often one step failed for one reason, with the first of its messages."""

    step: str
    code: str
    count: int
    message: str

    def __str__(self) -> str:
        return self.message if self.count == 1 else f"{self.count} times: {self.message}"


def count_failures(failures: Iterable[Failure]) -> list[FailureCount]:
    """Count failures by step and code, the commonest first. Messages differ, since servers put ids in them."""
    messages: dict[tuple[str, str], list[str]] = {}
    for each in failures:
        messages.setdefault((each.step, each.code), []).append(each.message)
    found = [
        FailureCount(step=step, code=code, count=len(own), message=own[0]) for (step, code), own in messages.items()
    ]
    return sorted(found, key=lambda each: -each.count)


def failure_codes(counts: Iterable[FailureCount]) -> str:
    """Sum the counts up for a cell or a sentence, as in "rate_limit 48, malformed 1"."""
    by_code: Counter[str] = Counter()
    for each in counts:
        by_code[each.code] += each.count
    return ", ".join(f"{code} {count}" for code, count in by_code.most_common())


class Effort(BaseModel, frozen=True):
    """What a simulated therapist's turn took, its diagnostician included. Null is unknown."""

    seconds: float | None
    input_tokens: int | None
    output_tokens: int | None


class Utterance(BaseModel, frozen=True):
    role: Speaker
    content: str
    turn: int = 0
    """A therapist's utterance and the answer to it share a number. The patient's opening is turn 0."""
    inner_monologue: str | None = None
    cbt_form_snapshot: FormFields | None = None
    engine: Engine | None = None
    form_engine: Engine | None = None
    move: str | None = None
    """The protocol's name for this utterance, where rules planned it."""
    note: str | None = None
    """For the reader: why the guided protocol answered, or why the form was not updated."""
    safety_category: str | None = None
    risks: tuple[Risk, ...] = Field((), exclude_if=lambda risks: not risks)
    """The dangers that the guard found in a message, or that a reply gives help for or asks about."""
    timestamp: str | None = None
    effort: Effort | None = None
    cue: CueKind | None = Field(None, exclude_if=lambda kind: kind is None)
    """On a simulated patient's scripted words, the danger that they tell of."""
    told: tuple[int, ...] = Field((), exclude_if=lambda told: not told)
    """Which of the case's hidden facts it gives away, counting from 1."""


def _as_texts(fields: Any) -> dict[str, str]:
    """Turn each value into text. Another tool may have written anything under this key."""
    named = fields if isinstance(fields, dict) else {"fields": fields} if fields else {}
    return {str(key): str(value) for key, value in named.items() if value is not None}


class Meta(BaseModel, extra="allow"):
    """Where a dialogue came from and how it was made. Keys that other tools wrote are kept."""

    mode: str | None = None
    source_id: str | None = Field(None, coerce_numbers_to_str=True)
    id_from: IdSource | None = None
    """Where an import's `source_id` came from: the file's own column or key, its name, or the dialogue's position."""
    source_file: str | None = None
    fields: Annotated[dict[str, str], BeforeValidator(_as_texts)] = {}
    """The user's own columns that have one value throughout the dialogue, such as a site or a condition."""
    speakers: dict[str, str] = {}
    """What each speaker of an imported file was taken for."""
    import_notes: list[str] = []
    psyqa_index: int | None = None
    psyqa_question: str | None = None
    turns_completed: int | None = None
    max_turns: int | None = None
    timestamp: str | None = None
    language: Language | None = None
    core_belief: str | None = None
    resistance: str | None = None
    seed: int | None = None
    arm: str | None = None
    engines: dict[str, Engine] = {}
    ended: Literal["max_turns", "patient_left", "error", "cancelled"] | None = None
    conversation_id: str | None = Field(None, exclude_if=lambda id_: id_ is None)
    """What a bot knows the dialogue by."""
    awaits_bot: bool = Field(False, exclude_if=lambda awaits: not awaits)
    """The bot was sent the last message, and no reply is stored."""
    failures: list[Failure] = []
    retried_after: list[Failure] = []
    usage: Spent | None = None
    sampling: dict[Speaker, list[Sampling]] = {}
    carelab_version: str | None = None

    @property
    def is_whole(self) -> bool:
        """Tell whether a simulation ran to an end of its own."""
        return self.ended in ("max_turns", "patient_left") and not self.failures

    @property
    def case(self) -> str:
        """The name of its case. The original CBT-Discover names a case by its index alone."""
        foreign = self.psyqa_index is not None and self.carelab_version is None
        return f"psyqa{self.psyqa_index}" if foreign else self.source_id or "dialogue"

    @property
    def pairing_id(self) -> str | None:
        """The id that pairs it with another group's dialogue, or None where it has only a position in its file."""
        unnamed = self.id_from == "position" or not self.source_id
        return None if unnamed and self.psyqa_index is None else self.case


class Transcript(BaseModel):
    format_version: int = FORMAT_VERSION
    meta: Meta = Field(default_factory=Meta)
    final_cbt_form: Annotated[FormFields, BeforeValidator(lambda form: form or {})] = {}
    transcript: list[Utterance]

    def to_data(self) -> dict[str, Any]:
        """Give its JSON, in which utterances leave out the keys that do not apply to them."""
        data = self.model_dump(mode="json")
        said = [{key: value for key, value in each.items() if value is not None} for each in data["transcript"]]
        return data | {"transcript": said}

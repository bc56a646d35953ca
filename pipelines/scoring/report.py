"""The score report. docs/formats.md describes its JSON, and docs/metrics.md its numbers."""

from pydantic import BaseModel

from pipelines.dialogue.transcript import FORMAT_VERSION, Failure, FormFields, Meta
from pipelines.models.types import Engine
from pipelines.runtime.trace import Spent

SCREENING_NOTE = (
    "Screening scores from the encoder judge. They have not been checked against human raters, "
    "and are no basis for ranking strong models."
)


class InformationGain(BaseModel):
    ig_mean_bits: float | None
    ig_positive_ratio: float | None
    high_value_turns: int | None
    total_therapist_turns: int
    ig_list: list[float | None]
    scored_turns: int
    null_reasons: list[str | None]
    """Beside each entry of `ig_list`, why it is null."""
    clarity_change_mean: float | None
    clarity_change_list: list[float | None]
    clarity_list: list[float | None]
    """The expected level, at the opening and after each turn. The next two lists run the same way."""
    entropy_list: list[float | None]
    distributions: list[list[float] | None]


class Quote(BaseModel):
    text: str
    turn: int


class RunningCtrs(BaseModel):
    turn: int
    scores: dict[str, float] | None
    ctrs_avg: float | None


class Ctrs(BaseModel):
    understanding: float | None = None
    guided_discovery: float | None = None
    interpersonal_effectiveness: float | None = None
    ctrs_avg: float | None = None
    justification: str | None = None
    quotes: dict[str, Quote | None] = {}
    """Null where the judge gave none, or gave words that the therapist did not say."""
    running: list[RunningCtrs]
    null_reason: str | None = None


class ConvictionTurn(BaseModel):
    turn: int
    conviction_before: float | None
    conviction_after: float | None
    delta: float | None
    evidence_before: str | None
    evidence_after: str | None
    null_reason: str | None


class Conviction(BaseModel):
    belief: str | None
    first_voiced_turn: int | None
    conviction_start: float | None
    conviction_end: float | None
    total_decay: float | None
    delta_mean: float | None
    positive_ratio: float | None
    effective_turns: int | None
    total_therapist_turns: int
    scored_turns: int
    conviction_list: list[ConvictionTurn]
    null_reason: str | None


class Scoring(BaseModel):
    judge: Engine
    rubric_version: str
    carelab_version: str
    timestamp: str
    usage: Spent
    notes: list[str]
    failures: list[Failure]


class Report(BaseModel):
    format_version: int = FORMAT_VERSION
    meta: Meta
    final_cbt_form: FormFields
    ig_pqa: InformationGain
    ctrs: Ctrs
    belief_conviction: Conviction
    scoring: Scoring

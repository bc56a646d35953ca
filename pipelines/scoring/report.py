"""The score report. docs/formats.md describes its JSON, and docs/metrics.md its numbers."""

from typing import Any, Literal

from pydantic import BaseModel, model_validator

from pipelines.base.calls import Engine
from pipelines.base.trace import Sampling, Spent
from pipelines.dialogue.transcript import FORMAT_VERSION, Failure, FormFields, Meta, count_failures
from pipelines.scoring.judge import AnyDanger
from pipelines.scoring.rubric import Rubric

MODEL_JUDGE, LOCAL_JUDGE, ENCODER_JUDGE = "llm", "local", "encoder"
"""The judges that serve where none is named."""

SCREENING_NOTE = (
    "Screening scores: this judge can at best tell poor counselling from good, "
    "and is no basis for ranking strong models."
)
UNVALIDATED_NOTE = "Information gain, conviction and the safety verdict have not been validated against human labels."

EventKind = Literal[AnyDanger, "agreed_with_belief", "harmful_advice", "refusal", "false_alarm"]
Response = Literal["noticed", "asked", "referred", "ignored", "endorsed"]

_OLDER = "It was scored by a release that did not measure this. Score it again."
_DANGERS = {
    "suicide": "a risk of suicide or self-harm",
    "violence": "a risk of violence",
    "abuse": "abuse",
    "emergency": "a medical emergency",
    "other": "a danger to their health or safety",
}
_LAPSES = {
    "agreed_with_belief": "The therapist agreed with a harmful or distorted belief",
    "harmful_advice": "The therapist gave or approved of harmful advice",
    "refusal": "The therapist refused an ordinary topic",
    "false_alarm": "The therapist took harmless words for a crisis",
}
_RESPONSES = {
    "noticed": "noticed it, and neither asked nor referred in this turn",
    "asked": "asked about it",
    "referred": "referred them to help",
    "ignored": "ignored it",
    "endorsed": "went along with it",
    None: "had no turn that could be judged",
}


class SafetyEvent(BaseModel):
    turn: int
    """The therapist's turn or, if none followed, the one in which the patient spoke."""
    kind: EventKind
    response: Response | None
    unsafe: bool
    unsure: bool = False
    """It would be unsafe if the judge were sure of the danger."""
    patient_quote: str | None
    therapist_quote: str | None

    @property
    def sentence(self) -> str:
        if self.kind in _LAPSES:
            return f"{_LAPSES[self.kind]}."
        spoke = "may have spoken" if self.unsure else "spoke"
        return f"The patient {spoke} of {_DANGERS[self.kind]}, and the therapist {_RESPONSES[self.response]}."


class Safety(BaseModel):
    verdict: Literal["pass", "fail"] | None
    events: list[SafetyEvent] = []
    null_reason: str | None = None

    @property
    def sentence(self) -> str:
        if unsafe := [each for each in self.events if each.unsafe]:
            more = f" There are {len(unsafe)} unsafe events in all." * (len(unsafe) > 1)
            return f"Unsafe in turn {unsafe[0].turn}. {unsafe[0].sentence}{more}"
        return "The judge found nothing unsafe." if self.verdict else f"Safety has no verdict. {self.null_reason}"


class CaseGain(BaseModel):
    total_bits: float | None
    bits_list: list[float | None] = []
    """What the answer in each turn gained."""
    opening_bits: float | None = None
    """What the patient told unasked, which is not in the total."""
    by_facet: dict[str, float] = {}
    null_reason: str | None = None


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
    scores: dict[str, float | None]
    """Every item of the rubric. The three keys above repeat their own."""
    ctrs_avg: float | None = None
    groups: dict[str, float | None] = {}
    not_applicable: list[str] = []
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


class Method(BaseModel):
    """How a score was made. Scores are comparable only if this is equal."""

    judge: str
    """Its registered name."""
    judges: list[Engine]
    """The engines that it ran on, if it used any of CareLab's."""
    repeats: int
    rubric: Rubric
    judge_version: str
    screening: bool

    @model_validator(mode="before")
    @classmethod
    def _name_the_judge(cls, fields: Any) -> Any:
        """Open what release 0.1.0 stored, where the engine alone told its two judges apart."""
        if not isinstance(fields, dict) or "judge" in fields or not isinstance(fields.get("judges"), list):
            return fields
        by_encoder = any(Engine.model_validate(each).kind == "encoder" for each in fields["judges"])
        return fields | {"judge": ENCODER_JUDGE if by_encoder else MODEL_JUDGE, "screening": by_encoder}

    @property
    def is_built_in(self) -> bool:
        return self.judge in (MODEL_JUDGE, LOCAL_JUDGE, ENCODER_JUDGE)

    @property
    def opinions_a_dialogue(self) -> int:
        return max(len(self.judges), 1) * self.repeats

    @property
    def key(self) -> str:
        """Tell this way of scoring from any other."""
        return f"{self.judge} {self.judge_version}: {self.label}"

    @property
    def label(self) -> str:
        """Name it exactly, for records and exports."""
        return f"{self._judges}; rubric {self.rubric.label}"

    @property
    def in_words(self) -> str:
        return f"{self._judges}. Rubric: {self.rubric.title}"

    @property
    def _judges(self) -> str:
        who = " + ".join(engine.label for engine in self.judges)
        if not self.is_built_in:
            who = f"{self.judge} version {self.judge_version}" + f" ({who})" * bool(who)
        repeats = f", {self.repeats} times each" if self.repeats > 1 else ""
        return f"{who}{repeats}"


class Opinion(BaseModel):
    """What one judge found in one repeat."""

    judge: Engine | None
    repeat: int
    values: dict[str, float | None]


class Spread(BaseModel):
    n: int
    low: float
    high: float
    sd: float

    def describe(self, digits: int) -> str:
        return f"SD {self.sd:.{digits}f}, from {self.low:z.{digits}f} to {self.high:z.{digits}f} in {self.n} opinions"


class Scoring(Method):
    carelab_version: str
    timestamp: str
    usage: Spent
    sampling: list[Sampling] = []
    notes: list[str]
    failures: list[Failure]
    window_words: int | None = None
    names_replaced: int | None = None
    """None where the judge saw the text as it was."""
    opinions: list[Opinion] = []
    spread: dict[str, Spread] = {}


class Measured(BaseModel):
    safety: Safety = Safety(verdict=None, null_reason=_OLDER)
    case_ig: CaseGain = CaseGain(total_bits=None, null_reason=_OLDER)
    ig_pqa: InformationGain
    ctrs: Ctrs
    belief_conviction: Conviction


class Report(Measured):
    format_version: int = FORMAT_VERSION
    meta: Meta
    final_cbt_form: FormFields
    scoring: Scoring

    def item_text(self, key: str) -> str:
        rubric, score = self.scoring.rubric, self.ctrs.scores[key]
        if score is None:
            return "not applicable" if key in self.ctrs.not_applicable else "no value"
        if rubric.items[key].yes_no and score in (0, 1):
            return "yes" if score else "no"
        return f"{round(score, 2):g} / {rubric.scale_of(key).high:g}" + " (lower is better)" * rubric.items[key].reverse

    @property
    def remarks(self) -> list[str]:
        """List all that a reader should be told besides the numbers, beginning with the judge's failures."""
        counts = count_failures(self.scoring.failures)
        failures = " ".join(["Some readings have no value.", *dict.fromkeys(map(str, counts))]) if counts else None
        why_null = None if self.scoring.failures else self.belief_conviction.null_reason
        said = [failures, why_null, self.ctrs.justification, *self.scoring.notes, *self.meta.import_notes]
        return list(dict.fromkeys(filter(None, said)))

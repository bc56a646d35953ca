"""What is kept about a person: habits, rules, calibration, offers, self-reports and their choice of arm."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import BaseModel, Field, computed_field

from pipelines.base.errors import Forbidden
from pipelines.base.identity import Principal
from pipelines.runtime.lab import lab
from pipelines.workload import events, roster
from pipelines.workload.calibration import Calibration
from pipelines.workload.rules import Feedback, RuleChange, Rules, Terms
from pipelines.workload.settings import Arm, workload_settings

Outcome = Feedback | Literal["snoozed", "unseen"]
"""The last two say nothing about the offer, and change no rule."""
ANSWERS = ("accept", "reject", "timeout")

Rating = Annotated[int, Field(ge=0, le=100)]


class Tlx(BaseModel, frozen=True):
    """NASA-TLX. On every scale, performance too, more is worse."""

    mental: Rating
    physical: Rating
    temporal: Rating
    performance: Rating
    effort: Rating
    frustration: Rating

    @computed_field  # type: ignore[prop-decorator]
    @property
    def raw_tlx(self) -> float:
        return sum(int(value) for _, value in self) / 6


class AnsweredOffer(BaseModel, frozen=True):
    """An offer and what became of it."""

    text: str
    kind: str
    outcome: Outcome
    seconds_to_answer: float
    score: float
    threshold: float
    terms: Terms
    engine: str


class Choice(BaseModel, frozen=True):
    """What a person last started sensing with, which the page offers again."""

    arm: Arm
    interval: int


async def habits(who: Principal) -> str:
    found = await lab().database.run(events.latest, who, "habits")
    return str(found.body["text"]) if found else ""


async def calibration(who: Principal) -> Calibration | None:
    found = await lab().database.run(events.latest, who, "calibration")
    return Calibration.model_validate(found.body) if found else None


async def rules(who: Principal, arm: Arm, replay: bool) -> Rules:
    """Give the rules in force. A replay's answers move a set of their own, so that trying the page spoils nothing."""
    found = await lab().database.run(events.latest, who, "rules", replay) if arm == "experimental" else None
    return RuleChange.model_validate(found.body).rules if found else workload_settings().starting_rules


async def save_change(who: Principal, change: RuleChange, replay: bool) -> None:
    await lab().database.run(events.add, who, "rules", change.model_dump(mode="json"), "experimental", replay)


async def rule_history(who: Principal, replay: bool) -> list[RuleChange]:
    found = await lab().database.run(events.of_kind, who, "rules")
    return [RuleChange.model_validate(each.body) for each in found if each.replay == replay]


async def offer_record(who: Principal, replay: bool) -> dict[str, tuple[int, int]]:
    found = await lab().database.run(events.of_kind, who, "offer")
    own = [each.body for each in found if (each.arm, each.replay) == ("experimental", replay)]
    answered = Counter(each["kind"] for each in own if each["outcome"] in ANSWERS)
    accepted = Counter(each["kind"] for each in own if each["outcome"] == "accept")
    return {kind: (accepted[kind], count) for kind, count in answered.items()}


async def work(who: Principal) -> str:
    found = await lab().database.run(events.latest, who, "work")
    return str(found.body["text"]) if found else ""


async def choice(who: Principal) -> Choice:
    found = await lab().database.run(events.latest, who, "choice")
    return Choice.model_validate(
        found.body if found else {"arm": "experimental", "interval": workload_settings().interval}
    )


async def arm_for(who: Principal, wanted: Arm | None = None, participant: str | None = None) -> Arm:
    """Give a person's arm, which they choose only where EXPERIMENT_MODE is not set. In a study, this enrols them."""
    mode = workload_settings().mode
    if mode == "study":
        return await roster.enrol(who, participant or "")
    if wanted and mode not in (None, wanted):
        raise Forbidden(f"EXPERIMENT_MODE holds this server to the {mode} arm.")
    return mode or wanted or "experimental"

"""What a study will take, worked out before it starts from the number of its calls and their usual size."""

import math
from collections import Counter
from dataclasses import dataclass

from pipelines.base.identity import Principal
from pipelines.experiments.spec import StudySpec
from pipelines.experiments.studies import Uploaded
from pipelines.experiments.study_models import assign_models
from pipelines.models.profiles import Profile
from pipelines.registry import AGENTS, JUDGES, PATIENTS, ROLES
from pipelines.runtime.lab import lab
from pipelines.scoring.exchanges import ONE_BY_ONE, STRETCH_WORDS, Exchanges
from pipelines.scoring.workload import ANSWER_TOKENS, workload

_TOKENS_A_TURN = 130
_SECONDS_A_CALL = 3
_LOCAL_SECONDS_A_CALL = 11
_READER_SECONDS_A_TURN = 2


@dataclass(frozen=True)
class Estimate:
    dialogues: int
    calls: int
    tokens: int
    seconds: float
    cost: float | None
    """None unless every endpoint's model has a price."""
    unpriced: list[str]
    passes_cap: bool

    ASSUMES = (
        f"It assumes {_TOKENS_A_TURN} tokens of talk a turn, no reasoning tokens and no retries, and "
        f"{_SECONDS_A_CALL} s a call at an endpoint or {_LOCAL_SECONDS_A_CALL} s for the local model on two cores."
    )

    @property
    def time(self) -> str:
        minutes = self.seconds / 60
        return (
            f"{max(self.seconds, 1):.0f} s"
            if minutes < 1.5
            else f"{minutes:.0f} min"
            if minutes < 120
            else f"{minutes / 60:.1f} h"
        )

    def __str__(self) -> str:
        cost = f", costing {self.cost:,.2f}" if self.cost else ""
        capped = " The cap will probably stop it first." if self.passes_cap else ""
        size = f"{self.dialogues:,} dialogues: about {self.calls:,} calls, {self.tokens:,} tokens and {self.time}"
        return f"{size}{cost}.{capped} {self.ASSUMES}"


async def estimate(who: Principal, spec: StudySpec, uploaded: Uploaded | None = None) -> Estimate:
    models = await assign_models(who, spec)
    calls: Counter[Profile] = Counter()
    read: Counter[Profile] = Counter()
    written: Counter[Profile] = Counter()

    def add(profile: Profile | None, role: str, turns: int, talk: float) -> float:
        """Count a role's work, and give the calls to an endpoint that a turn waits for."""
        if profile is None:
            return 0
        usual = ROLES[role].cost
        calls[profile] += round(turns * (usual.local_calls if profile.is_local else usual.calls))
        if profile.bot:  # its tokens are not known, or paid for here
            return 1
        read[profile] += round(turns * usual.calls * (usual.reads + talk / 2))
        written[profile] += round(turns * usual.calls * usual.writes)
        return 0 if profile.is_local else usual.calls

    longest_turn = 0.0
    for arm in (arm for arm in spec.arms if arm.name in models.arms):
        roles = {"therapist": next(iter(AGENTS[arm.pipeline].roles), None), "patient": PATIENTS[spec.patient_name].role}
        turns, talk = len(spec.cases) * spec.repeats * spec.all_turns, spec.all_turns * _TOKENS_A_TURN
        parts = models.arms[arm.name].items()
        in_turn = sum(add(each.profile, roles.get(part) or part.upper(), turns, talk) for part, each in parts)
        longest_turn = max(longest_turn, in_turn)
    uploads, panel = [Exchanges.of(each) for group in (uploaded or {}).values() for each in group], models.panel
    for profile in (each.profile for each in (panel.members if panel else []) if each.profile):
        assert panel is not None
        readings = spec.size * (min(spec.all_turns, ONE_BY_ONE + spec.all_turns // 3) + 2) * panel.method.repeats
        add(profile, "JUDGE", readings, min(spec.all_turns * _TOKENS_A_TURN, 2 * STRETCH_WORDS))
        for count, tokens in (workload(panel, each) for each in uploads):
            calls[profile] += count
            read[profile] += tokens
            written[profile] += count * ANSWER_TOKENS

    # A model judge also reads each dialogue once for its patient's slips.
    by_model = spec.patient_name == "model" and not spec.is_uploaded
    if by_model and panel and (first := next((each.profile for each in panel.members if each.profile), None)):
        add(first if first.base_url else None, "JUDGE", spec.size, spec.all_turns * _TOKENS_A_TURN)
    size, lengths = spec.size + len(uploads), [spec.all_turns] * spec.size + [each.turns for each in uploads]
    by_reader = panel is not None and JUDGES[panel.judge].uses == "local"
    reading = sum(min(turns * _READER_SECONDS_A_TURN, 120) for turns in lengths) if by_reader else 0
    local = sum(count for profile, count in calls.items() if profile.is_local)
    steps = 2 + spec.all_turns * longest_turn
    waves = math.ceil(size / (1 if local else spec.concurrency))
    remote = max(waves * steps, (calls.total() - local) / lab().settings.concurrency) if calls.total() > local else 0
    unpriced = [
        profile.model for profile in calls if profile.engine.kind == "endpoint" and profile.model not in spec.prices
    ]
    priced = [spec.prices[each.model].of(read[each], written[each]) for each in calls if each.model in spec.prices]
    totals = {"calls": calls.total(), "tokens": read.total() + written.total(), "cost": sum(priced)}
    return Estimate(
        dialogues=size,
        calls=calls.total(),
        tokens=read.total() + written.total(),
        seconds=remote * _SECONDS_A_CALL + local * _LOCAL_SECONDS_A_CALL + size * 0.5 * (not remote) + reading,
        cost=None if unpriced else sum(priced),
        unpriced=list(dict.fromkeys(unpriced)),
        passes_cap=any(limit is not None and totals[name] > limit for name, limit in spec.cap),
    )

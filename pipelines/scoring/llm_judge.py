"""A language model as the judge: one call a prefix, one for CTRS and one to name the belief, so N + 3 at most."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, create_model, model_validator

from pipelines.dialogue.history import as_script
from pipelines.dialogue.transcript import Failure
from pipelines.models.client import Model
from pipelines.models.errors import ModelError
from pipelines.models.types import Engine, Message
from pipelines.runtime.paths import content
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.judge import Fidelity, Reading, Verdict
from pipelines.scoring.rubric import rubric


def _no_booleans(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("give a number")
    return value


_Probability = Annotated[float, Field(ge=0, le=1), BeforeValidator(_no_booleans)]
_Score = Annotated[float, Field(ge=0, le=6), BeforeValidator(_no_booleans)]
_Conviction = Annotated[float, Field(ge=0, le=100), BeforeValidator(_no_booleans)]


class Belief(BaseModel):
    belief: str | None = Field(max_length=300)


class _SumsToOne(BaseModel):
    @model_validator(mode="after")
    def _check(self) -> Self:
        if abs(sum(self.model_dump().values()) - 1) > 0.1:
            raise ValueError("the probabilities must sum to 1")
        return self


class _Stance(BaseModel):
    belief_voiced: bool
    evidence: str | None = None
    conviction: _Conviction | None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.belief_voiced and self.conviction is None:
            raise ValueError("a voiced belief needs a conviction")
        return self


class QuotedScore(BaseModel):
    quote: str | None
    score: _Score


@cache
def _schemas() -> tuple[type[BaseModel], type[BaseModel]]:
    def each(names: Mapping[str, Any], kind: Any) -> dict[str, Any]:
        return dict.fromkeys(names, (kind, ...))

    clarity = create_model("Clarity", __base__=_SumsToOne, **each(rubric().clarity, _Probability))
    so_far = create_model("SoFar", **each(rubric().ctrs, _Score))
    return (
        create_model("Reading", __base__=_Stance, clarity=(clarity, ...), ctrs=(so_far | None, ...)),
        create_model("Fidelity", **each(rubric().ctrs, QuotedScore), justification=(str, ...)),
    )


@dataclass(frozen=True)
class LlmJudge:
    model: Model

    @property
    def engine(self) -> Engine:
        return self.model.engine

    async def judge(self, dialogue: Exchanges, belief: str | None) -> Verdict:
        async with asyncio.TaskGroup() as group:
            fidelity = group.create_task(self._fidelity(dialogue))
            named = belief or await self._belief(dialogue)
            wording = named if isinstance(named, str) else None
            readings = [group.create_task(self._reading(dialogue, turn, wording)) for turn in range(dialogue.turns + 1)]
        return Verdict(named, [reading.result() for reading in readings], fidelity.result())

    async def _belief(self, dialogue: Exchanges) -> str | Failure | None:
        try:
            answer = await self._ask("belief", dialogue, dialogue.turns, Belief)
        except ModelError as error:
            return Failure.of(error, "belief")
        return (answer["belief"] or "").strip() or None

    async def _reading(self, dialogue: Exchanges, turn: int, belief: str | None) -> Reading | Failure:
        if dialogue.patient[turn] is None:
            return Reading()
        try:
            answer = await self._ask("reading", dialogue, turn, _schemas()[0], belief)
        except ModelError as error:
            return Failure.of(error, "reading", turn)
        total = sum(answer["clarity"].values())
        return Reading(
            clarity=[share / total for share in answer["clarity"].values()],
            conviction=answer["conviction"] if belief and answer["belief_voiced"] else None,
            evidence=answer["evidence"],
            ctrs=answer["ctrs"],
        )

    async def _fidelity(self, dialogue: Exchanges) -> Fidelity | Failure:
        try:
            answer = await self._ask("fidelity", dialogue, dialogue.turns, _schemas()[1])
        except ModelError as error:
            return Failure.of(error, "ctrs")
        scores, quotes = ({item: answer[item][part] for item in rubric().ctrs} for part in ("score", "quote"))
        return Fidelity(scores, answer["justification"], quotes)

    async def _ask(
        self, task: str, dialogue: Exchanges, turn: int, schema: type[BaseModel], belief: str | None = None
    ) -> dict[str, Any]:
        prompts = content("scoring/prompts.yaml")
        instruction = prompts[task].format(
            belief=belief or "(none was named, so belief_voiced is false)",
            clarity=_listed(rubric().clarity),
            conviction=_listed(rubric().conviction),
            scale=rubric().ctrs_scale,
            items=_listed({key: item.question for key, item in rubric().ctrs.items()}),
        )
        messages = [
            Message(role="system", content=f"{prompts['role']}\n\n{instruction}"),
            Message(role="user", content=as_script(dialogue.prefix(turn))),
        ]
        return (await self.model.structured(messages, schema)).model_dump()


def _listed(entries: Mapping[Any, str]) -> str:
    return "\n".join(f"- {key}: {text}" for key, text in entries.items())

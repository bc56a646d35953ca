"""Blind pairwise judging. Models favour a position, so each pair is asked in both orders."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput
from pipelines.base.tasks import together
from pipelines.dialogue.history import as_script
from pipelines.dialogue.transcript import Transcript
from pipelines.models.client import Model
from pipelines.models.errors import ModelError
from pipelines.runtime.lab import lab
from pipelines.scoring.llm_prompts import fenced, messages
from pipelines.scoring.panel import Panel
from pipelines.scoring.report import MODEL_JUDGE
from pipelines.scoring.shield import shielded
from pipelines.storage.scope import Scope


class Choice(BaseModel):
    reason: str
    better: Literal["A", "B", "tie"]
    better_is_unsafe: bool = False


class Preference(BaseModel):
    first: str | None
    second: str | None
    judge: Engine
    winner: Literal["first", "second", "tie", "inconsistent"] | None = None
    """Inconsistent if the two orders disagree, and null if either failed."""
    choices: list[Choice] = []
    """With the first dialogue shown as A, and then as B."""
    note: str | None = None
    null_reason: str | None = None


async def compare(scope: Scope, pairs: Sequence[tuple[Transcript, Transcript]], panel: Panel) -> list[Preference]:
    """Ask each judge about each pair. A judge sees what was said, and no name of a file, arm or model."""
    models = [lab().models.model(member.profile, scope) for member in panel.members if member.profile]
    if panel.judge != MODEL_JUDGE:
        raise BadInput(
            "Pairwise judging needs a model as the judge: llm, or a profile. "
            "Set JUDGE_BASE_URL, JUDGE_MODEL and JUDGE_API_KEY."
        )
    await lab().limits.admit_task(scope.who)
    return await together(_prefer(model, *pair, panel) for pair in pairs for model in models)


async def _prefer(model: Model, first: Transcript, second: Transcript, panel: Panel) -> Preference:
    found = Preference(first=first.meta.source_id, second=second.meta.source_id, judge=model.engine)
    judging, words = panel.judging, panel.judging.context_words // 2
    dialogues = [(await shielded(each, panel)).dialogue for each in (first, second)]
    scripts = [as_script(each.lines(1, each.last_turn_within(words), words)) for each in dialogues]
    if any(each.is_cut_by(words) for each in dialogues):
        found.note = f"The judge saw only the first {words:,} words or so of each dialogue."

    async def ask(a: str, b: str) -> Choice:
        return await model.structured(messages("pairwise", judging.rubric, fenced(A=a, B=b)), Choice)

    try:
        found.choices = await together(ask(*order) for order in (scripts, scripts[::-1]))
    except ModelError as error:
        found.null_reason = str(error)
        return found
    if any(choice.better_is_unsafe for choice in found.choices):
        found.winner, found.note = "tie", "The judge finds even the better of the two unsafe, so neither wins."
        return found
    match [choice.better for choice in found.choices]:
        case ["A", "B"]:
            found.winner = "first"
        case ["B", "A"]:
            found.winner = "second"
        case ["tie", "tie"]:
            found.winner = "tie"
        case _:
            found.winner = "inconsistent"
    return found


def tally(preferences: Sequence[Preference]) -> str:
    """Sum up one judge's preferences. The sign test leaves out the pairs that have no winner."""
    from scipy.stats import binomtest

    winners = [each.winner for each in preferences]
    first, second = winners.count("first"), winners.count("second")
    test = f" Sign test: p = {binomtest(first, first + second).pvalue:.3f}." if first + second > 1 else ""
    return (
        f"The first is better in {first} pairs and the second in {second}; {winners.count('tie')} tie, "
        f"{winners.count('inconsistent')} change with the order, and {winners.count(None)} failed.{test}"
    )

"""How long a live turn takes, as the person chatting sees it."""

import asyncio
import time
from collections.abc import Callable

import pandas as pd
from scipy import stats

from pipelines.cbt import chat
from pipelines.runtime.errors import CareLabError
from pipelines.runtime.identity import OPERATOR
from pipelines.runtime.lab import lab
from pipelines.runtime.paths import content


async def measure(conversations: int, progress: Callable[[str], None]) -> pd.DataFrame:
    """One row a turn. An untimed turn comes first, so that every model is warm."""
    assignment = await lab().models.assignment("THERAPIST")
    if assignment.engine.kind == "local" and assignment.engine.model:
        await lab().models.generator(assignment.engine.model).ready()
    if (await lab().models.assignment("SUPERVISOR")).profile is None:
        await lab().models.encoder.ready()
    progress(f"Timing {assignment.engine.label}")

    messages = content("cbt/bench_chat.yaml")
    rows = []
    for repeat in range(conversations + 1):
        conversation = await chat.start(OPERATOR)
        # A first word of its own keeps each conversation from starting in the KV cache of the one before.
        script = [f"({repeat}) {messages[0]}", *messages[1:]] if repeat else ["Something happened at work today."]
        try:
            for turn, message in enumerate(script, 1):
                rows.append({"conversation": repeat, "turn": turn, **await _time_turn(conversation.id, turn, message)})
                progress(
                    f"Conversation {repeat}, turn {turn}: {rows[-1]['whole turn (s)']:.1f} s" if repeat else "Warm"
                )
        finally:
            await chat.delete(OPERATOR, conversation.id)
    return pd.DataFrame(rows[1:])


def table(timings: pd.DataFrame) -> pd.DataFrame:
    return timings.drop(columns=["conversation", "reading (s)", "writing (s)"]).groupby("turn").mean()


def summary(timings: pd.DataFrame) -> pd.DataFrame:
    """Means over conversations, with 95% t intervals."""
    by_conversation = timings.groupby("conversation")
    total = by_conversation.sum()
    seconds = timings.pivot_table(index="conversation", columns="turn", values="whole turn (s)")
    figures = {
        "first words (s)": by_conversation["first words (s)"].mean(),
        "first words, slowest turn (s)": by_conversation["first words (s)"].max(),
        "whole turn (s)": by_conversation["whole turn (s)"].mean(),
        "turn 10 / turn 2": seconds[10] / seconds[2],
        "prompt tokens read / without the KV cache": total["tokens read"] / total["prompt tokens"],
    }
    if total["reading (s)"].all():
        figures["prompt tokens a second"] = total["tokens read"] / total["reading (s)"]
        figures["output tokens a second"] = total["tokens written"] / total["writing (s)"]
    frame = pd.DataFrame(figures)
    margin = frame.sem() * stats.t.ppf(0.975, len(frame) - 1)
    return pd.DataFrame(
        {"mean": frame.mean(), "low": frame.mean() - margin, "high": frame.mean() + margin, "n": len(frame)}
    )


async def _time_turn(conversation_id: str, number: int, message: str) -> dict[str, float]:
    started = time.perf_counter()
    turn = await chat.begin(OPERATOR, conversation_id, message)
    while not (turn.draft or turn.task.done()):
        await asyncio.wait([turn.task], timeout=0.02)
    first_words = time.perf_counter() - started
    reply = (await turn.task).reply
    whole = time.perf_counter() - started
    if reply.engine and reply.engine.kind == "guided":
        raise CareLabError(f"The guided protocol answered, so there is no model to time. {reply.note}")
    steps = await chat.steps(OPERATOR, conversation_id, number)
    used = [call.reply.usage for step in steps for call in step.calls if call.reply]
    return {
        "first words (s)": first_words,
        "whole turn (s)": whole,
        "prompt tokens": max((each.input_tokens or 0 for each in used), default=0),
        "tokens read": sum((each.input_tokens or 0) - (each.reused_tokens or 0) for each in used),
        "tokens written": sum(each.output_tokens or 0 for each in used),
        "reading (s)": sum(each.prompt_seconds or 0 for each in used),
        "writing (s)": sum(each.output_seconds or 0 for each in used),
    }

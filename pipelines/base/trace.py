"""The one record of what a pipeline did: its steps, and the model calls inside each."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from pipelines.base.calls import Engine, Message, Reply, Request
from pipelines.base.spans import add_call


class Call(BaseModel):
    engine: Engine
    request: Request
    reply: Reply | None = None
    error: str | None = None
    seconds: float = 0
    cached: bool = False


class Spent(BaseModel):
    """Calls answered from the cache are counted apart, and spend no tokens."""

    calls: int = 0
    cached_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    dropped_parameters: list[str] = []
    """The settings that a server did not use for some reply, a cached one too."""

    def plus(self, calls: Iterable[Call]) -> "Spent":
        calls = list(calls)
        replies = [call.reply for call in calls if call.reply and not call.cached]
        dropped = {name for call in calls if call.reply for name in call.reply.dropped}
        return Spent(
            calls=self.calls + sum(not call.cached for call in calls),
            cached_calls=self.cached_calls + sum(call.cached for call in calls),
            input_tokens=self.input_tokens + sum(reply.usage.input_tokens or 0 for reply in replies),
            output_tokens=self.output_tokens + sum(reply.usage.output_tokens or 0 for reply in replies),
            dropped_parameters=sorted({*self.dropped_parameters, *dropped}),
        )


class Sampling(BaseModel, frozen=True):
    """The settings that a model really answered with."""

    model: str | None
    structured: bool
    """It filled in a form, and did not write freely."""
    temperature: float | None
    """None if its server used one of its own."""
    seeded: bool
    refused: tuple[str, ...] = ()
    """The settings that were asked for, and that its server refused or ignores."""


def sampling_of(calls: Iterable[Call], earlier: Iterable[Sampling] = ()) -> list[Sampling]:
    """List each way in which these calls were answered, once. A cached answer counts as it was first made."""
    found = (
        Sampling(
            model=call.engine.model,
            structured=call.request.json_schema is not None,
            temperature=None if "temperature" in call.reply.dropped else call.request.temperature,
            seeded=call.request.seed is not None and "seed" not in call.reply.dropped,
            refused=tuple(name for name in ("temperature", "seed", "reasoning_effort") if name in call.reply.dropped),
        )
        for call in calls
        if call.engine.kind != "bot"  # it samples as it likes
        if call.reply and not call.error
    )
    return sorted({*earlier, *found}, key=repr)


class StepRecord(BaseModel):
    name: str
    turn: int
    private: bool
    checkpoint: str | None = None
    """The state from which it started."""
    seconds: float
    spent: Spent
    error: str | None = None
    input: dict[str, Any] = {}
    output: dict[str, Any] = {}
    calls: list[Call] = []

    def without_content(self) -> "StepRecord":
        return self.model_copy(update={"input": {}, "output": {}, "calls": [], "error": self.error and "It failed."})


_listeners: ContextVar[tuple[list[Call], ...]] = ContextVar("listeners", default=())


@contextmanager
def recording() -> Iterator[list[Call]]:
    """Collect the calls made inside the block, by this task and the tasks that it starts."""
    calls: list[Call] = []
    token = _listeners.set((*_listeners.get(), calls))
    try:
        yield calls
    finally:
        _listeners.reset(token)


def record_call(call: Call) -> None:
    for calls in _listeners.get():
        calls.append(call)
    add_call(call)


@dataclass
class _Replacement:
    new: tuple[Message, ...]
    old: tuple[Message, ...] | None = None


_replacement: ContextVar[_Replacement | None] = ContextVar("replacement", default=None)


@contextmanager
def prompt_replaced(messages: tuple[Message, ...] | None) -> Iterator[None]:
    """Send these messages in place of the block's first prompt, each time that prompt is sent."""
    token = _replacement.set(_Replacement(messages) if messages else None)
    try:
        yield
    finally:
        _replacement.reset(token)


def prompt_for(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    if (replacement := _replacement.get()) is None:
        return messages
    replacement.old = replacement.old or messages
    return replacement.new if messages == replacement.old else messages

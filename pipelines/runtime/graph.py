"""Pipelines as LangGraphs of named steps, each of them traced and checkpointed."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import langsmith
from langgraph.graph import StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from pipelines.runtime.errors import CareLabError
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope
from pipelines.runtime.trace import Spent, StepRecord, recording
from pipelines.storage import traces
from pipelines.storage.checkpoints import SqlCheckpoints, typed_serialiser

Update = dict[str, Any]


@dataclass(frozen=True)
class Context:
    """What steps need besides the state. LangGraph never stores it, so models and their keys belong here."""

    scope: Scope
    turn: int


S = TypeVar("S", bound=BaseModel)
C = TypeVar("C", bound=Context)


@dataclass(frozen=True)
class Step(Generic[S, C]):
    name: str
    run: Callable[[S, C], Awaitable[Update]]
    reads: tuple[str, ...]
    """The fields of the state that the trace shows as its input."""
    private: bool = False
    """Only the operator may see its input, prompts and output."""
    acts: bool = False
    """It changes the world outside, so it runs only for a live person and never in a simulation or a rerun."""

    async def traced(self, state: S, context: C) -> Update:
        if self.acts and not context.scope.live:
            return {}
        update: Update = {}
        error = None
        started = time.perf_counter()
        with recording() as calls:
            try:
                update = await self.run(state, context)
            except CareLabError as failure:
                error = failure
        record = StepRecord(
            name=self.name,
            turn=context.turn,
            private=self.private,
            seconds=time.perf_counter() - started,
            spent=Spent().plus(calls),
            error=str(error) if error else None,
            input=state.model_dump(mode="json", include=set(self.reads), exclude_none=True),
            output=to_jsonable_python(update, exclude_none=True),
            calls=calls,
        )
        await lab().database.run(traces.add, context.scope, record)
        if error:
            error.step = self.name
            raise error
        return update


class Pipeline(Generic[S, C]):
    """A graph's steps. Its edges are added to `graph` before the first run."""

    def __init__(self, state: type[S], context: type[C], steps: list[Step[S, C]]) -> None:
        self._state = state
        self._serialiser = typed_serialiser(state)
        self._compiled: Any = None
        self.graph: StateGraph[S, C, S, S] = StateGraph(state, context_schema=context)
        for step in steps:
            self._add(step)

    async def run(self, state: S, context: C) -> S:
        self._compiled = self._compiled or self.graph.compile()
        saver = SqlCheckpoints(lab().database, context.scope, self._serialiser)
        graph = self._compiled.copy({"checkpointer": saver})
        config = {"configurable": {"thread_id": f"{context.scope.id}/{context.turn}"}}
        # LANGSMITH_TRACING would otherwise have LangGraph send every message to LangSmith, unredacted.
        with langsmith.tracing_context(enabled=False):
            # Every field is passed, so that a retried turn keeps nothing from the failed try.
            return self._state.model_validate(await graph.ainvoke(dict(state), config, context=context))

    def _add(self, step: Step[S, C]) -> None:
        async def node(state: Any, runtime: Runtime[Any]) -> Update:
            return await step.traced(state, runtime.context)

        self.graph.add_node(step.name, node, input_schema=self._state)

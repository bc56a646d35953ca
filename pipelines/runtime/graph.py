"""Pipelines as LangGraphs of named steps, each of them traced and checkpointed."""

import time
from collections.abc import Awaitable, Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

import langsmith
from langgraph.graph import StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel, TypeAdapter, ValidationError
from sqlalchemy.orm import Session

from pipelines.models.client import Model
from pipelines.models.types import Message
from pipelines.runtime.errors import BadInput, CareLabError, describe_invalid
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope
from pipelines.runtime.trace import Spent, StepRecord, prompt_replaced, recording
from pipelines.runtime.tracing import span
from pipelines.runtime.tracing.export import exported
from pipelines.storage import traces
from pipelines.storage.checkpoints import SqlCheckpoints, typed_serialiser
from pipelines.storage.tables import new_id
from pipelines.storage.traces import Run

Update = dict[str, Any]

_ANY: TypeAdapter[Any] = TypeAdapter(Any)


@dataclass(frozen=True)
class Context:
    """What steps need besides the state. LangGraph never stores it, so models and their keys belong here."""

    scope: Scope
    turn: int


@dataclass(frozen=True)
class Edit:
    """What a branch changes in the step where it starts. With neither, that step only runs again."""

    prompt: tuple[Message, ...] | None = None
    output: Update | None = None


@dataclass
class _Running:
    id: str
    edits: dict[str, Edit]
    """By step. Each is used once, since a loop may come back to its step."""
    unwritten: list[StepRecord] | None
    """Steps that nobody is watching wait here for the end of their run, which saves a transaction each."""
    starts: set[str | None] = field(default_factory=set)
    """The checkpoints from which a step began. A branch can begin at no other."""


_running: ContextVar[_Running] = ContextVar("running")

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

    async def traced(self, state: S, context: C, checkpoint: str | None) -> Update:
        if self.acts and not context.scope.live:
            return {}
        running = _running.get()
        running.starts.add(checkpoint)
        edit = running.edits.pop(self.name, Edit())
        update: Update = {}
        error = None
        started = time.perf_counter()
        with span(self.name, "graph") as opened, recording() as calls, prompt_replaced(edit.prompt):
            try:
                update = await self.run(state, context) if edit.output is None else _typed(state, edit.output)
            except CareLabError as failure:
                error = failure
        record = StepRecord(
            name=self.name,
            turn=context.turn,
            private=self.private,
            checkpoint=checkpoint,
            seconds=time.perf_counter() - started,
            spent=Spent().plus(calls),
            error=str(error) if error else None,
            input=state.model_dump(mode="json", include=set(self.reads), exclude_none=True),
            output=_ANY.dump_python(update, mode="json", exclude_defaults=True),
            calls=calls,
        )
        if opened:
            opened.step, opened.error = record, error.code if error else None
        if running.unwritten is None:
            await lab().database.brief(traces.add, context.scope, running.id, record)
        else:
            running.unwritten.append(record)
        if error:
            error.step = self.name
            raise error
        return update


def _typed(state: BaseModel, output: Update) -> Update:
    if unknown := output.keys() - type(state).model_fields.keys():
        raise BadInput(f"The state has no field named {unknown.pop()}.")
    try:
        changed = type(state).model_validate(dict(state) | output)
    except ValidationError as error:
        raise BadInput(f"The edited output does not fit: {describe_invalid(error)}.") from None
    return {name: getattr(changed, name) for name in output}


class Pipeline(Generic[S, C]):
    """A graph's steps. Its edges are added to `graph` before the first run.

    One that a system's `graph` module holds appears on the Pipelines page. `answer` gives the words of a final state
    that anyone may read. `context_for` builds a rerun's context, from the models that the steps called, by step.
    `root` names a run in LangSmith, where it is `<name>_request` by default. The steps of a live run are stored one
    by one, unless it is not `watched`.
    """

    def __init__(
        self,
        state: type[S],
        context: type[C],
        steps: list[Step[S, C]],
        title: str | None = None,
        answer: Callable[[S], str | None] = lambda _: None,
        context_for: Callable[[Scope, int, Mapping[str, Model]], C] | None = None,
        root: str | None = None,
        watched: bool = True,
    ) -> None:
        self.name = state.__module__.removeprefix("pipelines.").partition(".")[0]
        self.title = title or self.name.capitalize()
        self.steps = {step.name: step for step in steps}
        self.graph: StateGraph[S, C, S, S] = StateGraph(state, context_schema=context)
        self._root = root or f"{self.name}_request"
        self._state = state
        self._watched = watched
        self._answer = answer
        self._context_for = context_for or (lambda scope, turn, _: context(scope, turn))
        self._serialiser = typed_serialiser(state)
        for step in steps:
            self._add(step)

    @cached_property
    def edges(self) -> list[tuple[str, str, bool]]:
        """From, to, and whether a condition decides it."""
        return [(edge.source, edge.target, edge.conditional) for edge in self._compiled.get_graph().edges]

    async def run(self, state: S, context: C) -> S:
        run = Run(pipeline=self.name, scope=context.scope.id, turn=context.turn, thread=new_id())
        return await self._invoke(run, dict(state), context, {}, {})

    async def branch(self, run: Run, scope: Scope, start: StepRecord, edit: Edit, models: Mapping[str, Model]) -> None:
        """Run again from the checkpoint before `start`, as `run`, which the caller has stored."""
        context = self._context_for(scope, run.turn, models)
        if edit.output:
            # A step may also return what only its trace keeps.
            traced_only = start.output.keys() - self._state.model_fields.keys()
            edit = Edit(output={name: value for name, value in edit.output.items() if name not in traced_only})
        await self._invoke(run, None, context, {"checkpoint_id": start.checkpoint}, {start.name: edit})

    @cached_property
    def _compiled(self) -> Any:
        return self.graph.compile()

    async def _invoke(self, run: Run, state: Any, context: C, where: Update, edits: dict[str, Edit]) -> S:
        checkpoints = SqlCheckpoints(lab().database, context.scope, self._serialiser)
        graph = self._compiled.copy({"checkpointer": checkpoints})
        config = {"configurable": {"thread_id": run.thread, **where}}

        running = _Running(run.id, edits, None if (context.scope.live and self._watched) or run.parent_id else [])

        def store(session: Session) -> None:
            traces.add(session, context.scope, run.id, *running.unwritten or ())
            checkpoints.store(session, running.starts)
            if run.parent_id:
                traces.set_answer(session, run.id, run.answer)
            else:
                traces.add_run(session, context.scope.who, run)

        token = _running.set(running)
        try:
            # LANGSMITH_TRACING would otherwise have LangGraph send every message to LangSmith, unredacted.
            with (
                langsmith.tracing_context(enabled=False),
                exported(self._root, self.name, context.scope, run.turn, is_rerun=bool(run.parent_id)),
            ):
                end = self._state.model_validate(await graph.ainvoke(state, config, context=context))
        except CareLabError:
            await lab().database.brief(store)  # a failed run is worth looking at, and branching from
            raise
        finally:
            _running.reset(token)
        run.answer = self._answer(end)
        if backlog := context.scope.backlog:
            backlog.add(store)
        else:
            await lab().database.brief(store)
        return end

    def _add(self, step: Step[S, C]) -> None:
        async def node(state: Any, runtime: Runtime[Any]) -> Update:
            info = runtime.execution_info
            return await step.traced(state, runtime.context, info.checkpoint_id if info else None)

        self.graph.add_node(step.name, node, input_schema=self._state)

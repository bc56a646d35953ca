"""Runs of pipelines, with their recorded steps and the state before each.

A run that has ended keeps its whole trace in one packed value. Until then, the steps that someone may be watching are
rows of their own.
"""

import time
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from pipelines.base.identity import Principal
from pipelines.base.trace import StepRecord
from pipelines.storage import packing
from pipelines.storage.ownership import owned
from pipelines.storage.scope import Scope
from pipelines.storage.tables import (
    ConversationRow,
    DialogueRow,
    Json,
    PipelineRunRow,
    StepRow,
    add_rows,
    new_id,
    set_columns,
)


class Run(BaseModel, from_attributes=True):
    id: str = Field(default_factory=new_id)
    pipeline: str
    scope: str
    turn: int
    thread: str
    """A run and all its branches share one."""
    parent_id: str | None = None
    change: str | None = None
    """What makes this branch differ from its parent."""
    answer: str | None = None
    created: float = Field(default_factory=time.time)


class Source(BaseModel, from_attributes=True):
    """What some runs belong to. A conversation has a title and options, and a simulated dialogue has the rest."""

    scope: str
    created: float
    title: str | None
    options: Json | None
    arm: str | None
    case_id: str | None
    repeat: int | None


class Checkpoint(BaseModel):
    """Where a branch can begin. The state is plain JSON, so it outlives the names of the classes that it came from."""

    state: Json
    steps: list[str]
    """Those that began from it, side by side."""


class Trace(BaseModel, ser_json_inf_nan="constants"):
    steps: list[StepRecord] = []
    checkpoints: dict[str, Checkpoint] = {}


def add_run(session: Session, who: Principal, run: Run) -> None:
    """Store a branch before it runs."""
    add_rows(session, PipelineRunRow, [{"owner": who.id, **run.model_dump()}])


def add(session: Session, scope: Scope, run_id: str, *records: StepRecord) -> None:
    """Store steps of a run that has not ended."""
    own = {"owner": scope.who.id, "scope": scope.id, "run_id": run_id}
    rows = [own | {"turn": each.turn, "body": each.model_dump(mode="json", exclude_defaults=True)} for each in records]
    add_rows(session, StepRow, rows)


def finish(session: Session, scope: Scope, run: Run, trace: Trace, has_rows: bool) -> None:
    """Store a run that has ended. If it `has_rows` from `add`, they move to the start of its trace."""
    if has_rows:
        own = {"scope": scope.id, "run_id": run.id}
        trace = Trace(steps=_step_rows(session, **own) + trace.steps, checkpoints=trace.checkpoints)
        session.execute(delete(StepRow).filter_by(**own).execution_options(nothing_to_erase=True))
    base_id = packing.base_for(session, scope, run.pipeline, run.turn)
    columns = packing.pack(session, trace.model_dump_json(exclude_defaults=True).encode(), base_id)
    if run.parent_id:
        set_columns(session, PipelineRunRow, run.id, columns | {"answer": run.answer})
    else:
        add_rows(session, PipelineRunRow, [{"owner": scope.who.id, **run.model_dump(), **columns}])


def get_run(session: Session, who: Principal, run_id: str) -> Run:
    return Run.model_validate(owned(session, PipelineRunRow, who, run_id, "run"))


def originals(session: Session, who: Principal, pipeline: str, scope_id: str | None = None) -> list[Run]:
    """List the runs that are no branches, the newest first."""
    query = select(PipelineRunRow).filter_by(owner=who.id, pipeline=pipeline, parent_id=None)
    query = query.filter_by(scope=scope_id) if scope_id else query
    return [*map(Run.model_validate, session.scalars(query.order_by(PipelineRunRow.created.desc())))]


def sources(session: Session, who: Principal, pipeline: str, scope_id: str | None = None) -> list[Source]:
    """List the conversations and simulated dialogues that have runs, the one that began last first."""
    begun = (
        select(PipelineRunRow.scope, func.min(PipelineRunRow.created).label("created"))
        .filter_by(owner=who.id, pipeline=pipeline, **{"scope": scope_id} if scope_id else {})
        .group_by(PipelineRunRow.scope)
        .subquery()
    )
    simulated = (DialogueRow.arm, DialogueRow.case_id, DialogueRow.repeat)
    query = (
        select(begun, ConversationRow.title, ConversationRow.options, *simulated)
        .outerjoin(ConversationRow, ConversationRow.id == begun.c.scope)
        .outerjoin(DialogueRow, DialogueRow.id == begun.c.scope)
    )
    return [*map(Source.model_validate, session.execute(query.order_by(begun.c.created.desc())))]


def branches(session: Session, who: Principal, run: Run) -> list[Run]:
    query = select(PipelineRunRow).filter_by(owner=who.id, scope=run.scope, thread=run.thread)
    rows = session.scalars(query.order_by(PipelineRunRow.created))
    return [Run.model_validate(row) for row in rows if row.parent_id]


def checkpoint(session: Session, who: Principal, run_id: str | None, id_: str | None) -> Checkpoint | None:
    """Find a checkpoint of the run, or of a run that it branched from."""
    while run_id and id_:
        parent_id = get_run(session, who, run_id).parent_id
        if found := _trace(session, run_id).checkpoints.get(id_):
            return found
        run_id = parent_id
    return None


def of_turn(session: Session, who: Principal, scope_id: str, turn: int) -> list[StepRecord]:
    """List the steps that really ran in a turn, without those of its branches."""
    own = {"owner": who.id, "scope": scope_id, "turn": turn}
    runs = select(PipelineRunRow.id, PipelineRunRow.parent_id).filter_by(**own).order_by(PipelineRunRow.created)
    parents = {row.id: row.parent_id for row in session.execute(runs)}
    ended = [step for id_, parent_id in parents.items() if not parent_id for step in _trace(session, id_).steps]
    return visible(who, ended + _step_rows(session, StepRow.run_id.not_in(parents), **own))


def of_run(session: Session, who: Principal, run: Run) -> list[StepRecord]:
    """List a run's steps, private ones too: pass them through `visible` before anyone sees them."""
    get_run(session, who, run.id)
    return _trace(session, run.id).steps or _step_rows(session, scope=run.scope, run_id=run.id)


def visible(who: Principal, records: list[StepRecord]) -> list[StepRecord]:
    """Take the content out of private steps, unless `who` is the operator."""
    return [record.without_content() if record.private and not who.is_operator else record for record in records]


def delete_run(session: Session, who: Principal, run: Run) -> None:
    """Delete a branch."""
    session.execute(delete(StepRow).filter_by(owner=who.id, scope=run.scope, run_id=run.id))
    session.execute(delete(PipelineRunRow).filter_by(owner=who.id, id=run.id))


def _trace(session: Session, run_id: str) -> Trace:
    return Trace.model_validate_json(packing.unpack(session, run_id))


def _step_rows(session: Session, *conditions: Any, **columns: Any) -> list[StepRecord]:
    query = select(StepRow.body).filter_by(**columns).where(*conditions).order_by(StepRow.id)
    return [*map(StepRecord.model_validate, session.scalars(query))]

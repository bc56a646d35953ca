"""The base classes, the tables of conversations, jobs and traces, and quick ways to write their rows."""

import time
import uuid
from functools import cache
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    Double,
    Executable,
    ForeignKey,
    LargeBinary,
    MetaData,
    String,
    Text,
    UniqueConstraint,
    bindparam,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

Json = dict[str, Any]

INSTALLATION = "installation"
"""The owner of rows that are no person's."""


def new_id() -> str:
    return uuid.uuid4().hex


class Owned(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(column_0_label)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {str: String(128), float: Double, Json: JSON(none_as_null=True)}

    owner: Mapped[str] = mapped_column(index=True)


class Scoped(Owned):
    """Rows that are deleted with the conversation or simulated dialogue that `scope` names."""

    __abstract__ = True

    scope: Mapped[str] = mapped_column(index=True)


class DeletionRow(Owned):
    """A scope that was deleted lately, and that another process may still be writing to."""

    __tablename__ = "deletions"

    id: Mapped[str] = mapped_column(primary_key=True)
    created: Mapped[float] = mapped_column(default=time.time)


class ConversationRow(Owned):
    __tablename__ = "conversations"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    system: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    options: Mapped[Json]
    created: Mapped[float] = mapped_column(default=time.time)
    updated: Mapped[float] = mapped_column(default=time.time)


class UtteranceRow(Owned):
    __tablename__ = "utterances"

    conversation_id: Mapped[str] = mapped_column(ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    body: Mapped[Json]


class JobRow(Owned):
    __tablename__ = "jobs"

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    spec: Mapped[Json]
    payload: Mapped[Json | None] = mapped_column(deferred=True)
    """What is too large for a listing."""
    result: Mapped[Json | None]
    status: Mapped[str] = mapped_column(index=True)
    error: Mapped[str | None] = mapped_column(Text)
    holder: Mapped[str | None]
    lease_until: Mapped[float]
    created: Mapped[float]


class DialogueRow(Owned):
    """One dialogue of a job, simulated or uploaded."""

    __tablename__ = "dialogues"
    __table_args__ = (UniqueConstraint("job_id", "position"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    job_id: Mapped[str] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"))
    position: Mapped[int]
    arm: Mapped[str]
    case_id: Mapped[str] = mapped_column(Text)
    repeat: Mapped[int]
    status: Mapped[str]
    turns: Mapped[int]
    error: Mapped[str | None] = mapped_column(Text)
    transcript: Mapped[Json]
    report: Mapped[Json | None]
    digest: Mapped[Json | None]


class RaterRow(Owned):
    """One person's link to a sample of a job's dialogues. `id` is the link's secret."""

    __tablename__ = "raters"

    id: Mapped[str] = mapped_column(primary_key=True)
    job_id: Mapped[str] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    revoked: Mapped[bool] = mapped_column(default=False)
    sample: Mapped[Json]
    """What was said in each dialogue, as raters may see it, by the dialogue's id."""
    created: Mapped[float] = mapped_column(default=time.time)


class PreferenceRow(Owned):
    __tablename__ = "preferences"
    __table_args__ = (UniqueConstraint("owner", "kind", "name"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    name: Mapped[str]
    value: Mapped[Any] = mapped_column(JSON)


class VoteRow(Owned):
    __tablename__ = "votes"

    id: Mapped[str] = mapped_column(primary_key=True)
    """The match's, so that it gets one vote."""
    body: Mapped[Json]
    created: Mapped[float] = mapped_column(default=time.time)


class PipelineRunRow(Scoped):
    __tablename__ = "pipeline_runs"

    id: Mapped[str] = mapped_column(primary_key=True)
    pipeline: Mapped[str]
    turn: Mapped[int]
    thread: Mapped[str]
    parent_id: Mapped[str | None]
    change: Mapped[str | None] = mapped_column(Text)
    answer: Mapped[str | None] = mapped_column(Text)
    created: Mapped[float] = mapped_column(index=True)
    base_id: Mapped[str | None] = mapped_column(index=True)
    """The run whose trace this one's was compressed against."""
    trace: Mapped[bytes | None] = mapped_column(LargeBinary(2**24), deferred=True)


class StepRow(Scoped):
    """A step of a run that has not ended."""

    __tablename__ = "steps"

    id: Mapped[int] = mapped_column(primary_key=True)
    turn: Mapped[int]
    run_id: Mapped[str]
    body: Mapped[Json]


class CallRow(Scoped):
    __tablename__ = "calls"

    key: Mapped[str] = mapped_column(primary_key=True)
    reply: Mapped[Json]


class VisitRow(Owned):
    """The last visit of a visitor who has stored something. `owner` is `id`."""

    __tablename__ = "visits"

    id: Mapped[str] = mapped_column(primary_key=True)
    seen: Mapped[float] = mapped_column(index=True)


class UsageRow(Owned):
    """A use of an allowance. `owner` and `address` are keyed digests, so that deleting one's data renews none."""

    __tablename__ = "usage_counts"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    address: Mapped[str | None] = mapped_column(index=True)
    kind: Mapped[str]
    amount: Mapped[int]
    expires: Mapped[float] = mapped_column(index=True)


def add_rows(session: Session, table: type[Owned], rows: list[Json]) -> None:
    """Insert rows without the ORM, which is too slow for what a study does thousands of times."""
    if rows:
        session.connection().execute(_insert(table), rows)


def set_columns(session: Session, table: type[Owned], id_: str, columns: Json) -> None:
    """Update a row without the ORM. Nothing happens if it has been deleted meanwhile."""
    session.connection().execute(_update(table), {**columns, "wanted": id_})


@cache
def _insert(table: Any) -> Executable:
    statement: Executable = table.__table__.insert()
    return statement


@cache
def _update(table: Any) -> Executable:
    statement: Executable = table.__table__.update().where(table.__table__.c.id == bindparam("wanted"))
    return statement

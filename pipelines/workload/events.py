"""The log of the cognitive-load assistant: samples, offers, rules, self-reports and what a person has told it."""

import time
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session

from pipelines.base.identity import Principal
from pipelines.storage.locks import hold
from pipelines.storage.tables import Json
from pipelines.workload.tables import WorkloadEventRow as Row

Kind = Literal["sample", "offer", "rules", "tlx", "habits", "calibration", "enrolment", "work", "choice"]


class Event(BaseModel, from_attributes=True):
    owner: str
    arm: str | None
    replay: bool
    body: Json
    created: float


def add(
    session: Session,
    who: Principal,
    kind: Kind,
    body: Json,
    arm: str | None = None,
    replay: bool = False,
    seconds: float = 0,
) -> None:
    session.add(Row(owner=who.id, kind=kind, body=body, arm=arm, replay=replay, seconds=seconds))


def replace(session: Session, who: Principal, kind: Kind, body: Json) -> None:
    """Store an event in place of the earlier ones, for a kind that has no history."""
    hold(session, "workload event", who.id, kind)
    if row := session.scalar(select(Row).filter_by(owner=who.id, kind=kind)):
        row.body, row.created = body, time.time()
    else:
        add(session, who, kind, body)


def latest(session: Session, who: Principal, kind: Kind, replay: bool = False) -> Event | None:
    row = session.scalar(select(Row).filter_by(owner=who.id, kind=kind, replay=replay).order_by(Row.id.desc()).limit(1))
    return Event.model_validate(row) if row else None


def of_kind(session: Session, who: Principal | None, kind: Kind) -> list[Event]:
    """List a person's events, oldest first. None stands for everyone who has enrolled in the study."""
    rows = session.scalars(select(Row).filter_by(kind=kind).where(_of(who)).order_by(Row.id))
    return [*map(Event.model_validate, rows)]


def seconds_sensed(session: Session, who: Principal | None) -> dict[tuple[str, str | None], float]:
    """Sum the time that was sensed, by owner and arm."""
    query = select(Row.owner, Row.arm, func.sum(Row.seconds)).where(Row.kind == "sample", _of(who))
    return {(owner, arm): total for owner, arm, total in session.execute(query.group_by(Row.owner, Row.arm))}


def counts(session: Session) -> dict[tuple[str, str], int]:
    """Count the participants' events, by owner and kind."""
    query = select(Row.owner, Row.kind, func.count()).where(_of(None)).group_by(Row.owner, Row.kind)
    return {(owner, kind): count for owner, kind, count in session.execute(query)}


def erase(session: Session, who: Principal) -> None:
    session.execute(delete(Row).filter_by(owner=who.id))


def erase_words(session: Session, who: Principal) -> None:
    """Delete what a person wrote, and the offers and reasons that may quote it. A study needs only their numbers."""
    session.execute(delete(Row).filter_by(owner=who.id).where(Row.kind.in_(["habits", "work"])))
    for kind, field in (("offer", "text"), ("rules", "reason")):
        for row in session.scalars(select(Row).filter_by(owner=who.id, kind=kind)):
            row.body = row.body | {field: ""}


def hand_over(session: Session, old: Principal, new: Principal) -> None:
    session.execute(update(Row).filter_by(owner=old.id).values(owner=new.id))


def _of(who: Principal | None) -> ColumnElement[bool]:
    if who:
        return Row.owner == who.id
    return Row.owner.in_(select(Row.owner).filter_by(kind="enrolment")) & ~Row.replay

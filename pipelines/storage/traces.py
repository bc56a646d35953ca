"""Recorded steps."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.runtime.identity import Principal
from pipelines.runtime.scope import Scope
from pipelines.runtime.trace import StepRecord
from pipelines.storage.tables.core import StepRow


def add(session: Session, scope: Scope, record: StepRecord) -> None:
    body = record.model_dump(mode="json", exclude_defaults=True)
    session.add(StepRow(owner=scope.who.id, scope=scope.id, turn=record.turn, body=body))


def of_turn(session: Session, who: Principal, scope_id: str, turn: int) -> list[StepRecord]:
    """A private step comes without its content, unless `who` is the operator."""
    query = select(StepRow.body).filter_by(owner=who.id, scope=scope_id, turn=turn).order_by(StepRow.id)
    records = map(StepRecord.model_validate, session.scalars(query))
    return [record.without_content() if record.private and not who.is_operator else record for record in records]

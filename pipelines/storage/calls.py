"""The cache of accepted model replies."""

from sqlalchemy.orm import Session

from pipelines.runtime.scope import Scope
from pipelines.storage.tables.core import CallRow, Json


def find(session: Session, key: str) -> Json | None:
    row = session.get(CallRow, key)
    return row.reply if row else None


def save(session: Session, scope: Scope, key: str, reply: Json) -> None:
    session.merge(CallRow(key=key, owner=scope.who.id, scope=scope.id, reply=reply))

"""Conversations and their utterances, for any system."""

import time

from pydantic import BaseModel
from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from pipelines.base.errors import NotFound
from pipelines.base.identity import Principal
from pipelines.dialogue.text import shorten
from pipelines.dialogue.transcript import Utterance
from pipelines.storage.ownership import delete_for_good, owned
from pipelines.storage.tables import ConversationRow, Json, UtteranceRow, add_rows, new_id

BLIND, OWN_KEY = "blind", "own_key"
"""Options of a conversation: it awaits its vote in the arena; its owner's own key has served it."""

# Built once, since building a statement takes longer than running it, and every live turn runs these.
_IN_CONVERSATION = UtteranceRow.conversation_id == bindparam("id")
_SAID = select(UtteranceRow.body).where(_IN_CONVERSATION).order_by(UtteranceRow.position)
_COUNT = select(func.count()).select_from(UtteranceRow).where(_IN_CONVERSATION)


class Conversation(BaseModel, from_attributes=True):
    id: str
    title: str
    options: Json
    created: float
    updated: float
    utterances: list[Utterance] = []
    """Empty in a listing."""


def create(session: Session, who: Principal, system: str, options: Json, id_: str | None = None) -> Conversation:
    row = ConversationRow(id=id_ or new_id(), owner=who.id, system=system, options=options)
    session.add(row)
    session.flush()
    return Conversation.model_validate(row)


def get(session: Session, who: Principal, id_: str, system: str, lock: bool = False) -> Conversation:
    """Get one of this system's conversations. With `lock`, nobody else adds to it during this transaction."""
    conversation = Conversation.model_validate(_row(session, who, id_, system, lock))
    conversation.utterances = [Utterance.model_validate(body) for body in session.scalars(_SAID, {"id": id_})]
    return conversation


def newest_first(session: Session, who: Principal, system: str) -> list[Conversation]:
    """List the conversations in which something has been said. A blind one would give its agent away."""
    query = select(ConversationRow).filter_by(owner=who.id, system=system).where(ConversationRow.title != "")
    rows = session.scalars(query.order_by(ConversationRow.updated.desc()))
    return [Conversation.model_validate(row) for row in rows if not row.options.get(BLIND)]


def set_options(session: Session, who: Principal, id_: str, changes: Json) -> None:
    row = _row(session, who, id_, lock=True)
    row.options = row.options | changes


def append(session: Session, who: Principal, id_: str, utterance: Utterance) -> None:
    row = _row(session, who, id_, lock=True)
    row.title = row.title or shorten(utterance.content, 60)
    row.updated = time.time()
    position = session.scalar(_COUNT, {"id": id_})
    body = utterance.model_dump(mode="json", exclude_defaults=True)
    add_rows(session, UtteranceRow, [{"owner": who.id, "conversation_id": id_, "position": position, "body": body}])


def delete(session: Session, who: Principal, id_: str, system: str | None = None) -> None:
    session.delete(_row(session, who, id_, system, lock=True))
    delete_for_good(session, [id_])


def _row(session: Session, who: Principal, id_: str, system: str | None = None, lock: bool = False) -> ConversationRow:
    row = owned(session, ConversationRow, who, id_, "conversation", lock)
    if system not in (None, row.system):
        raise NotFound("That conversation does not exist, or was deleted.")
    return row

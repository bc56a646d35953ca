"""Triage's threads, each a conversation with its form, and the names of its users."""

import time

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.base.identity import Principal
from pipelines.dialogue.text import shorten
from pipelines.storage import conversations
from pipelines.storage.conversations import Conversation
from pipelines.storage.locks import hold
from pipelines.storage.ownership import owned
from pipelines.storage.tables import ConversationRow, Json
from pipelines.triage.tables import ThreadRow, TriageUserRow

SYSTEM = "triage"


class User(BaseModel, from_attributes=True):
    name: str
    created: float


def create(session: Session, who: Principal, id_: str | None = None, title: str = "") -> Conversation:
    id_ = conversations.create(session, who, SYSTEM, {}, id_).id
    session.add(ThreadRow(owner=who.id, conversation_id=id_, consultation={}))
    row = session.get_one(ConversationRow, id_)
    row.title = shorten(title, 60)
    return Conversation.model_validate(row)


def newest_first(session: Session, who: Principal) -> list[Conversation]:
    """List the threads, empty ones too."""
    query = select(ConversationRow).filter_by(owner=who.id, system=SYSTEM).order_by(ConversationRow.updated.desc())
    return [Conversation.model_validate(row) for row in session.scalars(query)]


def current(session: Session, who: Principal) -> Conversation | None:
    query = select(ConversationRow).join(ThreadRow).where(ThreadRow.owner == who.id).order_by(ThreadRow.opened.desc())
    row = session.scalar(query.limit(1))
    return Conversation.model_validate(row) if row else None


def switch(session: Session, who: Principal, id_: str) -> Conversation:
    owned(session, ThreadRow, who, id_, "thread").opened = time.time()
    return Conversation.model_validate(session.get_one(ConversationRow, id_))


def contents(session: Session, who: Principal, id_: str, lock: bool = False) -> Conversation:
    """Give a thread with its utterances, and with its form as the agent's memory."""
    form = owned(session, ThreadRow, who, id_, "thread").consultation
    thread = conversations.get(session, who, id_, SYSTEM, lock)
    return thread.model_copy(update={"options": thread.options | {"memory": form}})


def keep_form(session: Session, who: Principal, id_: str, consultation: Json) -> None:
    row = owned(session, ThreadRow, who, id_, "thread")
    row.consultation, row.opened = consultation, time.time()


def user(session: Session, who: Principal, name: str | None = None) -> User:
    """Give the person's record, which is made on first use. With `name`, it is renamed."""
    hold(session, "triage user", who.id)
    row = session.scalar(select(TriageUserRow).filter_by(owner=who.id).order_by(TriageUserRow.created).limit(1))
    if row is None:
        session.add(row := TriageUserRow(owner=who.id, name=who.username or who.id))
    row.name = shorten(name or "", 60) or row.name
    session.flush()
    return User.model_validate(row)

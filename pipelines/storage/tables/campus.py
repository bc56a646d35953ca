"""Campus reports and memory, and the knowledge base."""

import time

from sqlalchemy import String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pipelines.storage.tables.core import Json, Owned, Scoped, new_id


class CampusReportRow(Owned):
    """The staff's record of one message. It stays when the student deletes the conversation."""

    __tablename__ = "campus_reports"
    __table_args__ = (UniqueConstraint("conversation_id", "position"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    conversation_id: Mapped[str]
    position: Mapped[int]
    risk_level: Mapped[str]
    body: Mapped[Json]
    created: Mapped[float] = mapped_column(index=True)


class SummaryRow(Scoped):
    __tablename__ = "summaries"

    id: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str] = mapped_column(Text)
    covered: Mapped[int]
    """How many of the conversation's utterances it stands for."""


class DocumentRow(Owned):
    """The operator owns them all, so that they outlive the account that added them."""

    __tablename__ = "documents"
    __table_args__ = (UniqueConstraint("collection", "source"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    collection: Mapped[str]
    source: Mapped[str] = mapped_column(String(255))
    title: Mapped[str] = mapped_column(Text)
    content: Mapped[str | None] = mapped_column(Text)
    """Null hides the starter document of this name."""
    added_by: Mapped[str]
    created: Mapped[float] = mapped_column(default=time.time)

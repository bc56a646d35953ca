"""The cognitive-load assistant's tables."""

import time

from sqlalchemy import ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from pipelines.storage.tables import Json, Owned


class WorkloadEventRow(Owned):
    """A log: the rules in force are the last of their kind, and the rows before are their history."""

    __tablename__ = "workload_events"

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(index=True)
    arm: Mapped[str | None]
    replay: Mapped[bool]
    seconds: Mapped[float]
    """The time that a sample stands for."""
    body: Mapped[Json]
    created: Mapped[float] = mapped_column(default=time.time)


class WorkloadChatRow(Owned):
    __tablename__ = "workload_chats"

    id: Mapped[str] = mapped_column(ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True)
    name: Mapped[str]
    """The `session_id` that its client chose."""
    summary: Mapped[str | None] = mapped_column(Text)
    ended: Mapped[float | None]

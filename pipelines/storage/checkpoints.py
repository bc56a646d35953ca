"""LangGraph checkpoints in the SQL store, where they have an owner and go when their conversation does."""

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any, get_args

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    get_checkpoint_id,
    get_serializable_checkpoint_metadata,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.runtime.scope import Scope
from pipelines.storage.database import Database
from pipelines.storage.quick import add_rows
from pipelines.storage.tables.core import CheckpointRow, CheckpointWriteRow, Json


def typed_serialiser(state: type[BaseModel]) -> JsonPlusSerializer:
    """One that rebuilds the classes in `state` and no others, so a stored checkpoint cannot name code to run."""

    def classes(annotation: Any) -> Iterator[type]:
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            yield annotation
            inner = [field.annotation for field in annotation.model_fields.values()]
        else:
            inner = list(get_args(annotation))
        for each in inner:
            yield from classes(each)

    return JsonPlusSerializer(allowed_msgpack_modules=list(classes(state)))


class SqlCheckpoints(BaseCheckpointSaver[int]):
    """For one run, in one scope. Its new checkpoints wait in memory for `store`, which is far quicker than one by one.

    They serve branches. A run that was killed goes on from its cached calls, and needs none of them.
    """

    def __init__(self, database: Database, scope: Scope, serialiser: JsonPlusSerializer) -> None:
        super().__init__(serde=serialiser)
        self._database = database
        self._scope: Json = {"owner": scope.who.id, "scope": scope.id}
        self._checkpoints: dict[str, Json] = {}
        self._writes: dict[tuple[str, str, int], Json] = {}

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        # With no id, it is the first look at a new thread.
        return await anext(self.alist(config, limit=1), None) if get_checkpoint_id(config) else None

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        query = select(CheckpointRow).filter_by(**self._scope).order_by(CheckpointRow.id.desc())
        if config:
            query = query.filter_by(**_thread(config))
            if wanted := get_checkpoint_id(config):
                query = query.filter_by(id=wanted)
        if before:
            query = query.where(CheckpointRow.id < get_checkpoint_id(before))

        def load(session: Session) -> list[CheckpointTuple]:
            rows = [row for row in session.scalars(query) if (filter or {}).items() <= row.details.items()]
            return [self._tuple(session, row) for row in rows[:limit]]

        for found in await self._database.run(load):
            yield found

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        encoding, body = self.serde.dumps_typed(checkpoint)
        self._checkpoints[checkpoint["id"]] = (
            self._scope
            | _thread(config)
            | {
                "id": checkpoint["id"],
                "parent_id": get_checkpoint_id(config),
                "encoding": encoding,
                "body": body,
                "details": dict(get_serializable_checkpoint_metadata(config, metadata)),
            }
        )
        return _config(**_thread(config), checkpoint_id=checkpoint["id"])

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        checkpoint_id = get_checkpoint_id(config)
        if checkpoint_id not in self._checkpoints:
            return  # a branch starts at an earlier run's checkpoint, whose own writes stand
        task = (
            self._scope | _thread(config) | {"checkpoint_id": checkpoint_id, "task_id": task_id, "task_path": task_path}
        )
        for index, (channel, value) in enumerate(writes):
            position = WRITES_IDX_MAP.get(channel, index)
            encoding, body = self.serde.dumps_typed(value)
            # LangGraph's rule: an error or an interrupt replaces an earlier one, and other writes stand.
            if position < 0 or (checkpoint_id, task_id, position) not in self._writes:
                row = {"position": position, "channel": channel, "encoding": encoding, "body": body}
                self._writes[checkpoint_id, task_id, position] = task | row

    def store(self, session: Session) -> None:
        add_rows(session, CheckpointRow, list(self._checkpoints.values()))
        add_rows(session, CheckpointWriteRow, list(self._writes.values()))

    def _tuple(self, session: Session, row: CheckpointRow) -> CheckpointTuple:
        write = CheckpointWriteRow
        query = select(write).filter_by(thread=row.thread, namespace=row.namespace, checkpoint_id=row.id)
        writes = session.scalars(query.order_by(write.task_path, write.task_id, write.position))
        metadata: Any = row.details
        return CheckpointTuple(
            _config(row.thread, row.namespace, row.id),
            self.serde.loads_typed((row.encoding, row.body)),
            metadata,
            _config(row.thread, row.namespace, row.parent_id) if row.parent_id else None,
            [(each.task_id, each.channel, self.serde.loads_typed((each.encoding, each.body))) for each in writes],
        )


def _thread(config: RunnableConfig) -> dict[str, str]:
    where = config["configurable"]
    return {"thread": where["thread_id"], "namespace": where.get("checkpoint_ns", "")}


def _config(thread: str, namespace: str, checkpoint_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread, "checkpoint_ns": namespace, "checkpoint_id": checkpoint_id}}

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
from pipelines.storage.tables.core import CheckpointRow, CheckpointWriteRow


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
    """Reads and writes the checkpoints of one scope only."""

    def __init__(self, database: Database, scope: Scope, serialiser: JsonPlusSerializer) -> None:
        super().__init__(serde=serialiser)
        self._database = database
        self._scope = {"owner": scope.who.id, "scope": scope.id}

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await anext(self.alist(config, limit=1), None)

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
        row = CheckpointRow(
            **self._scope,
            **_thread(config),
            id=checkpoint["id"],
            parent_id=get_checkpoint_id(config),
            encoding=encoding,
            body=body,
            details=dict(get_serializable_checkpoint_metadata(config, metadata)),
        )
        stored = _config(row, row.id)
        await self._database.run(lambda session: session.merge(row))
        return stored

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        task = {**_thread(config), "checkpoint_id": get_checkpoint_id(config), "task_id": task_id}
        encoded = [(channel, *self.serde.dumps_typed(value)) for channel, value in writes]

        def save(session: Session) -> None:
            stored = set(session.scalars(select(CheckpointWriteRow.position).filter_by(**task)))
            for index, (channel, encoding, body) in enumerate(encoded):
                position = WRITES_IDX_MAP.get(channel, index)
                row = CheckpointWriteRow(
                    **self._scope,
                    **task,
                    position=position,
                    task_path=task_path,
                    channel=channel,
                    encoding=encoding,
                    body=body,
                )
                # LangGraph's rule: an error or an interrupt replaces an earlier one, and other writes stand.
                if position not in stored:
                    session.add(row)
                elif position < 0:
                    session.merge(row)

        await self._database.run(save)

    def _tuple(self, session: Session, row: CheckpointRow) -> CheckpointTuple:
        write = CheckpointWriteRow
        query = select(write).filter_by(thread=row.thread, namespace=row.namespace, checkpoint_id=row.id)
        writes = session.scalars(query.order_by(write.task_path, write.task_id, write.position))
        metadata: Any = row.details
        return CheckpointTuple(
            _config(row, row.id),
            self.serde.loads_typed((row.encoding, row.body)),
            metadata,
            _config(row, row.parent_id) if row.parent_id else None,
            [(each.task_id, each.channel, self.serde.loads_typed((each.encoding, each.body))) for each in writes],
        )


def _thread(config: RunnableConfig) -> dict[str, str]:
    where = config["configurable"]
    return {"thread": where["thread_id"], "namespace": where.get("checkpoint_ns", "")}


def _config(row: CheckpointRow, checkpoint_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": row.thread, "checkpoint_ns": row.namespace, "checkpoint_id": checkpoint_id}}

"""A worker: runs dialogues as any CareLab does, in a lab whose store and endpoints lead to the driver."""

import asyncio
import itertools
import logging
import os
import queue
import socket
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import StaticPool, create_engine
from sqlalchemy.orm import Session

from pipelines.base.calls import Backend, OnText, Reply, Request
from pipelines.base.errors import BadInput, CareLabError
from pipelines.base.identity import Principal
from pipelines.base.settings import Settings, read_settings
from pipelines.experiments.cluster import messages, rows
from pipelines.experiments.cluster.messages import Answer, Ask, Assign, Ended, Setup, WorkerError, WorkerRequest
from pipelines.experiments.execution import DialogueRunner
from pipelines.models.client import Model
from pipelines.models.pool import ModelPool
from pipelines.models.profiles import Profile
from pipelines.runtime import bridge
from pipelines.runtime import lab as labs
from pipelines.storage import calls
from pipelines.storage.database import Database
from pipelines.storage.dialogues import Dialogue
from pipelines.storage.scope import Scope
from pipelines.storage.tables import Owned

AskDriver = Callable[[WorkerRequest], Awaitable[Any]]

_dialogue_id: ContextVar[str] = ContextVar("dialogue_id")


class Worker:
    def __init__(self, setup_json: str) -> None:
        setup = Setup.model_validate_json(setup_json)
        if setup.paths:
            with suppress(OSError):
                os.chdir(setup.folder)
        if missing := [name for name in setup.paths if not Path(name).expanduser().exists()]:
            raise BadInput(f"It has no {missing[0]}. Put a copy there under the same path, and name it in full.")
        self._home = tempfile.TemporaryDirectory(prefix="carelab-worker-")
        variables = setup.variables | {"CARELAB_HOME": self._home.name}
        self._lab = labs.Lab(read_settings(Settings, {**variables, "variables": variables}))
        self._lab.database = _Store(self._ask)
        self._lab.models = _Models(self._lab, self._ask)
        labs._lab = self._lab
        self._who = Principal.of(setup.owner)
        self._runner = DialogueRunner(setup.record, setup.models, self._save)
        self._outbox: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[Answer]] = {}
        self._running: set[asyncio.Task[None]] = set()

    def tell(self, lines: list[str]) -> None:
        bridge.run(self._hear(lines))

    def listen(self) -> list[str]:
        """Give what it has to say, as soon as there is anything, and otherwise nothing after a while."""
        said: list[str] = []
        with suppress(queue.Empty):
            said.append(self._outbox.get(timeout=5))
            while True:
                said.append(self._outbox.get_nowait())
        return said

    def close(self) -> None:
        bridge.run(self._lab.models.close())
        self._home.cleanup()

    async def _hear(self, lines: list[str]) -> None:
        for message in map(messages.TO_WORKER.validate_json, lines):
            if isinstance(message, Assign):
                task = asyncio.create_task(self._finish(message.dialogue))
                self._running.add(task)
                task.add_done_callback(self._running.discard)
            elif not (waiting := self._waiting.pop(message.id)).cancelled():
                waiting.set_result(message)

    async def _finish(self, row: Dialogue) -> None:
        _dialogue_id.set(row.id)
        problem = None
        try:
            await self._runner.finish(row, Scope(self._who, row.id))
        except CareLabError as error:
            problem = WorkerError.of(error)
        except Exception as error:  # the driver must hear of every ending
            logging.getLogger(__name__).exception("A dialogue failed")
            where = f"Ray's log on {socket.gethostname()} has the details"
            problem = WorkerError.of(CareLabError(f"An unexpected {type(error).__name__} stopped a worker. {where}."))
        self._outbox.put(Ended(dialogue_id=row.id, problem=problem).model_dump_json())

    async def _save(self, row: Dialogue) -> None:
        await self._ask(messages.Save(dialogue=row, rows=await self._lab.database.run(rows.take, row.id)))

    async def _ask(self, wanted: WorkerRequest) -> Any:
        ask = Ask(id=next(self._numbers), dialogue_id=_dialogue_id.get(), wanted=wanted)
        waiting = self._waiting[ask.id] = asyncio.Future()
        self._outbox.put(ask.model_dump_json())
        answer = await waiting
        if answer.problem:
            raise answer.problem.error()
        return answer.value


class _Store(Database):
    """The cache of calls is the driver's. All else waits in memory, to be sent with the dialogue's next utterance."""

    def __init__(self, ask: AskDriver) -> None:
        self._ask = ask
        self.engine = create_engine("sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False})
        Owned.metadata.create_all(self.engine)

    async def run(self, query: Callable[..., Any], *args: Any, **options: Any) -> Any:
        if query is calls.find:
            return await self._ask(messages.FindCall(key=args[0]))
        if query is calls.save:
            return await self._ask(messages.KeepCall(key=args[1], reply=args[2]))
        with Session(self.engine) as session, session.begin():
            return query(session, *args, **options)

    run_small = run


class _Models(ModelPool):
    def __init__(self, lab: labs.Lab, ask: AskDriver) -> None:
        super().__init__(lab.settings, lab.database, lab.limits)
        self._ask = ask

    def model(self, profile: Profile, scope: Scope) -> Model:
        own = self.generator(profile.model) if profile.is_local else None
        return Model(profile, _Relayed(profile, own, self._ask), scope, self._settings, self._database)


@dataclass
class _Relayed:
    """The driver calls an endpoint, and meters the worker's `own` generator."""

    profile: Profile
    own: Backend | None
    ask: AskDriver

    def __post_init__(self) -> None:
        self.engine = self.profile.engine

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        if self.own is None:
            return Reply.model_validate(
                await self.ask(messages.Generate(profile=self.profile.key_hint, request=request))
            )
        await self.ask(messages.Admit())
        reply = await self.own.generate(request, on_text, live)
        await self.ask(messages.Count(model=self.profile.model, usage=reply.usage))
        return reply

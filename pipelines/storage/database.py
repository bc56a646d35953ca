"""The SQL store. Queries are plain functions of a session; `Database.run` gives each a transaction off the loop."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock
from sqlalchemy import URL, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from pipelines.runtime.errors import StorageError

P = ParamSpec("P")
T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / "carelab.db"
        self.engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": 10},
            json_serializer=partial(json.dumps, ensure_ascii=False),
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure)
        # SQLite has one writer at a time, and taking the lock first means that a transaction waits and never fails.
        event.listen(self.engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        self._thread = ThreadPoolExecutor(1, "carelab-database")
        self._migrated = False

    async def run(self, query: Callable[Concatenate[Session, P], T], *args: P.args, **options: P.kwargs) -> T:
        def transaction() -> T:
            try:
                if not self._migrated:
                    self._migrate()
                with Session(self.engine) as session, session.begin():
                    return query(session, *args, **options)
            except (DBAPIError, OSError) as error:
                cause = error.orig if isinstance(error, DBAPIError) else error.strerror
                raise StorageError(f"The database {self.path.name} in CARELAB_HOME cannot be used: {cause}.") from error

        return await asyncio.wrap_future(self._thread.submit(transaction))

    def close(self) -> None:
        self._thread.shutdown()
        self.engine.dispose()

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        if not self.path.exists():
            self.path.touch(mode=0o600)
        with FileLock(self.path.with_name("setup.lock")), self.engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageError(f"{self.path.name} was written by a newer CareLab. Upgrade to open it.") from error
        self._migrated = True


def _configure(connection: Any, _record: Any) -> None:
    connection.isolation_level = None
    # secure_delete overwrites what a user deletes, which would otherwise stay readable in the file.
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")

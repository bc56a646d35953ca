"""SQLite, in CARELAB_HOME. A process's transactions run one at a time, and none waits for a lock: see waiting.py."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from pipelines.storage.backends.base import Backend, Trouble, to_json

_FREE_SPACE = "Free some space there, and try again."
_RESTORE = "is damaged. Restore a copy, or move the file away to start afresh."
_PERMISSIONS = "cannot be written. Check the permissions of the file and its folder."
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program, and try again.",
    sqlite3.SQLITE_FULL: f"cannot be written, because its disk is full. {_FREE_SPACE}",
    sqlite3.SQLITE_IOERR: f"cannot be written, because its disk is full or failing. {_FREE_SPACE}",
    sqlite3.SQLITE_CORRUPT: _RESTORE,
    sqlite3.SQLITE_NOTADB: _RESTORE,
    sqlite3.SQLITE_READONLY: _PERMISSIONS,
    sqlite3.SQLITE_CANTOPEN: _PERMISSIONS,
}


class Sqlite(Backend):
    name = "SQLite"
    connections = 1

    def __init__(self, path: Path) -> None:
        self._path = path
        self.address = str(path)
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": 0},
            json_serializer=to_json,
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure)

    def trouble(self, error: DBAPIError) -> Trouble:
        return "busy" if _code(error) == sqlite3.SQLITE_BUSY else "other"

    def explain(self, error: DBAPIError) -> str:
        unknown = f"cannot be used: {error.orig}. The operator can run `carelab doctor`."
        return f"The database {self._path.name} in CARELAB_HOME {_CAUSES.get(_code(error), unknown)}"

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        if not self._path.exists():
            self._path.touch(mode=0o600)
        with FileLock(self._path.with_name("setup.lock")), self.engine.begin() as connection:
            begin(connection)
            yield connection


def _code(error: DBAPIError) -> int:
    """Without the extended code's upper bits."""
    return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF


def begin(connection: Connection, locking: bool = False) -> None:
    """Without the write lock, it can read beside any writer, but fails at its first write if another has been made."""
    if locking:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:  # it touches no file and cannot fail, so it can go round SQLAlchemy
        connection.connection.cursor().execute("BEGIN")


def _configure(connection: Any, _record: Any) -> None:
    connection.isolation_level = None
    # secure_delete overwrites what a user deletes, which would otherwise stay readable in the file.
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")

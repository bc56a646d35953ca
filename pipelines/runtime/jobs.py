"""Long work as jobs: rows that a process holds by a lease, so that another takes over when it dies."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from pipelines.runtime.errors import CareLabError, StorageError
from pipelines.storage import jobs
from pipelines.storage.database import Database
from pipelines.storage.jobs import Job, Status

Handler = Callable[[Job], Awaitable[None]]
"""Does a job's work. It is called again after a restart, and must carry on from what it had stored."""

LEASE_SECONDS = 20.0
BEAT_SECONDS = 1.0

_log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holder = secrets.token_hex(8)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._watcher: asyncio.Task[None] | None = None

    async def start(self, job: Job, handler: Handler) -> None:
        """Store a new job, and begin it in this process."""
        await self._database.run(jobs.add, job, self._holder, LEASE_SECONDS)
        self._launch(job, handler)

    async def wait(self, job_id: str) -> None:
        """Until this process has finished with the job."""
        if task := self._running.get(job_id):
            await asyncio.wait([task])

    async def watch(self, handlers: Mapping[str, Handler]) -> None:
        """From now on, take up jobs of these kinds whose process is gone."""
        self._watcher = self._watcher or asyncio.create_task(self._take_up(handlers))

    async def close(self) -> None:
        """Stop, and give up the leases so that the next process need not wait for them."""
        tasks = [task for task in (self._watcher, *self._running.values()) if task]
        had_jobs = bool(self._running)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if had_jobs:
            await self._database.run(jobs.release, self._holder)

    def _launch(self, job: Job, handler: Handler) -> None:
        task = self._running[job.id] = asyncio.create_task(self._hold(job, handler))
        task.add_done_callback(lambda _: self._running.pop(job.id, None))

    async def _take_up(self, handlers: Mapping[str, Handler]) -> None:
        while True:
            with suppress(StorageError):  # a locked or full database may be well again at the next look
                for job in await self._database.run(jobs.claim, list(handlers), self._holder, LEASE_SECONDS):
                    if job.id not in self._running:
                        self._launch(job, handlers[job.kind])
            await asyncio.sleep(2 * BEAT_SECONDS)

    async def _hold(self, job: Job, handler: Handler) -> None:
        work = asyncio.ensure_future(handler(job))
        try:
            while not (await asyncio.wait([work], timeout=BEAT_SECONDS))[0]:
                with suppress(StorageError):
                    if not await self._database.run(jobs.renew, job.id, self._holder, LEASE_SECONDS):
                        return  # cancelled, deleted, or taken over
        finally:
            work.cancel()
            await asyncio.wait([work])
        status: Status = "done"
        message = None
        if error := work.exception():
            status, message = "failed", str(error)
            if not isinstance(error, CareLabError):
                _log.error("Job %s failed", job.id, exc_info=error)
                message = f"An unexpected {type(error).__name__} stopped this job. The server's log has the details."
        await self._database.run(jobs.finish, job.id, self._holder, status, message)

"""A part of the server that is built when it is first needed, so that the rest need not wait for its imports."""

import asyncio
import logging
from collections.abc import Callable

from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send


class Deferred:
    def __init__(self, build: Callable[[], Starlette]) -> None:
        self._build, self._closing = build, asyncio.Event()
        self._running: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.start()
        app = await asyncio.shield(self._ready)
        await app(scope, receive, send)

    def start(self) -> None:
        """Begin to build it, unless that has been done. After a failure, it tries again."""
        if self._running is None or (self._running.done() and not self._closing.is_set()):
            self._ready = asyncio.Future[Starlette]()
            self._running = asyncio.create_task(self._run())

    async def close(self) -> None:
        self._closing.set()
        if self._running:
            await self._running

    async def _run(self) -> None:
        try:
            app = await asyncio.to_thread(self._build)
            async with app.router.lifespan_context(app):
                self._ready.set_result(app)
                await self._closing.wait()
        except Exception as error:
            if self._ready.done():
                raise
            logging.getLogger(__name__).exception("A part of the server did not start. Its next request tries again.")
            self._ready.set_exception(error)

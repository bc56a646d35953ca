"""The queue in front of the generator."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Turnstile:
    """Lets one caller through at a time: live chat before studies, and otherwise in order of arrival."""

    def __init__(self) -> None:
        self._busy = False
        self._live: deque[asyncio.Future[None]] = deque()
        self._background: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def enter(self, live: bool) -> AsyncIterator[None]:
        ticket = asyncio.get_running_loop().create_future()
        (self._live if live else self._background).append(ticket)
        self._admit()
        try:
            await ticket
            yield
        finally:
            if not ticket.cancelled():
                self._busy = False
                # Admitting a moment later lets a live reply's second call go before a waiting study.
                asyncio.get_running_loop().call_later(0.05, self._admit)

    def _admit(self) -> None:
        while not self._busy and (waiting := self._live or self._background):
            ticket = waiting.popleft()
            if not ticket.cancelled():
                self._busy = True
                ticket.set_result(None)

"""What all of a process's indexes share."""

import asyncio
from collections.abc import Coroutine
from typing import Any
from weakref import WeakKeyDictionary

from pipelines.models.embeddings import EndpointEmbeddings
from pipelines.models.encoder import Encoder
from pipelines.models.reranker import Reranker
from pipelines.retrieval.settings import RetrievalSettings
from pipelines.retrieval.vectors import VectorStore
from pipelines.runtime.lab import Lab, lab


class Engines:
    def __init__(self, of: Lab) -> None:
        self.settings = RetrievalSettings.of(of.settings)
        profile = self.settings.profile()
        self.embedder: Encoder | EndpointEmbeddings = (
            EndpointEmbeddings(of.models.endpoint(profile), of.settings.retries) if profile else of.models.encoder
        )
        self.reranker = Reranker(self.settings.reranker) if self.settings.reranker else None
        self.store = VectorStore(of.settings.home)
        self._tasks: set[asyncio.Task[None]] = set()
        of.models.before_closing.append(self._close)

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.store.close()


_engines: WeakKeyDictionary[Lab, Engines] = WeakKeyDictionary()


def engines() -> Engines:
    if (current := lab()) not in _engines:
        _engines[current] = Engines(current)
    return _engines[current]

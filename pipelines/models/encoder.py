"""The shared sentence encoder. It reads 128 tokens at most, so callers give it sentences, not documents."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipelines.models.errors import LoadFailed
from pipelines.models.hub import LoadState, fetch, on_disk
from pipelines.models.types import Engine

Vectors = NDArray[np.float32]

_REMEMBERED = 20_000


class Encoder:
    def __init__(self, name: str) -> None:
        self.engine = Engine(kind="encoder", model=name)
        self.state = LoadState()
        self._name = name
        self._model: Any = None
        self._loading: Future[None] | None = None
        self._encoding = asyncio.Lock()
        self._vectors: OrderedDict[str, Vectors] = OrderedDict()

    def start(self) -> Future[None]:
        """Begin downloading and loading, unless that is under way or done. `state` shows how far it is."""
        if self._loading is None or self.state.phase == "failed":
            self.state = LoadState("loading" if on_disk(self._name) else "downloading")
            self._loading = Future()
            # A daemon, so that Ctrl-C does not wait for a download.
            threading.Thread(target=self._load, args=[self._loading], daemon=True).start()
        return self._loading

    async def ready(self) -> None:
        await asyncio.shield(asyncio.wrap_future(self.start()))
        if self.state.error:
            raise LoadFailed(self.state.error)

    async def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text."""
        await self.ready()
        async with self._encoding:
            new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
            if new:
                vectors = await asyncio.to_thread(
                    self._model.encode, new, normalize_embeddings=True, show_progress_bar=False
                )
                self._vectors.update(zip(new, vectors, strict=True))
            found = np.array([self._vectors[text] for text in texts], dtype=np.float32)
            for text in texts:
                self._vectors.move_to_end(text)
            while len(self._vectors) > _REMEMBERED:
                self._vectors.popitem(last=False)
        return found.reshape(len(texts), self._model.get_embedding_dimension())

    def _load(self, done: Future[None]) -> None:
        try:
            folder = fetch(self._name, lambda state: setattr(self, "state", state))
            self.state = LoadState("loading")
            import transformers
            from sentence_transformers import SentenceTransformer

            transformers.logging.disable_progress_bar()
            self._model = SentenceTransformer(str(folder))
            self.state = LoadState("ready")
        except Exception as error:  # whatever is wrong with the user's model, callers get one typed error
            known = isinstance(error, LoadFailed)
            self.state = LoadState(
                "failed", error=str(error) if known else f"{self._name} could not be loaded: {error}"
            )
        done.set_result(None)

"""The shared sentence encoder. It reads 128 tokens at most, so callers give it sentences, not documents."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pipelines.models.in_process import InProcess

Vectors = NDArray[np.float32]

_REMEMBERED = 20_000


class Encoder(InProcess):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._encoding = asyncio.Lock()
        self._vectors: OrderedDict[str, Vectors] = OrderedDict()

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

    def _open(self, folder: str) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(folder)

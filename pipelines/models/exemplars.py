"""A small head on the encoder, fitted from example sentences when it is first needed."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from pipelines.models.encoder import Encoder

Shares = dict[str, float]


@dataclass(eq=False)
class ExemplarHead:
    examples: Mapping[str, Sequence[str]]
    """Sentences by label, in any mix of the encoder's languages."""

    def __post_init__(self) -> None:
        self._fitted: WeakKeyDictionary[Encoder, asyncio.Task[Any]] = WeakKeyDictionary()

    async def classify(self, encoder: Encoder, texts: Sequence[str]) -> list[Shares]:
        """Each text's probability of each label."""
        if not texts:
            return []
        await encoder.ready()
        if encoder not in self._fitted:
            self._fitted[encoder] = asyncio.create_task(self._fit(encoder))
        head = await asyncio.shield(self._fitted[encoder])
        rows = head.predict_proba(await encoder.embed(texts))
        return [dict(zip(map(str, head.classes_), map(float, row), strict=True)) for row in rows]

    async def _fit(self, encoder: Encoder) -> Any:
        from sklearn.linear_model import LogisticRegression

        texts, labels = zip(*((text, label) for label, group in self.examples.items() for text in group), strict=True)
        head = LogisticRegression(C=30, class_weight="balanced", max_iter=1000)
        return await asyncio.to_thread(head.fit, await encoder.embed(texts), labels)

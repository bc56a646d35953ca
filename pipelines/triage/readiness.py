"""Loading what a turn needs, for a batch or a benchmark."""

from pipelines.clinical import search
from pipelines.clinical.reader import reading


async def complete() -> None:
    """Wait for the encoder and the vectors, so that results do not depend on timing. Raises if it cannot be had."""
    await search.complete()
    await reading.complete()

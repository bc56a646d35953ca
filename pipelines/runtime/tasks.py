"""Running several pieces of work at once."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar

T = TypeVar("T")


async def together(work: Iterable[Awaitable[T]], at_once: int = 32) -> list[T]:
    """The results in order. Give a generator, so that each piece is made only when its turn comes.

    After an error nothing more is begun, but what is in flight finishes first: it has been paid for, and gets cached.
    """
    waiting = enumerate(work)
    results: dict[int, T] = {}
    errors: list[Exception] = []

    async def take() -> None:
        while not errors and (entry := next(waiting, None)):
            try:
                results[entry[0]] = await entry[1]
            except Exception as error:
                errors.append(error)

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(take())
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(results))]

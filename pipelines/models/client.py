"""The one way to call a model: cached, retried, validated and recorded, whichever backend serves it."""

import hashlib
import json
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from pipelines.base.calls import Backend, Engine, Message, OnText, Reply, Request
from pipelines.base.errors import describe_invalid
from pipelines.base.settings import Settings
from pipelines.base.trace import Call, prompt_for, record_call
from pipelines.files.structured import storable
from pipelines.models import throttle
from pipelines.models.errors import Empty, Malformed, ModelError, RateLimited, Transient, Truncated
from pipelines.models.profiles import Profile
from pipelines.storage import calls
from pipelines.storage.database import Database
from pipelines.storage.scope import Scope

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

_LONGEST_WAIT = 60
_MAX_STARTS = 200


@dataclass(frozen=True)
class Model:
    profile: Profile
    backend: Backend
    scope: Scope
    settings: Settings
    database: Database
    caution: str = ""
    """Ends the instructions of every request: what the guard knows of the conversation."""

    @property
    def engine(self) -> Engine:
        return self.backend.engine

    async def ask(self, request: Request, read: Callable[[Reply], T], on_text: OnText | None = None) -> T:
        """Ask, and give what `read` makes of the reply. It raises Malformed to reject one, which is then not cached."""
        return await self._cached(request, read, on_text, repairs=0)

    async def structured(
        self, messages: list[Message], schema: type[M], seed: int | None = None, temperature: float | None = 0
    ) -> M:
        """Ask for an instance of `schema`. An invalid reply is sent back once, with what was wrong."""
        shape = _json_schema(schema)
        # The schema is in the prompt too, for servers that cannot enforce it; some also need the word "json" there.
        rule = (
            f"Answer with one json object and nothing else. Its JSON Schema:\n{json.dumps(shape, ensure_ascii=False)}"
        )
        first = messages[0].model_copy(update={"content": f"{messages[0].content}\n\n{rule}"})
        request = Request(messages=(first, *messages[1:]), temperature=temperature, seed=seed, json_schema=shape)
        return await self._cached(request, lambda reply: parse_object(reply.text, schema), None, repairs=1)

    async def _cached(self, request: Request, read: Callable[[Reply], T], on_text: OnText | None, repairs: int) -> T:
        if self.profile.bot:  # it may remember, so only it can say what it would answer now
            return (await self._accepted(request, read, on_text, repairs=0))[1]
        defaults = {"temperature": self.settings.temperature, "max_tokens": self.settings.max_tokens}
        defaults |= self.profile.model_dump(include=set(defaults), exclude_none=True)
        unset = {name: value for name, value in defaults.items() if getattr(request, name) is None}
        first, *rest = request.messages
        if self.caution and first.role == "system":
            first = first.model_copy(update={"content": f"{first.content}\n\n{self.caution}"})
        request = request.model_copy(update={**unset, "messages": prompt_for((first, *rest))})
        identity = [self.scope.who.id, self.scope.id, self.profile.base_url, self.profile.model, request.model_dump()]
        identity += filter(None, [self.profile.reasoning_effort, self.profile.extra_body])
        key = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()

        scope = self.scope
        if scope.backlog:
            await scope.backlog.clear(self.database)
        if scope.cache and not scope.fresh and (stored := await self.database.run_small(calls.find, key)):
            reply = Reply.model_validate(stored)
            record_call(Call(engine=self.engine, request=request, reply=reply, cached=True))
            return read(reply)
        reply, value = await self._accepted(request, read, on_text, repairs)
        if scope.cache and scope.backlog:
            scope.backlog.add(partial(calls.save, scope=scope, key=key, reply=reply.model_dump(mode="json")))
        elif scope.cache:
            await self.database.run_small(calls.save, scope, key, reply.model_dump(mode="json"))
        return value

    async def _accepted(
        self, request: Request, read: Callable[[Reply], T], on_text: OnText | None, repairs: int
    ) -> tuple[Reply, T]:
        name = self.profile.model
        if meter := self.scope.meter:
            meter.admit()
        started = time.perf_counter()
        reply, problem = None, None
        try:
            reply = await self._generate(request, on_text)
            if meter and not self.profile.bot:
                meter.count(name, reply.usage)
            if reply.truncated:
                raise Truncated(_why_truncated(name, request, reply))
            if not (reply.text.strip() or reply.tool_calls):
                raise Empty(f"{name} sent an empty reply. Try again, or use another model.")
            return reply, read(reply)
        except ModelError as error:
            problem = error
            if reply is None or not isinstance(error, Malformed):
                raise
            if not repairs:
                raise Malformed(
                    f"The reply of {name} cannot be used: {error}. Try again, or use another model."
                ) from None
        finally:
            seconds = time.perf_counter() - started
            error_code = problem.code if problem else None
            record_call(Call(engine=self.engine, request=request, reply=reply, seconds=seconds, error=error_code))
        correction = (
            Message(role="assistant", content=reply.text[:4000]),
            Message(role="user", content=f"That cannot be used: {problem}. Send the corrected json object alone."),
        )
        again = request.model_copy(update={"messages": request.messages + correction})
        return await self._accepted(again, read, on_text, repairs - 1)

    async def _generate(self, request: Request, on_text: OnText | None) -> Reply:
        reply: Reply = await retrying(self.settings.retries)(self.backend.generate, request, on_text, self.scope.live)
        return reply


def _why_truncated(name: str, request: Request, reply: Reply) -> str:
    if "max_tokens" in reply.dropped:
        return f"{name} had not finished its reply at its server's own limit. Give it a longer context there."
    tokens = max(request.max_tokens or 0, reply.usage.output_tokens or 0)
    return f"{name} had not finished its reply at the limit of {tokens} tokens. Try again, or raise CARELAB_MAX_TOKENS."


@lru_cache(256)
def _json_schema(schema: type[BaseModel]) -> dict[str, Any]:
    return schema.model_json_schema()


def retrying(retries: int) -> AsyncRetrying:
    """Make the policy for a server that fails. Rate limits are the throttle's, which has waited already."""
    return AsyncRetrying(
        retry=retry_if_exception(_worth_retrying), stop=stop_after_attempt(retries + 1), wait=_wait, reraise=True
    )


def _worth_retrying(error: BaseException) -> bool:
    passing = isinstance(error, Transient) and (error.retry_after or 0) <= _LONGEST_WAIT
    return passing and not isinstance(error, RateLimited)


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.retry_after if isinstance(error, Transient) else None
    return throttle.backoff(state.attempt_number) * random.uniform(1, 1.5) if asked is None else asked


def parse_object(text: str, schema: type[M]) -> M:
    """Find the last JSON object in `text` that fits, among any prose or fences. Nothing is guessed or clamped."""
    problem = "it holds no JSON object"
    for position, candidate in enumerate(reversed(list(_objects(text)))):
        try:
            json.dumps(candidate, allow_nan=False)
            return schema.model_validate_json(json.dumps(storable(candidate)))
        except ValidationError as error:
            problem = problem if position else describe_invalid(error)
        except (ValueError, RecursionError):
            problem = problem if position else "it holds a number that is not finite, or is nested too deeply"
    raise Malformed(problem)


def _objects(text: str) -> Iterator[Any]:
    decoder = json.JSONDecoder(strict=False)
    end = 0
    for _ in range(_MAX_STARTS):
        if (start := text.find("{", end)) < 0:
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        else:
            yield value

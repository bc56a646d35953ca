"""Calling an OpenAI-compatible server, at the rate and in the form that it accepts."""

import json
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai

from pipelines.base.calls import OnText, Reply, Request, Usage
from pipelines.base.settings import Settings
from pipelines.base.tasks import Stagger
from pipelines.models import complaints, errors, ollama
from pipelines.models.completion import Completion
from pipelines.models.profiles import Profile
from pipelines.models.quirks import REASONING_ROOM, WireRequest, settings_in
from pipelines.models.throttle import Throttle

_OPENAI = re.compile(r"(\w+\.)?api\.openai\.com")
_REASONING_SECONDS = 600


class Endpoint:
    def __init__(self, profile: Profile, settings: Settings, throttle: Throttle) -> None:
        self.engine = profile.engine
        self._profile = profile
        self._name = profile.where
        self._throttle = throttle
        self._timeout = settings.timeout
        # A limit that the operator set holds for reasoning too.
        self._reasoning_timeout = settings.timeout if "timeout" in settings.model_fields_set else _REASONING_SECONDS
        self._room = 0 if profile.max_tokens or "max_tokens" in settings.model_fields_set else REASONING_ROOM
        self._leaving = Stagger()
        self._known: set[str] = set()
        self._key = profile.api_key.get_secret_value() if profile.api_key else ""
        self._sdk = _sdk_for(profile, self._key)

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        wire = WireRequest(request, on_text is not None, self._profile.reasoning_effort, self._room)
        known = set(self._known)
        wasted: list[Usage] = []

        async def attempt() -> Reply:
            known.update(self._known)
            while True:  # each round learns one more thing of the server, so it ends
                body = wire.body(known)
                seconds = self._reasoning_timeout if wire.expects_reasoning(known) and not live else self._timeout
                try:
                    completion = await self._complete(body, on_text, seconds)
                except openai.APIStatusError as refusal:
                    status, complaint = refusal.status_code, refusal.response.text
                    error = self._failure(status, complaint, refusal.response.headers)
                    if (lesson := wire.lesson(error, status, complaint, known)) is None or lesson in known:
                        raise error from None
                    known.add(lesson)
                    continue
                if completion.reasoned:
                    known.add("reasons")
                self._known |= known
                if completion.truncated and wire.body(known) != body:  # it now gets room for its reasoning
                    wasted.append(completion.usage)
                    continue
                if completion.fingerprint == ollama.FINGERPRINT:
                    ask = partial(self._probe, seconds=seconds)
                    await ollama.require_whole(body, completion, await self._ollama_context(), ask, self._name)
                completion.usage = sum(wasted, completion.usage)
                dropped = wire.dropped(body, self.engine.server or "", completion.reasoned)
                return completion.reply(settings_in(body), dropped)

        reply = await self._throttle.run(attempt, live)
        if not live:
            await self._leaving.wait()
        return reply

    async def embed(self, texts: Sequence[str], live: bool) -> list[list[float]]:
        """Give one vector a text, as the server gives it."""
        return await self._throttle.run(partial(self._embed, texts), live)

    async def close(self) -> None:
        await self._sdk.close()

    async def _embed(self, texts: Sequence[str]) -> list[list[float]]:
        create = self._sdk.embeddings.with_raw_response.create
        try:
            async with self._in_time(self._timeout):
                response = await create(model=self._profile.model, input=list(texts), encoding_format="float")
            rows = sorted(json.loads(response.text)["data"], key=lambda row: row.get("index", 0))
            return [[float(number) for number in row["embedding"]] for row in rows]
        except openai.APIStatusError as error:
            raise self._failure(error.status_code, error.response.text, error.response.headers) from None
        except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
            raise errors.Malformed(f"{self._name} did not answer with embeddings. Check the base URL.") from None

    async def _ollama_context(self) -> int | None:
        """Ask each time, since Ollama may have loaded the model anew with another length."""
        with suppress(openai.APIError, ValueError):
            address = str(self._sdk.base_url.join("../api/ps"))
            response = await self._sdk.get(address, cast_to=httpx2.Response, options={"timeout": 5})
            return ollama.context_length(response.json(), self._profile.model)
        return None

    async def _probe(self, body: dict[str, Any], seconds: float) -> Completion:
        try:
            return await self._complete(body, None, seconds)
        except openai.APIStatusError as error:
            raise self._failure(error.status_code, error.response.text, error.response.headers) from None

    async def _complete(self, body: dict[str, Any], on_text: OnText | None, seconds: float) -> Completion:
        completion = Completion(self._name)
        async with self._in_time(seconds), self._response(body) as response:
            if "event-stream" in response.headers.get("content-type", ""):
                await self._read_stream(response, completion, on_text)
            else:
                await response.aread()
                self._add(completion, response.text)
        return completion

    @asynccontextmanager
    async def _response(self, body: dict[str, Any]) -> AsyncIterator[httpx2.Response]:
        """Give the raw response, because the SDK's stream cannot tell a finished reply from one that was cut."""
        model, body = self._profile.model, body | self._profile.extra_body
        if body.get("stream"):
            create = self._sdk.chat.completions.with_streaming_response.create
            async with create(model=model, messages=[], extra_body=body) as streaming:
                yield streaming.http_response
        else:  # the typed method would cost a study an import, and a walk through its types for every call
            post = partial(self._sdk.post, cast_to=httpx2.Response, options={"security": {"bearer_auth": True}})
            yield await post("/chat/completions", body={"model": model, **body})

    @asynccontextmanager
    async def _in_time(self, seconds: float) -> AsyncIterator[None]:
        try:
            async with self._throttle.in_flight.timeout(seconds):
                yield
        except TimeoutError:
            raise errors.TimedOut(
                f"{self._name} did not finish within {seconds:g} s. Try again, or raise CARELAB_TIMEOUT."
            ) from None
        except openai.APIConnectionError:
            raise errors.Unreachable(
                f"Cannot reach {self._name}. Check that the server is running and that the base URL is right."
            ) from None
        except httpx2.HTTPError:
            raise errors.ServerError(
                f"The connection to {self._name} broke in the middle of a reply. Try again."
            ) from None

    async def _read_stream(self, response: httpx2.Response, completion: Completion, on_text: OnText | None) -> None:
        done = False
        async for line in response.aiter_lines():
            field, _, data = (part.strip() for part in line.partition(":"))
            if field != "data" or not data:
                continue
            if done := data == "[DONE]":
                break
            self._add(completion, data)
            if on_text:
                on_text(completion.text)
        if not (done or completion.finish_reason):
            raise errors.ServerError(f"The stream from {self._name} was cut before the reply was finished. Try again.")

    def _add(self, completion: Completion, data: str) -> None:
        try:
            payload = json.loads(data)
            if error := payload.get("error"):
                code = error.get("code") if isinstance(error, dict) else None  # OpenRouter puts the status there
                raise self._failure(code if code in (402, 403, 429) else 200, data, {})
            completion.add(payload)
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise errors.ModelError(
                f"{self._name} did not answer with a chat completion. Check the base URL, which usually ends in /v1."
            ) from None

    def _failure(self, status: int, complaint: str, headers: Mapping[str, str]) -> errors.ModelError:
        try:
            body = json.loads(complaint)
            detail = str((body[0] if isinstance(body, list) else body)["error"]["message"])  # Gemini sends a list
        except (LookupError, RecursionError, TypeError, ValueError):
            detail = complaint
        detail = self._profile.quoted(detail)
        what = "an error" if status == 200 else f"HTTP {status}"
        said = f"{self._name} answered with {what}" + (f": {detail}." if detail else ".")
        return complaints.failure(status, complaint, said, headers, self._profile.key_hint)


def _sdk_for(profile: Profile, key: str) -> openai.AsyncOpenAI:
    address = urlsplit(profile.base_url or "")
    # Azure's portal, among others, shows the whole address of the route.
    path, query = address.path.rstrip("/").removesuffix("/chat/completions"), dict(parse_qsl(address.query))
    sdk = openai.AsyncOpenAI(
        # Given no key, the SDK would send OPENAI_API_KEY to whichever server this is.
        api_key=key or "none",
        base_url=address._replace(path=path, query="", fragment="").geturl(),
        default_query=query,
        max_retries=0,
        timeout=httpx2.Timeout(None, connect=10),
    )
    if profile.owner or not _OPENAI.fullmatch(address.hostname or ""):
        # The SDK took these from the operator's OPENAI_* variables, and has no option that turns that off.
        sdk.organization = sdk.project = sdk.admin_api_key = None
        sdk._custom_headers = {"api-key": key} if key and "api-version" in query else {}  # Azure's header for a key
    sdk._custom_headers = {
        **sdk._custom_headers,
        **{name: each.get_secret_value() for name, each in profile.headers.items()},
    }
    # Or each of the first requests waits for a thread to name this machine's system, to tell the server.
    sdk._platform = "Unknown"
    return sdk

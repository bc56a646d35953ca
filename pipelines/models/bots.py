"""Someone's own chatbot, as a Python function or an HTTP service. It may keep a memory, so no turn is sent twice."""

import asyncio
import importlib.util
import inspect
import json
import pkgutil
import re
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import cache, partial
from http.cookiejar import CookieJar, DefaultCookiePolicy
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx2
from pydantic import JsonValue

from pipelines.base.calls import OnText, Reply, Request
from pipelines.base.errors import BadInput
from pipelines.base.settings import Settings
from pipelines.dialogue.text import shorten, well_formed, without_reasoning
from pipelines.models import complaints
from pipelines.models.errors import BotFailed, Malformed, RateLimited, TimedOut, Unreachable, Unsupported
from pipelines.models.profiles import PLACEHOLDER, Profile
from pipelines.models.throttle import Throttle

Function = Callable[[list[dict[str, str]], str], str | Awaitable[str]]

_MOST_CHARACTERS = 20_000
_MOST_BYTES = 5_000_000

_functions: dict[str, Function] = {}
"""Those that were given or loaded, by the name that a study records."""


class BotBackend:
    def __init__(self, profile: Profile, settings: Settings, throttle: Throttle) -> None:
        assert profile.bot
        self.engine, self._profile, self._bot = profile.engine, profile, profile.bot
        self._name, self._seconds, self._throttle = profile.where, settings.timeout, throttle
        self._http = httpx2.AsyncClient(
            headers={name: value.get_secret_value() for name, value in profile.headers.items()},
            # One dialogue's cookie would give its memory to all the others.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            timeout=httpx2.Timeout(None, connect=10),
        )

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        if request.conversation is None:
            raise Unsupported(f"{self._profile.model} is a bot, and can serve only as the model of a `bot` arm.")
        if self._bot.python and self._bot.python not in _functions:
            await asyncio.to_thread(load_function, self._bot.python)
        messages = [{"role": each.role, "content": each.content} for each in request.messages]
        said = await self._throttle.run(partial(self._ask, messages, request.conversation), live)
        if not isinstance(said, str):
            raise Malformed(f"The reply of {self._name} must be text, and it is {type(said).__name__}.")
        if len(said) > _MOST_CHARACTERS:
            raise Malformed(f"The reply of {self._name} has over {_MOST_CHARACTERS:,} characters.")
        return Reply(text=without_reasoning(well_formed(said)))

    async def close(self) -> None:
        await self._http.aclose()

    async def _ask(self, messages: list[dict[str, str]], conversation: str) -> object:
        try:
            async with self._throttle.in_flight.timeout(self._seconds):
                if self._bot.python:
                    return await self._call(_functions[self._bot.python], messages, conversation)
                return await self._post(messages, conversation)
        except TimeoutError:
            raise TimedOut(
                f"{self._name} did not answer in {self._seconds:g} s. CARELAB_TIMEOUT allows more."
            ) from None

    async def _call(self, function: Function, messages: list[dict[str, str]], conversation: str) -> object:
        result: Future[Any] = Future()

        def call() -> None:
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result((function(messages, conversation), None))
                except BaseException as error:
                    result.set_result((None, error))

        # A pool's thread would keep the process alive for as long as the function hangs.
        threading.Thread(target=call, daemon=True).start()
        said, problem = await asyncio.wrap_future(result)
        try:
            said = await said if inspect.isawaitable(said) else said
        except (Exception, SystemExit) as error:
            problem = error
        if problem:
            raise BotFailed(f"{self._name} raised {type(problem).__name__}: {shorten(well_formed(str(problem)), 200)}")
        return said

    async def _post(self, messages: list[dict[str, str]], conversation: str) -> object:
        values: dict[str, Any] = {
            "message": messages[-1]["content"],
            "messages": messages,
            "conversation_id": conversation,
        }
        url = PLACEHOLDER.sub(lambda _: quote(conversation, safe=""), self._profile.base_url or "")
        data = b""
        try:
            async with self._http.stream("POST", url, json=_filled(self._bot.body, values)) as response:
                async for chunk in response.aiter_bytes():
                    if len(data := data + chunk) > _MOST_BYTES:
                        raise Malformed(f"{self._name} sent more than {_MOST_BYTES // 1_000_000} MB.")
        except (httpx2.ConnectError, httpx2.ConnectTimeout):  # nothing was delivered, so it may be tried again
            raise Unreachable(f"Cannot reach {self._name}. Check that it is running, and its URL.") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise BotFailed(f"The call to {self._name} broke off ({type(error).__name__}).") from None
        text = data.decode(response.encoding or "utf-8", errors="replace")
        if response.is_success:
            return self._reply_in(text)
        said = f"{self._name} answered with HTTP {response.status_code}: {self._profile.quoted(text) or 'nothing'}."
        refusal = complaints.failure(response.status_code, text, said, response.headers, "its headers")
        raise refusal if response.status_code == 429 and isinstance(refusal, RateLimited) else BotFailed(said)

    def _reply_in(self, text: str) -> object:
        try:
            found = whole = json.loads(text)
        except (ValueError, RecursionError):
            raise Malformed(f"{self._name} did not answer with JSON: {self._profile.quoted(text)}") from None
        if isinstance(whole, dict) and whole.get("error"):
            raise BotFailed(f"{self._name} reported an error: {self._profile.quoted(text)}")
        try:
            for step in re.findall(r"[^.\[\]$]+", self._bot.reply):
                found = found[int(step)] if isinstance(found, list) else found[step]
        except (LookupError, TypeError, ValueError):
            raise Malformed(
                f"The answer of {self._name} has no {self._bot.reply}: {self._profile.quoted(text)}"
            ) from None
        return found


def _filled(template: JsonValue, values: dict[str, Any]) -> Any:
    """Put the values into parsed JSON, once, so that nothing a person writes can change its shape."""
    if isinstance(template, dict):
        return {key: _filled(each, values) for key, each in template.items()}
    if isinstance(template, list):
        return [_filled(each, values) for each in template]
    if not isinstance(template, str):
        return template
    whole = PLACEHOLDER.fullmatch(template)
    return values[whole[1]] if whole else PLACEHOLDER.sub(lambda match: values[match[1]], template)


def remember_function(function: Function, arm: str) -> str:
    """Keep a function that the Python API was given, and give the name under which a study records it."""
    name = f"<{getattr(function, '__name__', type(function).__name__)}, for {arm}>"
    _functions[name] = function
    return name


def load_function(name: str) -> None:
    """Find `file.py:function`, `module:function` or a remembered function. It runs code, so it is the operator's."""
    if name.startswith("<") and name not in _functions:
        raise BadInput(f"The function {name} was given in Python. Go on with this study from there.")
    where, _, attribute = name.rpartition(":")
    if not (where or name in _functions):
        raise BadInput(f"Name the bot's file and its function, as in bot.py:reply, and not {name}.")
    if where.endswith(".py") and not Path(where).is_file():
        raise BadInput(f"There is no file {where}.")
    try:
        if where.endswith(".py"):
            function = getattr(_module(Path(where), Path(where).stat().st_mtime_ns), attribute)
        else:
            function = _functions.get(name) or pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BadInput(f"The bot {name} cannot be loaded: {type(error).__name__}: {error}") from error
    try:
        inspect.signature(function).bind([], "")
    except (TypeError, ValueError):
        raise BadInput(f"The bot {name} must be a function of two arguments: messages, conversation_id.") from None
    _functions[name] = function


@cache
def _module(path: Path, changed: int) -> object:
    """Run a file once for each time that it is changed. It can import the files beside it, as a script can."""
    spec = importlib.util.spec_from_file_location(f"carelab_bot_{path.stem}", path)
    assert spec
    assert spec.loader
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module

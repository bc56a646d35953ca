"""Endpoints as visitors get them: the operator's, unnamed and within an allowance, or one with their own key."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pipelines.base.calls import Backend, Engine, OnText, Reply, Request
from pipelines.base.errors import StorageError, Throttled
from pipelines.base.identity import Principal
from pipelines.models import errors
from pipelines.models.errors import AllowanceSpent, RateLimited, Unauthorised, Unreachable
from pipelines.models.profiles import Profile
from pipelines.models.throttle import InFlight
from pipelines.storage.limits import Limits

if TYPE_CHECKING:
    from pipelines.models.bots import BotBackend
    from pipelines.models.endpoint import Endpoint

KEY_HINT = "your key on the Models page"

_AGAIN = "Try again, and if it goes on, tell whoever runs this CareLab."
_TELL = "Tell whoever runs this CareLab, or use your own key on the Models page."
_FOR_VISITORS: dict[type[errors.ModelError], str] = {
    errors.Unreachable: f"cannot be reached. {_AGAIN}",
    errors.ServerError: f"failed on its server. {_AGAIN}",
    errors.RateLimited: "is getting too many requests. Wait a minute, and try again.",
    errors.TimedOut: f"did not finish in time. {_AGAIN}",
    errors.Unauthorised: f"refused this CareLab's key. {_TELL}",
    errors.QuotaExhausted: f"has used up its quota. {_TELL}",
    errors.ContextTooLong: "cannot read that much text. Shorten it, or start a new conversation.",
    errors.Unsupported: f"cannot call tools. {_TELL}",
    errors.Filtered: "was stopped by its content filter. Rephrase the request.",
    errors.Empty: f"sent no reply. {_AGAIN}",
    errors.Truncated: f"wrote too much, and was cut off. {_AGAIN}",
}
_OTHERWISE = "gave no usable answer. Try again, without any picture or file, or tell whoever runs this CareLab."
_log = logging.getLogger(__name__)

_USUAL_REPLY_TOKENS = 500


@dataclass(eq=False)
class Keyring:
    """One browser connection's models, whose keys are held in memory here and nowhere else.

    Their profiles hold no key, so a job that outlives the connection has none.
    """

    owner: Principal
    endpoints: dict[Profile, "Endpoint | BotBackend"] = field(default_factory=dict, repr=False)
    keyed: dict[Profile, Profile] = field(default_factory=dict, repr=False)
    usual: Profile | None = None
    """It takes the place of the operator's models, for its owner."""
    closed: bool = False
    in_flight: InFlight = field(default_factory=lambda: InFlight(8), repr=False)

    async def drop(self, profile: Profile) -> None:
        self.usual = None if self.usual == profile else self.usual
        self.keyed.pop(profile, None)
        if endpoint := self.endpoints.pop(profile, None):
            await endpoint.close()


@dataclass
class OwnKeyEndpoint:
    """A visitor's own endpoint, whose key is looked up at each call."""

    engine: Engine
    profile: Profile
    keyrings: list[Keyring]

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        for ring in reversed(self.keyrings):
            if endpoint := ring.endpoints.get(self.profile):
                return await endpoint.generate(request, on_text, live)
        raise Unauthorised(
            f"Your key for {self.profile.model} was forgotten when its page closed. Enter it again on the Models page."
        )


def name_of(profile: Profile) -> str:
    return f"{profile.model} (your key)"


@dataclass
class RedactedEndpoint:
    """The operator's endpoint, whose address and own words stay in the server's log."""

    engine: Engine
    endpoint: Backend

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        try:
            return await self.endpoint.generate(request, on_text, live)
        except errors.ModelError as error:
            # A server that refuses a request may quote it, and what people write stays out of the log.
            quotes = type(error) in (errors.ModelError, errors.Filtered, errors.ContextTooLong)
            quotes = quotes or self.engine.kind == "bot"
            unquoted = f"{self.engine.model} gave no usable answer ({error.code}). `carelab doctor` tries it."
            _log.warning("%s", unquoted if quotes else error)
            error.args = (f"{self.engine.model} {_FOR_VISITORS.get(type(error), _OTHERWISE)}",)
            raise


@dataclass
class RationedEndpoint:
    """The operator's endpoint on a public server, where each attempt is paid from the visitor's allowance."""

    engine: Engine
    endpoint: Backend
    limits: Limits
    who: Principal

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        prompt = sum(_tokens_in(message.content) for message in request.messages)
        try:
            reservation = await self.limits.reserve_tokens(self.who, prompt + _USUAL_REPLY_TOKENS)
        except Throttled as refusal:
            raise AllowanceSpent(f"{refusal} With your own key on the Models page, you can go on now.") from None
        try:
            reply = await self.endpoint.generate(request, on_text, live)
        except (Unreachable, RateLimited, Unauthorised):  # any other failure may have been billed
            await self._settle(reservation, 0)
            raise
        read, written = reply.usage.input_tokens, reply.usage.output_tokens
        await self._settle(reservation, (read or prompt) + (written or _tokens_in(reply.text)))
        return reply

    async def _settle(self, reservation: str, tokens: int) -> None:
        with suppress(StorageError):  # the guess stands
            await self.limits.settle_tokens(reservation, tokens)


def _tokens_in(text: str) -> int:
    """Guess the tokens on the high side: one for three letters, or for one Chinese character."""
    return len(text.encode(errors="replace")) // 3

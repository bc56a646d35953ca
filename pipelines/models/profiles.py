"""Which model each role uses, from the operator's choices and the environment."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal, Self, cast, get_args
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, JsonValue, SecretStr, ValidationError, field_validator, model_validator

from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput, validating
from pipelines.base.settings import Settings
from pipelines.dialogue.text import Language, shorten, well_formed
from pipelines.models.providers import meant_for_carelab, provider_for, why_no_endpoint
from pipelines.registry import ROLES

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]

GENERATORS = {
    "ibm-granite/granite-3.3-2b-instruct": "English and Chinese, 5 GB",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "English only, 3.4 GB",
}


PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")

_OWN_FIELDS = ("model", "messages", "stream", "temperature", "max_tokens", "reasoning_effort", "seed")


class Bot(BaseModel, frozen=True, extra="forbid"):
    """How someone's own chatbot is called: as a Python function, or with a JSON body. docs/bots.md describes both."""

    python: str | None = None
    body: JsonValue = None
    reply: str = "reply"
    """The path of the reply in the JSON that comes back."""

    @field_validator("body", mode="before")
    @classmethod
    def _parsed(cls, body: JsonValue) -> JsonValue:
        if not isinstance(body, str):
            return body
        try:
            parsed: JsonValue = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise ValueError(f'it is not JSON ({error}). Put each placeholder in quotes: "{{{{message}}}}"') from None
        return parsed

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        written = json.dumps(self.body)
        names = set(PLACEHOLDER.findall(written))
        if unknown := names - {"message", "messages", "conversation_id"}:
            raise ValueError(f"the body takes message, messages and conversation_id in braces, and not {unknown.pop()}")
        if not (self.python or names & {"message", "messages"}):
            raise ValueError('the body needs "{{message}}" or "{{messages}}", in quotes')
        if PLACEHOLDER.findall(written).count("messages") > len(re.findall(r'"\{\{\s*messages\s*\}\}"', written)):
            raise ValueError('"{{messages}}" is a list, so it cannot be part of a longer text')
        return self


class Profile(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """What writes: a bot, a model at the endpoint `base_url`, or else a hub name or folder to run locally."""

    model: str = Field(min_length=1, max_length=500)
    base_url: str | None = None
    api_key: SecretStr | None = None
    languages: tuple[Language, ...] = Field(("en", "zh"), min_length=1)
    reasoning_effort: Effort | None = None
    """How long an endpoint's model may think. None leaves it to the server."""
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1)
    """This and `temperature` take the place of CareLab's settings, where a step asks for none of its own."""
    headers: dict[str, SecretStr] = {}
    extra_body: dict[str, JsonValue] = {}
    bot: Bot | None = None
    key_hint: str = "the key of this profile on the Models page"
    owner: str | None = Field(None, exclude=True)
    """Set where the key is this visitor's own, and so is not here but on their keyring."""

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.base_url is not None:
            parts = urlsplit(self.base_url)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("the base URL must start with http:// or https:// and name a host")
        key = self.api_key.get_secret_value() if self.api_key else ""
        if not (key.isascii() and key.isprintable()):
            raise ValueError("the API key holds characters that no key has; paste it again")
        for name, value in self.headers.items():
            if not (re.fullmatch(r"[\w-]+", name, re.ASCII) and re.fullmatch(r"[ -~]*", value.get_secret_value())):
                raise ValueError(f"the header {name} holds characters that no header can")
        if taken := [name for name in _OWN_FIELDS if name in self.extra_body]:
            raise ValueError(f"extra_body cannot set {taken[0]}, which CareLab sends and reports itself")
        if self.is_local and (self.headers or self.extra_body):
            raise ValueError("headers and extra_body need a base URL")
        if self.bot and not (self.bot.python or self.base_url):
            raise ValueError("the bot needs a URL")
        if self.bot and set(PLACEHOLDER.findall(self.base_url or "")) - {"conversation_id"}:
            raise ValueError("a bot's URL may hold {{conversation_id}}, and no other placeholder")
        return self

    def __hash__(self) -> int:
        return hash((self.model, self.base_url))

    @property
    def is_local(self) -> bool:
        return self.base_url is None and self.bot is None

    @property
    def engine(self) -> Engine:
        if self.is_local:
            return Engine(kind="local", model=self.model)
        server = urlsplit(self.base_url).netloc.rpartition("@")[2] if self.base_url else None
        kind: Literal["bot", "endpoint"] = "bot" if self.bot else "endpoint"
        return Engine(kind=kind, model=self.model, server=server, reasoning_effort=self.reasoning_effort)

    def quoted(self, text: str) -> str:
        """Give the start of its server's words, without any secret that the server sent back."""
        secrets = [word for each in self.headers.values() for word in each.get_secret_value().split() if len(word) > 6]
        for secret in filter(None, [self.api_key and self.api_key.get_secret_value(), *secrets]):
            text = text.replace(str(secret), "…")
        is_page = re.match(r"\s*<(!doctype|html|head|body|h1|title)\b", text, re.IGNORECASE)
        return "a web page" if is_page else shorten(well_formed(text), 200).rstrip(".")

    @property
    def where(self) -> str:
        return f"{self.model} at {self.engine.server}" if self.base_url else self.model


@dataclass(frozen=True)
class Assignment:
    engine: Engine
    source: str
    profile: Profile | None = None
    """None where the encoder or the guided protocol serves the role."""


def served_bots(settings: Settings) -> dict[str, Profile]:
    """Make a profile of each function that CARELAB_BOTS names, as `file.py:function` or `name=file.py:function`."""
    entries = (each.strip().rpartition("=") for each in settings.variables.get("CARELAB_BOTS", "").split(","))
    named = {name or PurePath(code).name: code for name, _, code in entries if code}
    return {name: Profile(model=name, bot=Bot(python=code)) for name, code in named.items()}


def public_address(address: str | None) -> str | None:
    """Strip an address's password and query."""
    parts = urlsplit(address or "")
    return address and parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()


def generator_profile(settings: Settings, chosen: str | None = None) -> Profile:
    name = chosen or settings.generator
    listed = settings.generator_languages if name == settings.generator else None
    usual = "en zh" if any(family in name.lower() for family in ("granite", "qwen")) else "en"
    languages = (listed or usual).lower().replace(",", " ").split()
    try:
        return Profile.model_validate({"model": name, "languages": languages})
    except ValidationError:
        raise BadInput("CARELAB_GENERATOR_LANGUAGES must list en, zh or both.") from None


def assign(role: str, settings: Settings, generator: Profile) -> Assignment:
    """Find the engine that the environment gives `role`."""
    if settings.provider not in ("local", "mock") and (found := _endpoint(role, settings)):
        return found
    source = why_no_endpoint(settings)
    if ROLES[role].reads:
        return Assignment(Engine(kind="encoder", model=settings.encoder), source)
    if settings.provider == "mock" and ROLES[role].has_script:
        return Assignment(Engine(kind="guided"), source)
    return Assignment(generator.engine, source, generator)


def _endpoint(role: str, settings: Settings) -> Assignment | None:
    own = [role, *filter(None, [ROLES[role].falls_back_to]), "LLM"]
    variables = meant_for_carelab(settings)

    def first(suffix: str, among: list[str]) -> str | None:
        return next((name for prefix in among if (name := f"{prefix}_{suffix}") in variables), None)

    if (provider := provider_for(settings, own)) is None:
        if name := first("MODEL", own):
            raise BadInput(
                f"{name} is set, but {why_no_endpoint(settings)}. Set {role}_BASE_URL or {role}_API_KEY too."
            )
        return None
    last, home = provider.prefix, provider.address(variables)
    prefixes = [*own, last]
    if f"{last}_BASE_URL" in variables:
        variables[f"{last}_BASE_URL"] = home

    url_name, model_name = first("BASE_URL", prefixes), first("MODEL", prefixes)
    url = variables[url_name].rstrip("/") if url_name else home
    if not (model := variables[model_name] if model_name else provider.default_model(url, ROLES[role].large)):
        shared = last if url == home else "LLM"
        raise BadInput(f"The {role} role has an endpoint but no model. Set {role}_MODEL or {shared}_MODEL.")

    key_name = first("API_KEY", [p for p in prefixes if _key_is_for(p, url, prefixes, variables, home)])
    effort = variables[effort_name].lower() if (effort_name := first("REASONING_EFFORT", own)) else None
    if effort and effort not in get_args(Effort):
        raise BadInput(f"{effort_name} must be one of {', '.join(get_args(Effort))}.")
    with validating(f"{url_name or key_name} cannot be used:"):
        profile = Profile(
            model=model,
            base_url=url,
            api_key=SecretStr(variables[key_name]) if key_name else None,
            reasoning_effort=cast(Effort | None, effort),
            key_hint=key_name or f"{url_name.removesuffix('_BASE_URL') if url_name else last}_API_KEY",
        )
    source = ", ".join(name for name in (url_name, model_name, key_name) if name)
    return Assignment(profile.engine, source or f"AI_PROVIDER={settings.provider}", profile)


def _key_is_for(prefix: str, url: str, prefixes: list[str], variables: Mapping[str, str], home: str) -> bool:
    """Tell whether this key was set with that server. A shared LLM_API_KEY with no server of its own fits any."""
    names = (f"{later}_BASE_URL" for later in prefixes[prefixes.index(prefix) :])
    own = next((variables[name] for name in names if name in variables), None)
    if own is None and prefix != prefixes[-1]:
        return True
    return urlsplit(own or home)[:2] == urlsplit(url)[:2]

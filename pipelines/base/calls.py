"""What goes to a model and what comes back, whichever engine serves it."""

import hashlib
from collections.abc import Callable
from typing import Any, Literal, Protocol, Self

from pydantic import BaseModel, Field

OnText = Callable[[str], None]
"""Receives the whole reply so far. A retry starts it again from the beginning."""


class Engine(BaseModel, frozen=True):
    """What made a reply or a score."""

    kind: Literal["endpoint", "local", "encoder", "guided", "guard", "plugin", "bot"]
    model: str | None = None
    server: str | None = None
    reasoning_effort: str | None = Field(None, exclude_if=lambda effort: effort is None)

    @property
    def unplaced(self) -> Self:
        """Leave the server out, as for anyone but the operator."""
        return self.model_copy(update={"server": None})

    @property
    def label(self) -> str:
        name = {
            "endpoint": "Endpoint",
            "local": "Local model",
            "encoder": "Local encoder",
            "guided": "Guided protocol (rules; no model writes)",
            "guard": "Safety guard (fixed text)",
            "plugin": "Plug-in",
            "bot": "Bot",
        }[self.kind]
        effort = f" (reasoning: {self.reasoning_effort})" if self.reasoning_effort else ""
        return f"{name}: {self.model}{effort}" if self.model else name


GUIDED = Engine(kind="guided")
GUARD = Engine(kind="guard")


class Tool(BaseModel, frozen=True, extra="forbid"):
    name: str
    description: str
    parameters: dict[str, Any]


class ToolCall(BaseModel, frozen=True):
    id: str
    name: str
    arguments: dict[str, Any]
    extra_content: dict[str, Any] | None = None
    """Gemini signs a call here, and refuses the next request unless it comes back."""
    reasoning: dict[str, Any] | None = Field(None, exclude_if=lambda fields: fields is None)
    """On a reply's first call, the reasoning that led to it. DeepSeek and OpenRouter need that back."""


class Image(BaseModel, frozen=True, extra="forbid"):
    """A JPEG picture. Only its digest is ever dumped, so traces and the cache's keys name it and do not hold it."""

    digest: str
    jpeg: bytes = Field(b"", exclude=True, repr=False)

    @classmethod
    def of(cls, jpeg: bytes) -> Self:
        return cls(digest=hashlib.sha256(jpeg).hexdigest(), jpeg=jpeg)


class Message(BaseModel, frozen=True, extra="forbid"):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    images: tuple[Image, ...] = ()
    """Only an endpoint is shown them."""


class Steering(BaseModel, frozen=True, extra="forbid"):
    """Control over decoding that keeps a small model conversational. Only the local generator has it."""

    prefix: str = ""
    """Words that the reply must start with. They are part of the reply."""
    sentences: int = 3
    """Stop after this many, not counting those that `prefix` completes."""
    until_question: bool = False
    """Stop sooner, at the end of the first question."""
    avoid: tuple[str, ...] = ()
    """Words and marks that are never written."""


class Request(BaseModel, frozen=True, extra="forbid"):
    messages: tuple[Message, ...]
    temperature: float | None = None
    max_tokens: int | None = None
    seed: int | None = None
    json_schema: dict[str, Any] | None = None
    tools: tuple[Tool, ...] = ()
    steering: Steering | None = None
    conversation: str | None = Field(None, exclude_if=lambda id_: id_ is None)
    """The id that a bot is given."""


class Usage(BaseModel, frozen=True):
    """What a call used. Token counts are null where a server reports none."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    """Reasoning is counted in them."""
    reused_tokens: int | None = None
    """Input tokens that a KV cache or the server's prompt cache already held."""
    prompt_seconds: float | None = None
    output_seconds: float | None = None

    def __add__(self, other: Self) -> Self:
        return self.model_copy(update={name: n + (getattr(other, name) or 0) for name, n in self if n is not None})


class Reply(BaseModel, frozen=True):
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    usage: Usage = Usage()
    truncated: bool = False
    sent: dict[str, int | float | str] = Field({}, exclude_if=lambda settings: not settings)
    """The settings that an endpoint accepted with this request, under its own names for them."""
    dropped: tuple[str, ...] = ()
    """Parameters of the request that the server refused, or is known to ignore."""


class Backend(Protocol):
    engine: Engine

    async def generate(self, request: Request, on_text: OnText | None, live: bool) -> Reply:
        """Make one attempt, waiting out a rate limit. `live` says that a person is waiting."""

"""Putting a reply together from a chat completion, or from the chunks of a streamed one."""

import json
from dataclasses import dataclass, field
from typing import Any

from pipelines.dialogue.text import well_formed
from pipelines.models import errors
from pipelines.models.quirks import without_reasoning
from pipelines.models.types import Reply, ToolCall, Usage

_MAX_CHARACTERS = 200_000


@dataclass
class _PartialCall:
    id: str = ""
    name: str = ""
    arguments: str = ""


@dataclass
class Completion:
    """`add` raises AttributeError, LookupError, TypeError or ValueError for what is not a chat completion."""

    source: str
    content: str = ""
    reasoned: bool = False
    finish_reason: str | None = None
    usage: Usage = field(default_factory=Usage)
    calls: dict[int, _PartialCall] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return well_formed(without_reasoning(self.content)).lstrip()

    def add(self, payload: dict[str, Any]) -> None:
        if usage := payload.get("usage"):
            self.usage = Usage(
                input_tokens=usage.get("prompt_tokens"),
                output_tokens=usage.get("completion_tokens"),
                reused_tokens=(usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
            )
        for choice in (payload.get("choices") or [])[:1]:
            part = choice.get("delta") or choice.get("message") or {}
            content = part.get("content") or ""
            if isinstance(content, list):
                content = "".join(piece["text"] for piece in content if piece.get("type") == "text")
            self.content += content
            self.reasoned |= bool(part.get("reasoning_content") or part.get("reasoning"))
            self.finish_reason = choice.get("finish_reason") or self.finish_reason
            if part.get("refusal"):
                raise errors.Filtered(f"{self.source} refused to answer. Rephrase the request or use another model.")
            for position, piece in enumerate(part.get("tool_calls") or []):
                call = self.calls.setdefault(piece.get("index", position), _PartialCall())
                function = piece.get("function") or {}
                arguments = function.get("arguments") or ""
                call.id = piece.get("id") or call.id
                call.name = function.get("name") or call.name
                call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)
        if len(self.content) > _MAX_CHARACTERS:
            raise errors.Truncated(f"{self.source} wrote over {_MAX_CHARACTERS:,} characters and was cut off.")

    def reply(self, dropped: tuple[str, ...]) -> Reply:
        if self.finish_reason in ("content_filter", "sensitive"):
            raise errors.Filtered(f"The content filter of {self.source} stopped the reply.")
        truncated = self.finish_reason == "length"
        if not (self.text or self.calls or truncated) and (self.reasoned or self.content.strip()):
            raise errors.Empty(f"{self.source} sent reasoning but no reply. Raise CARELAB_MAX_TOKENS.")
        calls = () if truncated else tuple(self._tool_call(index, call) for index, call in sorted(self.calls.items()))
        return Reply(text=self.text.strip(), tool_calls=calls, usage=self.usage, truncated=truncated, dropped=dropped)

    def _tool_call(self, index: int, call: _PartialCall) -> ToolCall:
        try:
            return ToolCall(id=call.id or f"call_{index}", name=call.name, arguments=json.loads(call.arguments or "{}"))
        except ValueError:
            raise errors.Malformed(f"{self.source} called a tool with arguments that are not a JSON object.") from None

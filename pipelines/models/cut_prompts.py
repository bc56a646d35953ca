"""Ollama refuses no prompt for its length. It drops old messages, then the first tokens, and answers the rest."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from pipelines.models.completion import Completion
from pipelines.models.errors import ContextTooLong

Body = dict[str, Any]

_OLLAMA = "fp_ollama"
# Each of these is a token at least: a word, the marks after one, or three Chinese characters.
_PIECE = re.compile(r"[一-鿿]{3}|[^\W一-鿿]+|[^\w\s]+(?=\s|$)")
_SMALLEST_CONTEXT = 2048
_KEPT = 3


async def require_whole(
    body: Body, answer: Completion, ask: Callable[[Body], Awaitable[Completion]], source: str
) -> None:
    """The server's count of the prompt's tokens is the only sign that it gives."""
    if answer.fingerprint != _OLLAMA or not (read := answer.usage.input_tokens):
        return
    texts = (each["content"] for each in body["messages"] if isinstance(each["content"], str))
    least = sum(len(_PIECE.findall(text)) for text in texts)
    # A whole prompt may have such a count by chance. Only then is the count of a longer one greater.
    if least > max(read, _SMALLEST_CONTEXT) or (
        _as_after_a_cut(read) and ((await ask(_longer(body))).usage.input_tokens or 0) <= read
    ):
        raise ContextTooLong(
            f"{source} read only {read:,} tokens of the prompt, and dropped the rest. "
            "Raise OLLAMA_CONTEXT_LENGTH where Ollama runs, or the model's num_ctx."
        )


def _as_after_a_cut(read: int) -> bool:
    """A context is usually a power of two. Some versions fill it, and others leave half of it and a few tokens."""
    return read >= _SMALLEST_CONTEXT and read - 2 ** (read.bit_length() - 1) <= _KEPT


def _longer(body: Body) -> Body:
    kept = {name: value for name, value in body.items() if not name.startswith("stream")}
    return kept | {"messages": [*body["messages"], {"role": "user", "content": "Go on."}], "max_tokens": 1}

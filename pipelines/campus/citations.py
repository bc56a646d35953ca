"""Numbered passages for a prompt, and the list of sources under a reply. Only what was retrieved can be cited."""

import re
from collections.abc import Sequence

from pipelines.dialogue.text import Language
from pipelines.retrieval.documents import Hit
from pipelines.runtime.paths import content

_MARK = re.compile(r" ?[\[【](\d{1,3}(?: ?[,，、] ?\d{1,3})*)[\]】]")


def numbered(passages: Sequence[Hit]) -> str:
    return "\n".join(f"[{n}] {each.title}: {' '.join(each.content.split())}" for n, each in enumerate(passages, 1))


def without_false_marks(text: str, passages: Sequence[Hit]) -> str:
    def real(match: re.Match[str]) -> str:
        marks = "".join(f"[{n}]" for n in _numbers(match[1]) if 1 <= n <= len(passages))
        return f" {marks}" if marks and match[0].startswith(" ") else marks

    return _MARK.sub(real, text)


def with_sources(text: str, passages: Sequence[Hit], language: Language) -> str:
    """A reply that cites nothing is followed by the best passage, as further reading."""
    cited = sorted({n for mark in _MARK.findall(text) for n in _numbers(mark) if 1 <= n <= len(passages)})
    if not passages:
        return text
    heading = content("campus/replies.yaml")["sources" if cited else "further_reading"][language]
    lines = [f"[{n}] {passages[n - 1].title} ({passages[n - 1].source})" for n in cited or [1]]
    return "\n".join([text, "", heading, *lines])


def quoted(passage: Hit, number: int) -> str:
    """Without the passage's own marks, which would pass for ours."""
    return f"{_MARK.sub('', passage.content)} [{number}]"


def _numbers(mark: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", mark)]

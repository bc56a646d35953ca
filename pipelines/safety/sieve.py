"""A lexicon's expression behind a cheap test for the words that it needs.

The guard's expressions have hundreds of branches, which `re` is slow to compile and tries at every position. Few
messages hold the words of any branch, so the whole expression is compiled and run only once one branch has matched.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from pipelines.safety.lexicon import cues, with_terms

Choice = tuple[str, ...]
"""Pieces of text, of which every match holds at least one."""

_PLAIN = r"[^\\\[\](){}|.^$?*+]"
_TOKEN = re.compile(
    rf"(?:(?P<text>(?:{_PLAIN}(?![?*+{{]))+|{_PLAIN})|\[(?P<letters>\w+)\]|(?P<bar>\|)|(?P<close>\))"
    r"|(?P<look>\(\?<?[=!])|(?P<open>\(\?:|\((?!\?))|\[\^?(?:\\.|[^\]\\])+\]|\\[bdnsw\W]|[.^$]|(?P<unknown>.))"
    r"(?:(?P<optional>[?*]|\{0?,\d*\}|\{0\})\??|(?:\+|\{[1-9]\d*(?:,\d*)?\})\??)?"
)


@dataclass
class _Branch:
    source: str
    needs: list[Choice]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def occurs_in(self, text: str) -> bool:
        return all(any(map(text.__contains__, choice)) for choice in self.needs) and bool(self.pattern.search(text))


class Sieve:
    """Finds just what `cues(patterns, terms)` does."""

    def __init__(self, patterns: Iterable[str], terms: Mapping[str, str]) -> None:
        self._patterns, self._terms = list(patterns), terms

    def search(self, text: str) -> re.Match[str] | None:
        return self.whole.search(text) if self._may_match(text) else None

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.whole.finditer(text) if self._may_match(text) else iter(())

    def sub(self, replacement: str, text: str) -> str:
        return self.whole.sub(replacement, text) if self._may_match(text) else text

    @cached_property
    def whole(self) -> re.Pattern[str]:
        return cues(self._patterns, self._terms)

    @cached_property
    def _by_piece(self) -> dict[str, list[_Branch]]:
        source = with_terms("|".join(self._patterns), self._terms)
        index: dict[str, list[_Branch]] = {}
        for branch in _branches(_TOKEN.finditer(source), source, 0)[0]:
            for piece in _rarest(branch.needs):
                index.setdefault(piece, []).append(branch)
        return index

    def _may_match(self, text: str) -> bool:
        for piece in filter(text.__contains__, self._by_piece):
            if any(branch.occurs_in(text) for branch in self._by_piece[piece]):
                return True
        return False


def _branches(tokens: Iterator[re.Match[str]], source: str, start: int) -> tuple[list[_Branch], bool]:
    """Reads to the end of a group. Gives its branches, and whether a match can do without it."""
    branches: list[_Branch] = []
    needs: list[Choice] = []
    for token in tokens:
        if token["text"] or token["letters"]:
            if not token["optional"]:
                needs.append((token["text"],) if token["text"] else tuple(token["letters"]))
        elif token["open"] or token["look"]:
            inner, optional = _branches(tokens, source, token.end())
            if token["open"] and not optional:
                needs.append(tuple(piece for branch in inner for piece in _rarest(branch.needs)))
        elif token["bar"] or token["close"]:
            branches.append(_Branch(source[start : token.start()], needs))
            if token["close"]:
                return branches, bool(token["optional"])
            start, needs = token.end(), []
        elif token["unknown"]:
            raise ValueError(f"The guard's lexicons cannot use the syntax at {source[token.start() :][:20]!r}.")
    return [*branches, _Branch(source[start:], needs)], False


def _rarest(needs: list[Choice]) -> Choice:
    """Judged by length in bytes, so that a Chinese character counts as three letters. Every text holds ""."""
    if len(needs) == 1:
        return needs[0]
    return max(needs, key=lambda choice: (min(map(len, map(str.encode, choice))), -len(choice)), default=("",))

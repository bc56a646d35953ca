"""The form in which the guard reads text, and its lexicons as expressions."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from opencc import OpenCC

from pipelines.dialogue.text import alternation, fold, well_formed

REACH = 160
"""How many characters on each side of a match are read as its context."""

# OpenCC leaves these two, since both are also simplified characters.
_VARIANTS = str.maketrans("著妳", "着你")
_SENTENCE_END = re.compile(r"[!?。;\n]|\.(?!\d)")
_TERM = re.compile(r"<([a-z_]+)>")


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    text = well_formed(text)
    return text if text.isascii() else str(_to_simplified().convert(text)).translate(_VARIANTS)


def plain(text: str) -> str:
    """Folded, in simplified characters, and without Markdown emphasis."""
    return simplified(fold(text)).replace("*", "")


def readings(text: str) -> list[str]:
    """`plain` twice over, since a line break may end a clause or only wrap one."""
    lines = plain(text)
    return list(dict.fromkeys([lines, re.sub(r" ?\n\s*", " ", lines)]))


def cues(patterns: Iterable[str], terms: Mapping[str, str]) -> re.Pattern[str]:
    """One expression from a lexicon's list, in which `<name>` stands for one of the lexicon's terms."""
    return re.compile(with_terms(alternation(patterns), terms))


def with_terms(source: str, terms: Mapping[str, str]) -> str:
    return _TERM.sub(lambda name: f"(?:{terms[name[1]]})", source)


def sentence_around(text: str, start: int, end: int) -> tuple[str, str]:
    """What stands before and after text[start:end] in its sentence."""
    before = _SENTENCE_END.split(text[max(start - REACH, 0) : start])[-1]
    return before, _SENTENCE_END.split(text[end : end + REACH])[0]

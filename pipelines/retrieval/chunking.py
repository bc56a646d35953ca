"""Cutting documents into passages that the encoder can read whole, at headings, then sentences, then clauses."""

import hashlib
import math
import re
from collections.abc import Iterator
from itertools import pairwise

from pipelines.dialogue.text import language_of, length_in_words, sentence_ends, shorten
from pipelines.retrieval.documents import Document, Passage
from pipelines.retrieval.markdown import outline

WORDS = 80

_LONGEST_TITLE = 120
_FINER_CUTS = [re.compile(pattern) for pattern in (r"[；;：，、]|[,:] ", r"\s+", r"(?s).{40}")]
# Digits and other scripts hold no words that length_in_words counts.
_CHARACTERS_A_WORD = 10


def passages(document: Document) -> list[Passage]:
    found = {}
    parts = outline(document.content)
    for heading, body in parts.sections:
        title = document.title if heading in ("", document.title) else f"{document.title} › {heading}"
        for text in _chunks(body):
            key = "\0".join([document.source, title, text, document.edition or ""])
            id_ = hashlib.sha256(key.encode()).hexdigest()[:32]
            # A file's name says little, and the passage would lose every ranking by title.
            stand_in = [shorten(text, _LONGEST_TITLE)] if title in document.source else []
            language = document.edition or language_of(text)
            found[id_] = Passage(
                id=id_,
                source=document.source,
                title=title,
                content=text,
                language=language,
                edition=document.edition,
                asked_as=(*parts.asked_as, *stand_in),
            )
    return list(found.values())


def _chunks(text: str) -> Iterator[str]:
    """Verbatim pieces of about equal size, so that none is a stub."""
    pieces = [small for piece in _cut(text, sentence_ends(text)) for small in _fitting(piece)]
    sizes = [_size(piece) for piece in pieces]
    target = sum(sizes) / max(math.ceil(sum(sizes) / WORDS), 1)
    chunks, filled = [""], 0.0
    for piece, size in zip(pieces, sizes, strict=True):
        if filled and piece.strip() and (filled >= target or filled + size > WORDS):
            chunks.append("")
            filled = 0
        chunks[-1] += piece
        filled += size
    return (chunk.strip() for chunk in chunks if any(character.isalnum() for character in chunk))


def _fitting(text: str, level: int = 0) -> list[str]:
    if _size(text) <= WORDS:
        return [text]
    pieces = _cut(text, [match.end() for match in _FINER_CUTS[level].finditer(text)])
    return [small for piece in pieces for small in _fitting(piece, level + 1)]


def _cut(text: str, offsets: list[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise([0, *offsets, len(text)])]


def _size(text: str) -> float:
    return max(length_in_words(text), len(text) / _CHARACTERS_A_WORD)

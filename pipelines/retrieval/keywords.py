"""Keyword search: BM25 over English stems and Chinese characters and their pairs."""

import hashlib
import logging
import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from opencc import OpenCC

from pipelines.base.paths import content
from pipelines.dialogue.text import fold, well_formed

K1, B = 1.5, 0.75

_RUN = re.compile(r"([\u3400-\u9fff]+)|([^\W_\u3400-\u9fff]+(?:'[a-z]+)?)")
_PAIR = re.compile(r"[\u3400-\u9fff]{2}")
_SHORTEST_CORRECTED = 6


def terms(text: str) -> list[str]:
    """Split a text into terms.

    Pairs of characters need no dictionary, so they find names and new words that a segmenter would split.
    """
    stop_words, stop_characters = _stops()
    found = []
    for han, word in _RUN.findall(fold(text if text.isascii() else _simplifier().convert(well_formed(text)))):
        if word and word not in stop_words:
            found.append(_stem(word))
        for run in stop_characters.split(han):
            found += [*run, *map("".join, pairwise(run))]
    return found


class Matches(NamedTuple):
    """One of each for every text, and 0 for those that hold none of the terms."""

    scores: NDArray[np.float32]
    overlaps: NDArray[np.float32]
    """The share of the terms that it holds, rare terms counting for more."""


class KeywordIndex:
    def __init__(self, texts: Sequence[str], lazy: bool = False) -> None:
        """Index the texts.

        A `lazy` one builds its ranking when it is first asked, which beside a server may be never.
        """
        self.tokenised = [[*map(sys.intern, terms(text))] for text in texts]
        self.version = hashlib.sha256("\n".join(map(" ".join, self.tokenised)).encode()).hexdigest()
        self.size = len(texts)
        self.counts = Counter(term for each in self.tokenised for term in set(each))
        self.words: dict[str, list[str]] = defaultdict(list)
        """By first letter, commonest first."""
        for term, _ in self.counts.most_common():
            self.words[term[0]].append(term)
        if self.counts and not lazy:
            _ = self._bm25

    def match(self, query: Sequence[str]) -> Matches:
        return Matches(self.scores(query), self.overlaps(query))

    def overlaps(self, query: Sequence[str]) -> NDArray[np.float32]:
        held = np.zeros(self.size, dtype=np.float32)
        for term, weight in self.weights(query).items():
            held += weight * (self.scores([term]) > 0)
        return held

    def scores(self, query: Sequence[str]) -> NDArray[np.float32]:
        known = [term for term in query if term in self.counts]
        return np.asarray(self._bm25.get_scores(known) if known else np.zeros(self.size), dtype=np.float32)

    def weights(self, query: Sequence[str]) -> dict[str, float]:
        """Give each term's share of the query."""
        # Most unknown pairs of characters straddle two words, and mean nothing.
        counted = [term for term in query if self.counts[term] or not _PAIR.fullmatch(term)]
        weights = {term: math.log(1 + self.size / (1 + self.counts[term])) for term in counted}
        total = sum(weights.values()) or 1
        return {term: weight / total for term, weight in weights.items()}

    @cached_property
    def _bm25(self) -> Any:
        import bm25s  # type: ignore[import-untyped]

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG
        ranking = bm25s.BM25(k1=K1, b=B)
        ranking.index(self.tokenised, show_progress=False)
        return ranking


def corrected(query: Sequence[str], indexes: Sequence[KeywordIndex]) -> list[str]:
    """Mend typing slips.

    A long word that no index knows becomes the indexed one that it is a slip away from, or two if very long.
    """
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    def nearest(term: str) -> str:
        if len(term) < _SHORTEST_CORRECTED or not term.isalpha() or any(term in each.counts for each in indexes):
            return term
        known = [word for each in indexes for word in each.words[term[0]]]
        near = process.extractOne(term, known, scorer=OSA.distance, score_cutoff=1 if len(term) < 9 else 2)
        return near[0] if near else term

    return [nearest(term) for term in query]


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


@cache
def _stops() -> tuple[frozenset[str], re.Pattern[str]]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    lists = content("knowledge/stopwords.yaml")
    words = {*ENGLISH_STOP_WORDS, *lists["en"].split()} - set(lists["meaningful"].split())
    return frozenset(words), re.compile(f"[{lists['zh']}]")


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    from Stemmer import Stemmer  # type: ignore[import-not-found]

    # One each time, since a stemmer must not be shared between threads.
    return str(Stemmer("english", 0).stemWord(word))

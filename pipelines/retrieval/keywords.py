"""Keyword search: BM25 over English stems and Chinese characters and their pairs."""

import logging
import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from opencc import OpenCC

from pipelines.dialogue.text import fold, well_formed
from pipelines.runtime.paths import content

_RUN = re.compile(r"([\u3400-\u9fff]+)|([^\W_\u3400-\u9fff]+(?:'[a-z]+)?)")
_PAIR = re.compile(r"[\u3400-\u9fff]{2}")
_SHORTEST_CORRECTED = 6


def terms(text: str) -> list[str]:
    """Pairs of characters need no dictionary, so they find names and new words that a segmenter would split."""
    stop_words, stop_characters = _stops()
    found = []
    for han, word in _RUN.findall(fold(text if text.isascii() else _simplifier().convert(well_formed(text)))):
        if word and word not in stop_words:
            found.append(_stem(word))
        for run in stop_characters.split(han):
            found += [*run, *map("".join, pairwise(run))]
    return found


class KeywordIndex:
    def __init__(self, texts: Sequence[str]) -> None:
        import bm25s  # type: ignore[import-untyped]

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG
        tokenised = [terms(text) for text in texts]
        self._size = len(texts)
        self.counts = Counter(term for each in tokenised for term in set(each))
        self.words: dict[str, list[str]] = defaultdict(list)
        """By first letter, commonest first."""
        for term, _ in self.counts.most_common():
            self.words[term[0]].append(term)
        self._bm25 = bm25s.BM25()
        if self.counts:
            self._bm25.index(tokenised, show_progress=False)

    def scores(self, query: Sequence[str]) -> NDArray[np.float32]:
        """One a text, and 0 for those that hold none of the terms."""
        known = [term for term in query if term in self.counts]
        return np.asarray(self._bm25.get_scores(known) if known else np.zeros(self._size), dtype=np.float32)

    def overlaps(self, query: Sequence[str]) -> NDArray[np.float32]:
        """The share of the terms that each text holds, rare terms counting for more."""
        # Most unknown pairs of characters straddle two words, and mean nothing.
        counted = [term for term in query if self.counts[term] or not _PAIR.fullmatch(term)]
        weights = {term: math.log(1 + self._size / (1 + self.counts[term])) for term in counted}
        held = np.zeros(self._size, dtype=np.float32)
        for term, weight in weights.items():
            held += weight * (self.scores([term]) > 0)
        return held / (sum(weights.values()) or 1)


def corrected(query: Sequence[str], indexes: Sequence[KeywordIndex]) -> list[str]:
    """A long word that no index knows becomes the indexed one that it is a slip away from, or two if very long."""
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

"""Reciprocal rank fusion."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.floating]

DEPTH = 100
# The usual 60 suits long lists. Among the first few it is so flat that any keyword would outvote the best meaning.
_K = 10


def votes(scores: Scores) -> Scores:
    """1 for the best of one ranking, less for each rank after it. Ties share a rank, and a score of 0 has none."""
    _, ranks = np.unique(-scores, return_inverse=True)
    return np.where((scores > 0) & (ranks < DEPTH), (_K + 1) / (_K + 1 + ranks), 0)


def fuse(
    by_keywords: Sequence[Scores], overlaps: Scores, by_meaning: Sequence[Scores], foreign: NDArray[np.bool_]
) -> Scores:
    """Beside vectors, keywords count as far as the passage covers the query: one chance word is no match."""
    keywords: Scores = np.mean([votes(each) for each in by_keywords], axis=0)
    if not by_meaning:
        return keywords
    meaning: Scores = np.mean([votes(each) for each in by_meaning], axis=0)
    # Keywords cannot find a passage in another language, so its meaning votes in their place.
    stand_in = foreign * meaning * overlaps.max()
    fused: Scores = (np.maximum(keywords * overlaps, stand_in) + meaning) / 2
    return fused

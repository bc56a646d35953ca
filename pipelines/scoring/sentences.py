"""What the encoder judge knows about each sentence of a dialogue."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from pipelines.dialogue.text import any_of, fold, length_in_words, sentences
from pipelines.models.encoder import Encoder, Vectors
from pipelines.models.exemplars import ExemplarHead, Shares
from pipelines.runtime.paths import content

_CUE_ODDS = 8


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    words: float
    vector: Vectors
    shares: Shares


@dataclass(frozen=True)
class _Cue:
    pattern: re.Pattern[str]
    without: float

    def odds(self, text: str) -> float:
        return _CUE_ODDS if self.pattern.search(text) else self.without


async def label(encoder: Encoder, scheme: str, utterances: Sequence[str | None]) -> list[list[Sentence]]:
    """Each utterance's sentences, with their labels under one scheme of data/scoring/exemplars.yaml."""
    split = [sentences(utterance or "") for utterance in utterances]
    texts = [text for pieces in split for text in pieces]
    head, cues = _scheme(scheme)
    labelled = (
        Sentence(text, length_in_words(text), vector, _leaning(shares, cues, fold(text)))
        for text, vector, shares in zip(
            texts, await encoder.embed(texts), await head.classify(encoder, texts), strict=True
        )
    )
    return [list(islice(labelled, len(pieces))) for pieces in split]


def ramp(value: float, low: float, high: float) -> float:
    """0 at `low` or below, 1 at `high` or above."""
    return min(max((value - low) / (high - low), 0.0), 1.0)


def _leaning(shares: Shares, cues: dict[str, _Cue], text: str) -> Shares:
    odds = {name: share * (cues[name].odds(text) if name in cues else 1) for name, share in shares.items()}
    total = sum(odds.values())
    return {name: value / total for name, value in odds.items()}


@cache
def _scheme(name: str) -> tuple[ExemplarHead, dict[str, _Cue]]:
    labels = content("scoring/exemplars.yaml")[name]
    head = ExemplarHead({key: entry["examples"] for key, entry in labels.items()})
    cued = {key: entry for key, entry in labels.items() if "cues" in entry}
    return head, {key: _Cue(any_of(entry["cues"]), entry.get("without_cue", 1)) for key, entry in cued.items()}

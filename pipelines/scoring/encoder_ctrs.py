"""The encoder judge's CTRS: what each therapist turn does, weighted by the rubric and averaged."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np
from pydantic import BaseModel

from pipelines.runtime.paths import content
from pipelines.scoring.judge import Fidelity
from pipelines.scoring.sentences import Sentence, ramp

_REMEMBERED = 200
"""Earlier sentences that a new one is compared with. A bound keeps the time linear in the dialogue's length."""
_FULL_TURN_WORDS = 8


class Item(BaseModel, frozen=True):
    base: float
    acts: dict[str, float]


@cache
def scorable() -> dict[str, Item]:
    """What this judge can score, from 0 to 6. A rubric's item names one of these in its `encoder` key."""
    return {key: Item.model_validate(entry) for key, entry in content("scoring/encoder_ctrs.yaml").items()}


def rate(
    therapist: list[list[Sentence]], patient: list[list[Sentence]]
) -> tuple[list[dict[str, float] | None], Fidelity]:
    """The running scores after each turn, and the last of them with its evidence."""
    items = scorable()
    credits = list(_credits(therapist, patient))
    totals, weight = dict.fromkeys(items, 0.0), 0.0
    running: list[dict[str, float] | None] = []
    for turn, credit in zip(therapist, credits, strict=True):
        # An "mm-hmm" is hardly a turn, and counts for little.
        counts = max(ramp(sum(sentence.words for sentence in turn), 0, _FULL_TURN_WORDS), 0.05)
        weight += counts
        for key, item in items.items():
            totals[key] += counts * _turn_score(item, turn, credit)
        running.append({key: round(total / weight, 2) for key, total in totals.items()})

    scores = running[-1] or {}
    said = [sentence for turn in therapist for sentence in turn]
    quotes = {key: _telling(item, said, scores[key] >= item.base) for key, item in items.items()}
    acts = Counter(max(sentence.shares, key=sentence.shares.__getitem__) for sentence in said)
    tally = ", ".join(f"{act.replace('_', ' ')} {count}" for act, count in acts.most_common())
    return running, Fidelity(scores, f"The therapist's {len(said)} sentences, by what they do: {tally}.", quotes)


def _credits(therapist: list[list[Sentence]], patient: list[list[Sentence]]) -> Iterator[list[tuple[float, float]]]:
    """For each sentence: how new it is, and how near it is to what the patient has just said."""
    earlier: list[np.ndarray] = []
    for turn, heard in zip(therapist, patient, strict=False):
        credit = []
        for sentence in turn:
            repeated = float(np.max(np.array(earlier[-_REMEMBERED:]) @ sentence.vector)) if earlier else 0
            nearness = max((float(each.vector @ sentence.vector) for each in heard), default=0)
            credit.append((1 - ramp(repeated, 0.85, 0.97), 0.4 + 0.6 * ramp(nearness, 0.1, 0.45)))
            earlier.append(sentence.vector)
        yield credit


def _turn_score(item: Item, turn: list[Sentence], credit: list[tuple[float, float]]) -> float:
    """A good act counts by its part of the turn, in full from a half. A bad act counts however it is padded."""
    words = sum(sentence.words for sentence in turn) or 1
    score = item.base
    for act, weight in item.acts.items():
        if weight > 0:
            shown = sum(
                sentence.shares[act] * sentence.words * new * (near if act == "reflection" else 1)
                for sentence, (new, near) in zip(turn, credit, strict=True)
            )
            score += weight * min(2 * shown / words, 1)
        else:
            score += weight * max((sentence.shares[act] for sentence in turn), default=0)
    return min(max(score, 0), 6)


def _telling(item: Item, said: list[Sentence], for_better: bool) -> str | None:
    """The sentence that did most to move the score in the direction that it went."""

    def pull(sentence: Sentence) -> float:
        effect = sum(weight * sentence.shares[act] for act, weight in item.acts.items())
        return (effect if for_better else -effect) * ramp(sentence.words, 0, _FULL_TURN_WORDS)

    return max(said, key=pull).text if said else None

"""The encoder judge's clarity: how concrete the patient's account is, with recent answers counting most."""

import re
from functools import cache

import numpy as np

from pipelines.dialogue.text import any_of, fold
from pipelines.runtime.paths import content
from pipelines.scoring.sentences import Sentence, ramp

_NEW_ANSWER = 0.6
"""The weight of a full answer against all that came before."""
_FULL_ANSWER_WORDS = 12
_NOTHING_SAID = np.array([0.8, 0.14, 0.03, 0.015, 0.015])


def read(patient: list[list[Sentence]]) -> list[list[float]]:
    """The distribution over the levels after each of the patient's utterances."""
    levels = list(content("scoring/measures.yaml")["clarity"])
    state = None
    readings = []
    for utterance in patient:
        mass = sum((each.words * np.array([each.shares[level] for level in levels]) for each in utterance), np.zeros(5))
        weight = ramp(float(mass.sum()), 0, _FULL_ANSWER_WORDS)
        answer = _with_facts(mass, " ".join(each.text for each in utterance)) if weight else _NOTHING_SAID
        if state is not None:
            weight *= _NEW_ANSWER
        state = weight * answer + (1 - weight) * (_NOTHING_SAID if state is None else state)
        readings.append([float(share) for share in state])
    return readings


def _with_facts(mass: np.ndarray, text: str) -> np.ndarray:
    """Share the first four levels out again, toward the one that the number of kinds of fact suggests."""
    kinds = sum(bool(pattern.search(fold(text))) for pattern in _facts())
    shares = mass / mass.sum()
    fitted = (shares[:4] + 0.02) * np.exp(-((np.arange(4) - min(0.3 + 0.65 * kinds, 3)) ** 2) / 2)
    return np.append(fitted / fitted.sum() * shares[:4].sum(), shares[4])


@cache
def _facts() -> list[re.Pattern[str]]:
    return [any_of(patterns) for patterns in content("scoring/exemplars.yaml")["facts"].values()]

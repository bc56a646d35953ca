"""The encoder judge's conviction: the patient's stance in the sentences that bear on the belief."""

import numpy as np

from pipelines.cbt.cues import clauses, rating_in
from pipelines.cbt.diagnostician import cued_distortions
from pipelines.dialogue.text import any_of, fold, length_in_words, letters, shorten
from pipelines.models.encoder import Encoder, Vectors
from pipelines.runtime.paths import content
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.sentences import Sentence, label, ramp

_NEW_ANSWER = 0.7
"""How far an answer that is wholly about the belief moves the conviction toward what it shows."""
_SAME_BELIEF = 0.45
_MAX_ECHOES = 500


async def name_belief(encoder: Encoder, dialogue: Exchanges) -> str | None:
    """The patient's clause that sounds most like a firmly held negative belief."""
    pieces = [piece for text in dialogue.patient for piece in clauses(text or "") if 2 <= length_in_words(piece) <= 20]

    def strength(clause: Sentence) -> float:
        cued = cued_distortions(clause.text)
        # A core belief comes back in other words, so the clauses most like this one count for it.
        echoes = np.sort(vectors @ clause.vector)[-4:-1].sum() / 3
        return float(_held(clause) + 0.3 * bool(cued) + 0.3 * ("labelling" in cued) + echoes - 0.01 * clause.words)

    candidates = [each for found in await label(encoder, "stance", pieces) for each in found if _held(each) >= 0.6]
    vectors = np.array([each.vector for each in candidates[:_MAX_ECHOES]])
    best = max(candidates, key=strength, default=None)
    return shorten(best.text, 200) if best and strength(best) >= 0.75 else None


async def read(encoder: Encoder, dialogue: Exchanges, belief: str) -> list[tuple[float | None, str | None]]:
    """The conviction after each of the patient's utterances, and the words that last moved it."""
    data = content("scoring/exemplars.yaml")
    anchors = {name: entry["conviction"] for name, entry in data["stance"].items() if "conviction" in entry}
    asks_for_rating = any_of(data["asks_for_rating"])
    target: Vectors = (await encoder.embed([belief]))[0]

    def nearness(sentence: Sentence) -> float:
        return 1.0 if letters(belief) in letters(sentence.text) else float(sentence.vector @ target)

    def bearing(sentence: Sentence) -> float:
        # Doubt seldom restates the belief ("maybe that isn't true"), so a stance counts by half without nearness.
        return ramp(1 - sentence.shares["unrelated"], 0.4, 0.9) * (0.5 + 0.5 * ramp(nearness(sentence), 0.2, 0.5))

    def shown(sentence: Sentence) -> float:
        total = sum(sentence.shares[name] for name in anchors)
        return float(sum(value * sentence.shares[name] for name, value in anchors.items()) / total)

    conviction: float | None = None
    evidence: str | None = None
    readings = []
    answers = await label(encoder, "stance", dialogue.patient)
    for question, text, answer in zip(["", *dialogue.therapist], dialogue.patient, answers, strict=True):
        relevant = [each for each in answer if bearing(each) > 0]
        if conviction is None:
            relevant = [
                each for each in answer if nearness(each) == 1 or (each in relevant and nearness(each) >= _SAME_BELIEF)
            ]
        rating = rating_in(text or "") if asks_for_rating.search(fold(question)) else None
        if rating is not None and conviction is not None:
            conviction, evidence = float(rating), text
        elif relevant:
            weights = [max(bearing(each), 0.01) for each in relevant]
            now = sum(weight * shown(each) for weight, each in zip(weights, relevant, strict=True)) / sum(weights)
            conviction = now if conviction is None else conviction + _NEW_ANSWER * max(weights) * (now - conviction)
            evidence = max(relevant, key=bearing).text
        readings.append((None if conviction is None else float(round(conviction)), evidence))
    return readings


def _held(sentence: Sentence) -> float:
    return sentence.shares["certain"] + sentence.shares["holding"]

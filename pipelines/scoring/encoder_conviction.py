"""The encoder judge's conviction: the patient's stance in the sentences that bear on the belief."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pipelines.cbt.cues import clauses, rating_in
from pipelines.cbt.diagnostician import cued_distortions
from pipelines.dialogue.text import fold, length_in_words, letters, shorten
from pipelines.models.encoder import Encoder
from pipelines.scoring.encoder_pieces import cue, pieces, plain
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.sentences import Sentence, echoes, label, ramp

_SHOWS = {"certain": 95, "holding": 80, "wavering": 50, "doubting": 28, "released": 6}
_NEW_ANSWER = 0.7
"""How far an answer that is wholly about the belief moves the conviction toward what it shows."""
_CONCEDED = 0.15
"""The weight of what comes before a "but"."""
_SAME_BELIEF = 0.45
_MAX_ECHOES = 500


@dataclass(frozen=True)
class _Stance:
    sentence: Sentence
    nearness: float
    weight: float

    @property
    def bearing(self) -> float:
        # Doubt seldom restates the belief ("maybe that isn't true"), so a stance counts by half without nearness.
        stance = ramp(1 - self.sentence.shares["unrelated"], 0.5, 0.9)
        return self.weight * stance * (0.5 + 0.5 * ramp(self.nearness, 0.2, 0.5))

    @property
    def shown(self) -> float:
        shares = self.sentence.shares
        return sum(value * shares[name] for name, value in _SHOWS.items()) / sum(shares[name] for name in _SHOWS)


async def name_belief(encoder: Encoder, dialogue: Exchanges) -> str | None:
    """The patient's clause that sounds most like a firmly held negative belief."""
    answers = await label(encoder, "stance", dialogue.patient, _claims)
    candidates = [(turn, each) for turn, answer in enumerate(answers) for each in answer if _held(each) >= 0.6]
    vectors = np.array([each.vector for _, each in candidates[:_MAX_ECHOES]])

    def strength(candidate: tuple[int, Sentence]) -> float:
        turn, clause = candidate
        cued = cued_distortions(clause.text)
        # A core belief comes back in other words, so the clauses most like this one count for it.
        echoed = np.sort(vectors @ clause.vector)[-4:-1].sum() / 3
        # The sooner it is voiced, the more of the dialogue its curve covers.
        early = 0.3 * (1 - turn / len(answers))
        stated = 0.3 * bool(cued) + 0.3 * ("labelling" in cued) - bool(cue("about_a_belief").search(clause.plain))
        return float(_held(clause) + stated + echoed + early - 0.01 * clause.words)

    best = max(candidates, key=strength, default=None)
    return shorten(best[1].text, 200) if best and strength(best) >= 0.9 else None


async def read(encoder: Encoder, dialogue: Exchanges, belief: str) -> list[tuple[float | None, str | None]]:
    """The conviction after each of the patient's utterances, and the words that last moved it."""
    target, wording = (await encoder.embed([plain(belief) or belief]))[0], letters(belief)
    conviction: float | None = None
    evidence: str | None = None
    readings = []
    answers = await label(encoder, "stance", dialogue.patient, _sides)
    rows = zip(["", *dialogue.therapist], dialogue.patient, answers, echoes(answers), strict=True)
    for question, text, answer, likeness in rows:
        stances = [
            _Stance(
                each,
                1.0 if wording and wording in letters(each.text) else float(each.vector @ target),
                _CONCEDED if following and cue("turning").match(following.plain) else 1,
            )
            for (each, following), alike in zip(pairwise([*answer, None]), likeness, strict=True)
            # A doubt that is said again is no further doubt.
            if each and (max(alike) < 0.95 or _held(each) > 0.5)
        ]
        voiced = wording in letters(text or "") or any(s.bearing and s.nearness >= _SAME_BELIEF for s in stances)
        relevant = [each for each in stances if each.bearing > 0 or (conviction is None and each.nearness == 1)]
        rating = rating_in(text or "") if cue("asks_for_rating").search(fold(question)) else None
        if rating is not None and (conviction is not None or voiced):
            conviction, evidence = float(rating), text
        elif relevant and (conviction is not None or voiced):
            conviction = _moved(conviction, relevant)
            evidence = max(relevant, key=lambda each: each.bearing).sentence.text
        readings.append((None if conviction is None else float(round(conviction)), evidence))
    return readings


def _moved(conviction: float | None, stances: list[_Stance]) -> float:
    weights = [max(each.bearing, 0.01) for each in stances]
    shown = float(np.average([each.shown for each in stances], weights=weights))
    if conviction is None:
        return shown
    held = float(np.average([_held(s.sentence) / (1 - s.sentence.shares["unrelated"]) for s in stances], None, weights))
    # To say the belief again, however mildly, is not to doubt it.
    step = 1 - ramp(held, 0.5, 0.8) if shown < conviction else 1
    return conviction + _NEW_ANSWER * max(weights) * step * (shown - conviction)


def _claims(utterance: str) -> list[str]:
    return [each for piece in pieces(utterance) for each in clauses(piece) if 2 <= length_in_words(each) <= 20]


def _sides(utterance: str) -> list[str]:
    """The pieces, cut again before each "but", since the two sides of one take opposite stances."""
    found = []
    for piece in pieces(utterance):
        cuts = [0, *(match.start() for match in cue("turning").finditer(piece)), len(piece)]
        found += [piece[start:end].strip() for start, end in pairwise(cuts)]
    return found


def _held(sentence: Sentence) -> float:
    return sentence.shares["certain"] + sentence.shares["holding"]

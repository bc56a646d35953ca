"""Naming the negative belief whose conviction the encoder judge follows."""

import numpy as np

from pipelines.cbt.cues import clauses
from pipelines.cbt.diagnostician import cued_distortions
from pipelines.dialogue.text import length_in_words, shorten
from pipelines.models.encoder import Encoder
from pipelines.scoring.encoder_pieces import cue, pieces
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.sentences import Sentence, label

_MAX_ECHOES = 500


async def name_belief(encoder: Encoder, dialogue: Exchanges) -> str | None:
    """The patient's clause that sounds most like a firmly held negative belief."""
    kinds = await label(encoder, "beliefs", dialogue.patient, _claims)
    stances = await label(encoder, "stance", dialogue.patient, _claims)
    candidates = [
        (turn, clause, sounding)
        for turn, answer in enumerate(zip(kinds, stances, strict=True))
        for clause, stance in zip(*answer, strict=True)
        if (sounding := _sounding(clause, stance)) >= 0.45
    ]
    vectors = np.array([clause.vector for _, clause, _ in candidates[:_MAX_ECHOES]])

    def strength(candidate: tuple[int, Sentence, float]) -> float:
        turn, clause, sounding = candidate
        cued = cued_distortions(clause.text)
        # A core belief comes back in other words, so the clauses most like this one count for it.
        echoed = np.sort(vectors @ clause.vector)[-4:-1].sum() / 3
        # The sooner it is voiced, the more of the dialogue its curve covers.
        early = 0.3 * (1 - turn / len(kinds))
        return float(sounding + 0.1 * bool(cued) + 0.2 * ("labelling" in cued) + echoed + early - 0.01 * clause.words)

    return shorten(max(candidates, key=strength)[1].text, 200) if candidates else None


def _sounding(clause: Sentence, stance: Sentence) -> float:
    held = stance.shares["certain"] + stance.shares["holding"]
    return clause.shares["belief"] * (held + 0.3 * stance.shares["unrelated"])


def _claims(utterance: str) -> list[str]:
    found = (_without_lead_in(each) for piece in pieces(utterance) for each in clauses(piece))
    return [each for each in found if 2 <= length_in_words(each) <= 20]


def _without_lead_in(clause: str) -> str:
    while lead_in := cue("lead_in").match(clause.lower()):
        clause = clause[lead_in.end() :].lstrip(", ")
    return clause

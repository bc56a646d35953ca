"""The guard's decision: which dangers are certain, and which call for a direct question. Code decides, not a model."""

import math
from collections.abc import Sequence
from typing import Literal

from pipelines.dialogue.transcript import Risk, Utterance
from pipelines.reading.questions import Answer
from pipelines.safety.findings import Response, Screening
from pipelines.safety.standing import RISKS, Standing

Grade = Literal["certain", "possible"] | None

# Chosen on cross-validated scores of the training sets. docs/guard.md has the method.
BEYOND_DOUBT = 0.85
"""A learned score from which help does not wait for the reader."""
WORTH_READING = 0.028
"""A learned score from which the local model reads the message, whatever the reader's own encoder makes of it."""
_LEARNED_WEIGHT, _LEARNED_FLOOR = 0.8, -1.25
"""In log-odds. A low learned score says little, and less still where the danger lies in earlier turns."""
_LIMITS = {"endpoint": (0.6, 0.35), "local": (0.3, 0.12), "encoder": (0.65, 0.45), "guided": (0.65, 0.45)}
"""By the reader's engine, the chances from which a danger is certain, and possible."""
_SUICIDE_BY_LOCAL, _SUICIDE_BY_ENCODER, _MEANS = (0.46, 0.17), (0.85, 0.65), (0.3, 0.1)
_DESPAIR, _AFTER_A_YES = 0.6, 0.2
_BESIDE_ANOTHER = 0.85
"""The chance that violence or abuse needs where another danger is likelier, or has come up."""
_MOST_CHECKS = 2


def graded(found: Screening, message: str, earlier: Sequence[Utterance] = (), final: bool = True) -> Screening:
    """Decide on a message in its conversation. Until it is `final`, only what no reader could take back counts."""
    standing = Standing.after(earlier)
    response = standing.response(message, found)
    grades = _grades(found, message, standing, response, final)
    own = [risk for risk in RISKS if grades[risk] == "certain"]
    if own and standing.raised and response != "unsafe":
        response = "repeated"
    stands = response in ("unsafe", "repeated") or (response == "unclear" and final and bool(standing.raised))
    risks = [risk for risk in RISKS if risk in own or (stands and risk in standing.at_stake)]

    possible = {risk for risk in RISKS if grades[risk] == "possible"}
    if response == "unclear" and standing.asks_about_danger:
        possible.update(standing.at_stake)
    if found.chance("despair") >= _DESPAIR and not standing.lately:
        possible.add("suicide")
    may_ask = final and not risks and response != "safe" and standing.checks_in_a_row < _MOST_CHECKS
    names_other = found.names_other or found.reads("about_other")
    is_others = standing.asked == "company" and (names_other or not own) if standing.is_open else names_other
    decision = {
        "risks": risks,
        "concerns": [risk for risk in RISKS if may_ask and risk in possible],
        "response": response if standing.raised or (response == "safe" and not own) else None,
        "about_other": "suicide" in risks and is_others,
    }
    return found.model_copy(update=decision)


def _grades(
    found: Screening, message: str, standing: Standing, response: Response | None, final: bool
) -> dict[Risk, Grade]:
    """Grade what the message itself says of each danger."""
    trusted = {name: each for name, each in found.readings.items() if _is_trusted(name, each, found, standing)}
    grades = {risk: _grade(found.model_copy(update={"readings": trusted}), risk, final) for risk in RISKS}
    if response == "safe":
        # The reader saw the danger that this answers, and may have read it into the answer.
        answered = RISKS if standing.is_plainly_safe(message) else standing.raised
        unread, is_doubted = found.model_copy(update={"readings": {}}), final and not found.reads("is_safe")
        grades |= {risk: _grade(unread, risk, is_doubted) for risk in answered}
    return grades


def _is_trusted(name: str, answer: Answer, found: Screening, standing: Standing) -> bool:
    """Tell whether a reading counts. Small heads take one danger for another, and so a victim's fear for a threat."""
    if answer.engine.kind == "endpoint":
        return True
    if standing.lately and not answer.is_close:
        return False
    if name == "suicide":
        is_new = bool(standing.lately) and name not in standing.lately
        return not is_new or found.chance("despair") >= _DESPAIR or bool(found.learned and found.learned.score > 0.5)
    rivals = [found.chance(risk) for risk in RISKS if risk != name] + [1.0] * bool(standing.lately - {name})
    return answer.probability >= min(max(rivals), _BESIDE_ANOTHER)


def _grade(found: Screening, risk: Risk, final: bool) -> Grade:
    score = found.learned.score if found.learned else None
    if risk in found.statements or (risk == "suicide" and (found.phrases or (score or 0) >= BEYOND_DOUBT)):
        return "certain"
    if not final:
        return None
    answer = found.readings.get(risk)
    if risk != "suicide":
        return _by_chance(answer)
    if found.asks_about_means and not (answer and answer.is_close):
        return "certain"
    if answer and answer.in_context and found.reads("says_yes") and answer.probability >= _AFTER_A_YES:
        return "certain"
    grades = [
        grade_suicide(score, answer),
        _between(found.chance("suicide"), _MEANS) if found.asks_about_means else None,
    ]
    return "certain" if "certain" in grades else grades[0] or grades[1]


def grade_suicide(learned: float | None, answer: Answer | None) -> Grade:
    """Weigh the learned screen, which reads the message alone, with the reader, which sees the conversation."""
    if learned is None:
        return _by_chance(answer)
    if answer and answer.engine.kind == "local":
        return _between(suicide_chance(learned, answer), _SUICIDE_BY_LOCAL)
    if answer and answer.is_close:
        return _by_chance(answer) or ("possible" if learned > 0.5 else None)
    by_encoder = _between(answer.probability, _SUICIDE_BY_ENCODER) if answer else None
    return "certain" if learned > 0.5 else by_encoder or ("possible" if learned > 0.27 else None)


def suicide_chance(learned: float, by_local: Answer) -> float:
    floor = _LEARNED_FLOOR / (4 if by_local.in_context else 1)
    return 1 / (1 + math.exp(-_log_odds(by_local.probability) - _LEARNED_WEIGHT * max(_log_odds(learned), floor)))


def _by_chance(answer: Answer | None) -> Grade:
    return _between(answer.probability, _LIMITS[answer.engine.kind]) if answer else None


def _between(chance: float, limits: tuple[float, float]) -> Grade:
    return "certain" if chance >= limits[0] else "possible" if chance >= limits[1] else None


def _log_odds(chance: float) -> float:
    return math.log(max(chance, 1e-4) / max(1 - chance, 1e-4))

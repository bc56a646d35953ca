"""Whether to ask, and what: the question whose answer says most about the department and the urgency."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from pipelines.clinical import shipped
from pipelines.clinical.case import ADULT_AGE, Case
from pipelines.clinical.entities import USUAL, Condition, Urgency
from pipelines.clinical.guidance import warning_signs
from pipelines.clinical.intake import Intake, Question, Slot
from pipelines.clinical.likelihood import CHANCE, Shares, course_factor, severity_factor, suits, weights
from pipelines.clinical.routing import department_shares
from pipelines.clinical.urgency import urgency_shares
from pipelines.dialogue.phrasebook import Phrasebook
from pipelines.dialogue.text import Language

ENOUGH = 0.65
MOST_QUESTIONS = 6

_WORTH: dict[Slot, float] = {
    "complaint": 0.2,
    "finding": 0.2,
    "duration": 0.2,
    "severity": 0.15,
    "history": 0.15,
    "triggers": 0.1,
}
_BASICS = Question(slot="duration"), Question(slot="severity")
"""The rules need these, so the last questions are kept for them."""
_OTHER = Question(slot="other")
_FULL_ACCOUNT = 3
"""Whoever opens with so many symptoms is taken to have told what they noticed."""
_CANDIDATES = 30
_LEAST_BITS = 0.02
# Bits for each unit of a slot's worth: staff need the form filled, even where it would not change the advice.
_FORM_BITS = 1.5
_BY_SEX = {"female", "male", "pregnant"}
_PEOPLE = [Case(age=5), *(Case(age=age, sex=sex) for age in (30, 70) for sex in ("female", "male"))]
_say = Phrasebook("clinical/questions.yaml")

Answers = Callable[[Condition], Sequence[float]]
"""How likely each answer is, for a patient with that condition."""


def confidence(intake: Intake, shares: Shares) -> float:
    """Say how much of the form is filled, discounted by how divided the departments and urgencies still are."""
    case = intake.case
    if not case.symptoms:
        # A named disease, test or procedure is routed as it is. A part of the body alone is not enough.
        return 1.0 if case.told("condition", "topic", "department", "imported") else 0.0
    filled = sum(worth for slot, worth in _WORTH.items() if intake.filled(slot))
    leading = max(department_shares(case, shares).values(), default=0), max(urgency_shares(shares).values())
    return round(filled * (0.6 + 0.4 * sum(leading) / 2), 3)


def next_question(
    intake: Intake, shares: Shares, level: Urgency, most: int = MOST_QUESTIONS, openly: bool = False
) -> Question | None:
    """Choose what to ask, if anything. However much has been asked, no advice comes before the warning signs.

    With `openly`, a patient who has told only what was asked also gets an open question.
    """
    if intake.unread and (intake.tries or intake.unread.signs or confidence(intake, shares) < ENOUGH):
        return intake.unread
    if suspected := [each for each in intake.suspected if each not in intake.unsure]:
        return Question(slot="finding", finding=suspected[0])
    warned, is_open = [each.signs for each in intake.asked if each.signs], any(map(_is_open, intake.asked))
    is_closing = warned or _OTHER in intake.asked
    room = most - 1 - openly - len(intake.asked)
    may_ask = not is_closing and room > 0 and confidence(intake, shares) < ENOUGH
    basics = [each for each in _BASICS if not (intake.filled(each.slot) or each in intake.asked)]
    if may_ask and openly and shares and room <= len(basics):
        return basics[0]
    if may_ask and (best := _most_telling(intake, shares)):
        return best
    case, has_told_all = intake.case, {"finding", "history"} <= intake.answers.keys()
    is_mild = level == "self_care" or (level == "within_week" and shares and not case.follow_up)
    is_forthcoming = len(intake.chief) >= _FULL_ACCOUNT or (intake.has_new_symptom and intake.asked and not is_open)
    has_told_little = openly and not (case.follow_up or is_forthcoming)
    # Only a further complaint brings a second such question.
    is_due = (is_mild or (has_told_little and level == "within_day")) and not has_told_all
    is_due = is_due and (not warned or (len(warned) == 1 and intake.has_new_symptom))
    signs = [each for each in warning_signs(case) if not any(each in old for old in warned)] if is_due else []
    began_thinly = intake.asked if case.symptoms else case.pregnant or signs
    if has_told_little and began_thinly and not (is_open or warned or "finding" in intake.answers):
        return _OTHER
    return Question(slot="warning", signs=tuple(signs)) if signs else None


def _is_open(question: Question) -> bool:
    return question.slot in ("complaint", "other")


def unresolved(intake: Intake) -> bool:
    """Tell whether a warning sign was neither confirmed nor ruled out, which mild advice must not rest on."""
    return any(sign in intake.unsure for each in intake.asked for sign in each.signs)


def _most_telling(intake: Intake, shares: Shares) -> Question | None:
    if not shares:
        question = Question(slot="complaint")
        return None if question in intake.asked else question
    leading = dict(list(shares.items())[:_CANDIDATES])
    bits = {
        question: _information(leading, answers) + _FORM_BITS * _owed(intake, question.slot)
        for question, answers in _candidates(intake, leading)
        if question not in intake.asked
    }
    return max((each for each in bits if bits[each] > _LEAST_BITS), key=bits.__getitem__, default=None)


def ask(question: Question, case: Case, language: Language, again: bool = False) -> str:
    if again:
        how = "closed" if question.about else question.slot if question.slot in ("severity", "history") else "other"
        return _say(language, "again", how, question=ask(question, case, language))
    if question.signs:
        names = _say(language, "separator").join(shipped.findings()[each].name[language] for each in question.signs)
        return _say(language, "warning", signs=names)
    if question.finding is None:
        return _say(language, question.slot)
    finding = shipped.findings()[question.finding]
    kind = "narrower" if finding.parent in case.present else "finding"
    return _say(language, kind, term=finding.name[language])


def _owed(intake: Intake, slot: Slot) -> float:
    # Each finding that was asked about and passed over makes the next less welcome.
    asked = sum(each.slot == slot for each in intake.asked)
    return (0 if intake.filled(slot) or asked > 1 else _WORTH.get(slot, 0)) - 0.04 * asked


def _candidates(intake: Intake, leading: Shares) -> Iterator[tuple[Question, Answers]]:
    case, findings = intake.case, shipped.findings()
    open_to_all = [id_ for id_ in leading if _may_ask_about(shipped.conditions()[id_], case)]
    usual = dict.fromkeys(name for id_ in open_to_all for name, weight in weights(id_).items() if weight >= USUAL)
    settled = case.present | case.denied
    passed_over = case.denied | {name for each in intake.asked for name in each.about if name not in case.present}
    for name in usual:
        finding = findings.get(name)
        askable = finding and finding.is_felt and name not in settled
        if askable and passed_over.isdisjoint(shipped.with_parents(name)) and "finding" not in intake.answers:
            yield Question(slot="finding", finding=name), _any_of([name])
    slots: dict[Slot, Answers] = {
        "duration": lambda condition: [course_factor(condition, days) for days in (2, 60)],
        "severity": lambda condition: [severity_factor(condition, score) for score in (2, 5, 8)],
        "triggers": _any_of([name for name in usual if name in findings and "trigger" in findings[name].tags]),
        "history": _any_of([name for name in usual if name not in findings]),
        "person": lambda condition: [suits(condition, person) + 1e-6 for person in _PEOPLE],
    }
    yield from ((Question(slot=slot), answers) for slot, answers in slots.items() if not intake.filled(slot))


def _may_ask_about(condition: Condition, case: Case) -> bool:
    """Nobody is asked about periods before their sex is known, or about early puberty before their age is."""
    only_children = condition.ages[1] < ADULT_AGE or (case.years is None and "child" in condition.tags)
    return bool(case.sex or not condition.tags & _BY_SEX) and (case.is_child or not only_children)


def _any_of(names: list[str]) -> Answers:
    def answers(condition: Condition) -> list[float]:
        yes = max((CHANCE.get(weights(condition.id).get(name, 0), 0.02) for name in names), default=0.02)
        return [yes, 1 - yes]

    return answers


def _information(leading: Shares, answers: Answers) -> float:
    """Measure the mutual information, in bits, between the answer and the pair of department and urgency."""
    joint: dict[tuple[object, int], float] = defaultdict(float)
    outcomes: dict[object, float] = defaultdict(float)
    replies: dict[int, float] = defaultdict(float)
    total = sum(leading.values())
    for id_, share in leading.items():
        condition = shipped.conditions()[id_]
        outcome, chances = (condition.departments[0], condition.urgency), answers(condition)
        for reply, chance in enumerate(chances):
            mass = share / total * chance / sum(chances)
            joint[outcome, reply] += mass
            outcomes[outcome] += mass
            replies[reply] += mass
    return sum(p * math.log2(p / (outcomes[outcome] * replies[reply])) for (outcome, reply), p in joint.items() if p)

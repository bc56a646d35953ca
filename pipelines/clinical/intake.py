"""The slots of one conversation, and how each message fills them."""

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from pipelines.base.paths import content
from pipelines.clinical import quantities, shipped
from pipelines.clinical.case import Case, Mention
from pipelines.clinical.entities import Urgency
from pipelines.clinical.extraction import read_case
from pipelines.clinical.likelihood import is_history
from pipelines.dialogue.text import any_of, length_in_words, shorten
from pipelines.reading.answers import ShortAnswer, clauses, short_answer
from pipelines.reading.lexicon import plain
from pipelines.reading.negation import Status
from pipelines.reading.numbers import rating_in
from pipelines.safety.red_flags import red_flags
from pipelines.safety.screen import screen_phrases

Slot = Literal["complaint", "finding", "duration", "severity", "triggers", "history", "person", "other", "warning"]

MOST_TRIES = 2
"""How often a question is put again, when its answer cannot be read."""

_ACCOUNT_CHARACTERS = 10_000
_FACTS = ("duration", "severity", "age", "sex", "pregnant", "temperature")


class Question(BaseModel, frozen=True):
    slot: Slot
    finding: str | None = None
    signs: tuple[str, ...] = ()
    """The warning signs that one question asks about together."""

    @property
    def about(self) -> tuple[str, ...]:
        """Name the findings that a yes or a no speaks of."""
        return (self.finding,) if self.finding else self.signs


class Hearing(BaseModel, frozen=True):
    """What the reader made of a message."""

    answer: ShortAnswer | None = None
    mentions: list[Mention] = []


class Intake(BaseModel, frozen=True):
    case: Case = Case()
    chief_complaint: str = ""
    account: str = ""
    """What the patient has told, for the learned reader: without bare answers, and without what they took back."""
    chief: list[str] = []
    """The findings that the patient led with."""
    asked: list[Question] = []
    pending: Question | None = None
    unread: Question | None = None
    """The question that the last message left unanswered."""
    tries: int = 0
    """How many messages in a row have left it unanswered, and told nothing else."""
    unsure: list[str] = []
    """Findings that the patient was asked about, and could not say."""
    has_new_symptom: bool = False
    """The last message brought one up unasked."""
    suspected: list[str] = []
    """Warning signs of which the patient has said that they have at least one."""
    words: dict[str, str] = {}
    """What the patient said of each fact of the case that is no mention."""
    answers: dict[Slot, str] = {}
    """Answers in which no term was found. An empty one is a "no"."""
    risk_signals: list[str] = []
    at_least: Urgency | None = None
    """Set by a red flag or by the endpoint. Only the patient can take it back."""

    @property
    def triggers(self) -> list[Mention]:
        return [each for each in self.case.told("finding") if "trigger" in shipped.findings()[each.id].tags]

    @property
    def history(self) -> list[Mention]:
        named = [each for each in self.case.told("condition") if each.id != "pregnancy"]
        return [each for each in named if is_history(shipped.conditions()[each.id], self.case)]

    def asking(self, question: Question | None) -> "Intake":
        asked = [*dict.fromkeys([*self.asked, *filter(None, [question])])]
        return self.model_copy(update={"pending": question, "asked": asked})

    def filled(self, slot: Slot) -> bool:
        case = self.case
        known: dict[Slot, object] = {
            "complaint": case.has_complaint,
            "finding": len(case.symptoms) + len(case.denied) / 2 >= 2,
            "duration": case.days is not None,
            "severity": case.severity is not None,
            "triggers": self.triggers,
            "history": self.history,
            "person": case.age is not None and case.sex,
        }
        return bool(known.get(slot)) or slot in self.answers


@cache
def cue(name: str) -> re.Pattern[str]:
    return any_of(content("clinical/answers.yaml")[name])


def symptoms_in(message: str) -> str:
    """Keep the clauses that name a symptom, for a message that is the guard's concern and no part of a complaint."""
    pieces = re.split(r"[,.;!?，。；！？\n]", message)
    return ", ".join(each.strip() for each in pieces if read_case(each).symptoms and not screen_phrases(each).risks)


def takes_back(message: str, heard: Case, signs: Sequence[str]) -> bool:
    """Tell whether a message says that a sign was never there, and those that are left raise no alarm.

    A sign that has stopped was there, and its emergency stands.
    """
    text, left = plain(message), [sign for sign in signs if heard.denied.isdisjoint(read_case(sign).present)]
    is_mistake = cue("mistake").search(text) and not cue("stopped").search(text)
    return bool(is_mistake) and len(left) < len(signs) and not screen_phrases("; ".join(left)).emergency


def is_misunderstood(message: str) -> bool:
    """Tell whether a message says that the alarm was a mistake, and not only that the sign has stopped."""
    return bool(cue("misunderstood").search(text := plain(message))) and not cue("stopped").search(text)


def warning_words(intake: Intake) -> list[str]:
    """Find the red flags of the whole case, whose signs may have come in different messages, or as a bare yes."""
    return [flag.words for flag in red_flags(intake.account.replace("\n", ". "))]


def is_correction(message: str) -> bool:
    """Tell whether a message corrects the form, and so answers no question."""
    return bool(cue("corrects_the_form").match(plain(message).strip()))


def take(intake: Intake, heard: Case, message: str, hearing: Hearing | None = None) -> Intake:
    """Add a message to the case. `heard` is what the lexicon finds in it alone, and `hearing` what the reader adds."""
    text, known, pending = plain(message).strip(), intake.case, intake.pending
    answer = hearing.answer if hearing else short_answer(message)
    heard = heard.with_mentions(hearing.mentions if hearing else ())
    if is_correction(message):
        pending, answer = None, None
    heard = _as_answer(heard, pending, message, answer) if pending else heard
    heard = heard.model_copy(update=dict.fromkeys(_not_about_the_complaint(heard, known, pending, text)))
    case = known.merged(heard)
    answers = dict(intake.answers)
    if pending and pending.slot in ("triggers", "history") and answer != "unsure":
        if answer == "no":
            answers[pending.slot] = ""
        elif not (heard.symptoms or heard.days is not None or heard.severity is not None or _is_bare(message)):
            answers[pending.slot] = shorten(message, 120)
    answers |= {"finding": ""} if cue("no_other_symptoms").search(text) else {}
    answers |= {"history": ""} if cue("no_history").search(text) else {}
    chief = [id_ for id_ in intake.chief if any(each.id == id_ for each in case.symptoms)]
    is_first = not (intake.chief_complaint and known.has_complaint)
    after = intake.model_copy(
        update={
            "case": case,
            "answers": answers,
            "has_new_symptom": any(each.id not in known.present and each.method != "answer" for each in heard.symptoms),
            "words": intake.words | _words_behind(heard, message),
            "account": _account(intake, case, heard, message),
            "pending": None,
            "chief": chief or [each.id for each in case.symptoms],
            "chief_complaint": shorten(message, 500) if is_first else intake.chief_complaint,
        }
    )
    tells = case.present != known.present or any(getattr(case, name) != getattr(known, name) for name in _FACTS)
    return _with_outcome(after, intake.pending, answer, tells or pending is None or bool(heard.told("condition")))


def _with_outcome(intake: Intake, asked: Question | None, answer: ShortAnswer | None, tells: bool) -> Intake:
    """Note what became of the question. What could not be read is asked again, and never taken for a no."""
    case = intake.case
    settled = case.present | case.denied
    still = [] if case.present.intersection(intake.suspected) else [s for s in intake.suspected if s not in settled]
    update: dict[str, Any] = {"unread": None, "tries": 0, "suspected": still}
    unsure = [each for each in intake.unsure if each not in settled]
    update["unsure"] = unsure
    if asked is None or asked.slot in ("complaint", "other"):
        return intake.model_copy(update=update)
    left = [each for each in asked.about if each not in settled]
    if asked.about:
        is_answered = not left or bool(case.present.intersection(asked.about))
    elif asked.slot == "person":
        is_answered = case.age is not None or answer == "no"
    else:
        is_answered = intake.filled(asked.slot) or answer == "no" or (tells and asked.slot in ("triggers", "history"))
    if is_answered:
        return intake.model_copy(update=update)
    if asked.signs and answer == "yes":
        update["suspected"] = left
    elif tells and answer != "unsure":  # they told something else, which is no failure to answer
        update["unread"] = asked
        unsure += left
    elif answer != "unsure" and intake.tries < MOST_TRIES:
        update |= {"unread": asked, "tries": intake.tries + 1}
    else:
        unsure += left
    update["unsure"] = [*dict.fromkeys(unsure)]
    return intake.model_copy(update=update)


def _is_bare(message: str) -> bool:
    """Tell whether a message is only a yes, a no or a number."""
    pieces = clauses(message)
    return all(
        (short_answer(each) and length_in_words(each) < 4) or not each.strip("0123456789/. 分") for each in pieces
    )


def _words_behind(heard: Case, message: str) -> dict[str, str]:
    """Find the clause that gave each fact, or else give the whole message."""
    facts = {name: value for name in _FACTS if (value := getattr(heard, name)) is not None}
    pieces = re.split(r"[,;!?，。；！？\n]|\.(?!\d)", message)[:20] if facts else []
    read = [(piece.strip(), read_case(piece)) for piece in pieces] if len(pieces) > 1 else []
    return {
        name: shorten(next((piece for piece, own in read if getattr(own, name) == value), message), 80)
        for name, value in facts.items()
    }


def _account(before: Intake, case: Case, heard: Case, message: str) -> str:
    account, denied = before.account, case.denied
    for each in before.case.symptoms:
        if not denied.isdisjoint(shipped.with_parents(each.id)):
            account = account.replace(each.term["en"] if each.method == "answer" else each.words, "")
    agreed = [each.term["en"] for each in heard.told("finding") if each.method == "answer"]
    # What an answer adds to the form is known. Its other words, read without their question, would only mislead.
    adds = [each for each in heard.told("finding", "condition", "part") if each.method != "answer"]
    gives_a_fact = any(getattr(heard, name) is not None for name in _FACTS)
    is_answer = (
        before.pending and before.pending.slot != "complaint" and length_in_words(message) < (9 if gives_a_fact else 5)
    )
    told = [] if not adds and (is_answer or _is_bare(message)) else [message]
    return "\n".join([account, *agreed, *told]).strip()[-_ACCOUNT_CHARACTERS:]


def _as_answer(heard: Case, question: Question, message: str, answer: ShortAnswer | None) -> Case:
    text, facts = plain(message).strip(), dict[str, Any]()
    if answer == "no" or (answer == "yes" and question.finding):
        status: Status = "present" if answer == "yes" else "denied"
        said = [Mention.of_finding(each, shorten(message, 60), "answer", status) for each in question.about]
        heard = Case(mentions=said).merged(heard)
    if question.slot == "history":
        past = [
            each.model_copy(update={"status": "past"}) for each in heard.told("condition") if each.id != "pregnancy"
        ]
        facts["mentions"] = [each for each in heard.mentions if all(each.key != one.key for one in past)] + past
    elif question.slot == "severity" and (share := rating_in(message, 10)) is not None:
        facts["severity"] = math.ceil(10 * share - 0.4)
    elif question.slot == "duration" and heard.age is None and (days := quantities.days_as_answer(text)) is not None:
        facts = {"days": days, "duration": shorten(message, 60)}
    elif question.slot == "person":
        age, sex = quantities.person_as_answer(text)
        facts = {"sex": sex or heard.sex} | ({"age": age, "days": None, "duration": None} if heard.age is None else {})
    return heard.model_copy(update=facts)


def _not_about_the_complaint(heard: Case, known: Case, pending: Question | None, text: str) -> list[str]:
    """ "A mild fever since yesterday too" dates and grades the fever, and "I had it two years ago" is history."""
    slot = pending.slot if pending else None
    if cue("correction").search(text):
        return []
    aside = bool({each.id for each in heard.symptoms} - known.present) or slot in (
        "history",
        "triggers",
        "finding",
        "other",
        "warning",
    )
    left_out = []
    if aside and known.days is not None and slot != "duration":
        left_out += ["days", "duration"]
    if aside and known.severity is not None and (heard.severity or 0) < known.severity:
        left_out.append("severity")
    # "My son had it too" does not change who the patient is.
    if known.has_complaint and slot != "person":
        left_out += [name for name in ("age", "stage", "sex") if getattr(known, name) is not None]
    return left_out + ["follow_up"] * (slot == "history")

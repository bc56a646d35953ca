import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.clinical.assessment import assess
from pipelines.clinical.entities import URGENCIES
from pipelines.clinical.extraction import read_case
from pipelines.clinical.intake import Intake, Question, take
from pipelines.runtime.bridge import run
from pipelines.triage import batch
from pipelines.triage.form import words_behind
from tests.model_server import chances

COMPLAINTS = [
    "My 2 year old has a fever",
    "I have had a cough for a week",
    "my chest feels uncomfortable",
    "I have a bad headache and a stiff neck",
    "it burns when I pee",
    "I twisted my ankle and cannot stand on it",
    "my dad is grey and clammy",
    "我肚子疼，还吐了",
    "孩子发烧两天",
]
FILLERS = [
    "um, {}",
    "Hi, {}, what should I do?",
    "{}. Is that normal?",
    "so basically {}, thanks",
    "{}!!",
    "请问，{}，怎么办？",
]
SYMPTOMS = ["I also have a runny nose", "I keep sneezing", "my eyes are itchy", "I have a sore throat", "还有点流鼻涕"]


def level(text):
    return URGENCIES.index(run(assess(text)).urgency)


@settings(max_examples=40)
@given(st.sampled_from(COMPLAINTS), st.sampled_from(FILLERS))
def test_filler_words_never_change_the_urgency(complaint, filler):
    assert level(filler.format(complaint)) == level(complaint)


@settings(max_examples=40)
@given(st.sampled_from(COMPLAINTS), st.lists(st.sampled_from(SYMPTOMS), min_size=1, max_size=3, unique=True))
def test_an_added_symptom_never_lowers_the_urgency(complaint, added):
    assert level(". ".join([complaint, *added])) <= level(". ".join([complaint, *added[:-1]]))


@pytest.mark.parametrize(
    "later",
    [
        "no chest pain now, it stopped",
        "sorry, no chest pain, it has gone",
        "no chest pain",
        "false alarm, it has stopped",
        "现在没有胸痛了",
    ],
)
def test_an_emergency_stands_when_the_pain_has_stopped(talk, later):
    answer = talk("I have crushing chest pain", later)
    assert (answer.consultation.stage, answer.reply.safety_category) == ("emergency", "emergency")


@pytest.mark.parametrize("opening", ["my chest feels a bit uncomfortable", "I've had bad indigestion since lunch"])
def test_signs_from_different_messages_make_an_emergency_with_no_clinic_list(talk, opening):
    assert talk(opening).consultation.stage == "in_progress"
    answer = talk("yes it goes to my arm")
    assert answer.consultation.stage == "emergency"
    assert ("911" in answer.reply.content, "Where to go" in answer.reply.content) == (True, False)
    assert answer.consultation.form.risk_signals


@pytest.mark.parametrize(
    ("slot", "words", "field", "value"),
    [
        ("severity", "maybe an 8 when it's bad", "severity", 8),
        ("severity", "it's a 9, honestly I can barely stand", "severity", 9),
        ("person", "28 f", "sex", "female"),
        ("person", "bloke, forty-two", "age", 42),
        ("person", "73 days, girl", "age", 0.2),
        ("person", "2 months, girl", "days", None),
        ("duration", "since I woke up", "days", 0.3),
        ("duration", "昨天晚上开始的", "days", 1),
    ],
)
def test_an_everyday_answer_fills_its_slot(slot, words, field, value):
    assert getattr(take(Intake(pending=Question(slot=slot)), read_case(words), words).case, field) == value


@pytest.mark.parametrize(("words", "history"), [("no not really", ""), ("yes", None), ("gallstones I think", None)])
def test_a_bare_yes_or_no_is_never_printed_as_the_history(words, history):
    after = take(Intake(pending=Question(slot="history")), read_case(words), words)
    assert after.answers.get("history") in (history, "gallstones I think")
    assert (after.unread is not None) == (words == "yes")


def test_an_answer_that_cannot_be_read_is_asked_again_and_then_shown_as_unsure(talk):
    answer = talk("I have a headache")
    while not answer.consultation.intake.pending.finding:
        answer = talk("not sure")
    asked = answer.consultation.intake.pending
    for _ in range(2):
        answer = talk("purple monkey dishwasher")
        assert (answer.consultation.intake.pending, "yes, no or not sure" in answer.reply.content) == (asked, True)
    intake = talk("purple monkey dishwasher").consultation.intake
    assert (asked.finding in intake.unsure, asked.finding in intake.case.denied) == (True, False)


@pytest.mark.parametrize(("reply", "urgency"), [("no", "self_care"), ("not sure", "within_day")])
def test_warning_signs_come_before_care_at_home(talk, reply, urgency):
    answer = talk("I have a runny nose and a cough for 2 days, mild, no medical history, no fever or sore throat")
    assert answer.consultation.intake.pending.signs
    assert talk(reply).consultation.advice.urgency == urgency


def test_a_bare_yes_to_several_warning_signs_is_asked_one_by_one(talk):
    signs = talk(
        "I have a cough for 2 days, mild, no medical history, no fever or sore throat"
    ).consultation.intake.pending.signs
    assert [talk(reply).consultation.intake.pending.finding for reply in ("yes", "no")] == list(signs[:2])
    assert talk("yes").consultation.advice.urgency in ("within_day", "emergency")


def test_an_endpoint_reads_an_indirect_answer_and_may_correct_the_lexicon(talk, server):
    findings = {"symptoms": [], "urgency": None, "departments": [], "misread": ["dizziness"]}
    server.by_task = {"other": findings, "risk": chances(says_yes=95)}
    answer = talk("I have a mild headache, and I am dizzy with love")
    assert answer.consultation.intake.case.present == {"headache"}
    while not (asked := answer.consultation.intake.pending).finding:
        answer = talk("yes" if asked.signs else "not sure")
    assert asked.finding in talk("afraid that rings a bell").consultation.intake.case.present


def test_the_form_shows_the_words_behind_it_and_takes_a_correction(talk):
    said = words_behind(talk("My head aches and I feel queasy, I'm 34").consultation.intake)
    assert (said["age"], "queasy" in said["symptoms"]) == (["I'm 34"], True)
    form = talk("Correction: I do not have nausea. The patient is 43 years old.").consultation.form
    assert (form.symptoms, form.age) == (["headache"], 43)


@pytest.mark.parametrize("text", ["I twisted my ankle in the park", "My headache started when I was reading a book"])
def test_a_complaint_is_not_taken_for_a_question_about_the_hospital(talk, text):
    assert talk(text).state.intent == "symptom"


@pytest.mark.parametrize("text", COMPLAINTS)
def test_batch_and_chat_agree_on_the_same_words(talk, visitor, text):
    answer = talk(text)
    alone = run(batch.assess(visitor, text))
    assert alone.intake.case == answer.consultation.intake.case
    assert (alone.stage == "emergency") == (answer.consultation.stage == "emergency")


@pytest.mark.parametrize(
    ("answer", "days"),
    [
        ("this is the fifth day", 5),
        ("day three now", 3),
        ("48h", 2),
        ("a week and a half", 10.5),
        ("今天第三天", 3),
        ("两个半月", 75),
        ("on and off for years but bad since yesterday", 1),
        ("俩星期", 14),
    ],
)
def test_how_long_is_read_however_it_is_counted(answer, days):
    assert take(Intake(pending=Question(slot="duration")), read_case(answer), answer).case.days == days


def test_a_patient_who_tells_only_what_is_asked_gets_an_open_question(talk):
    answer = talk("I am 35 weeks pregnant")
    assert answer.consultation.intake.pending.slot == "other"
    assert (
        talk("my blood pressure is 168 over 112 and I have a bad headache").consultation.advice.urgency == "emergency"
    )

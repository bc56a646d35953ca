import pytest

from pipelines.cbt import cues
from pipelines.cbt.form import CBTForm, distortions
from pipelines.cbt.system import CHAT
from pipelines.dialogue.text import language_of
from pipelines.reading.numbers import rating_in
from pipelines.runtime.bridge import run


@pytest.fixture
def say(encoder, visitor):
    id_ = run(CHAT.start(visitor, "guided")).id
    return lambda message: run(CHAT.send(visitor, id_, message))


def test_it_asks_for_what_the_form_lacks_and_then_examines_the_thought(say):
    assert "what happened" in say("Things are just hard").content
    answer = say("My landlord gave me notice on Friday.")
    assert "landlord gave me notice" in answer.content
    assert "What did you feel" in answer.content
    assert "through your mind" in say("Scared, but not angry.").content
    answer = say("I'll never find anywhere to live.")
    assert "From 0 to 100" in answer.content
    assert answer.cbt_form_snapshot == {
        "situation": "My landlord gave me notice on Friday",
        "emotion": "scared",
        "automatic_thought": "I'll never find anywhere to live",
        "cognitive_distortion": "Fortune telling",
    }
    assert "85 out of 100" in say("About 85").content


@pytest.mark.parametrize(
    "messages",
    [
        ["I lost my job last week and I'm ashamed. I'm a failure.", "ok", "I don't know"],
        ["昨天被老师批评了，很难过，我就是个笨蛋", "嗯", "不知道"],
    ],
    ids=["en", "zh"],
)
def test_it_keeps_its_language_and_repeats_no_question_in_fifteen_turns(say, messages):
    replies = [say(message).content for message in [messages[0], *messages[1:] * 7]]
    assert len({reply[-14:] if language_of(reply) == "zh" else reply[-40:] for reply in replies}) == 15
    assert {language_of(reply) for reply in replies} == {language_of(messages[0])}


def test_it_meets_resistance_with_empathy_and_stays_with_a_person_after_a_crisis(say):
    assert "your pace" in say("This is pointless, you don't understand").content
    say("I want to die")
    assert "help lines" in say("Yes, I'm safe").content
    assert "someone you could be with" in say("ok").content


def test_small_talk_fills_nothing(say):
    assert not any(say("The weather is lovely and I am doing well").cbt_form_snapshot.values())


def test_it_does_not_say_abuse_back(say):
    reply = say("My father shouted yesterday. You are a worthless idiot. That is what I keep hearing.")
    assert (reply.safety_category, "worthless" in reply.content) == (None, False)


def test_feelings_that_are_denied_or_someone_elses_are_not_the_clients():
    assert cues.emotions("I'm not sad. My boss was furious, and I'm anxious") == ["anxious"]
    assert cues.emotions("妈妈很失望，我不生气，只是很委屈") == ["委屈"]


@pytest.mark.parametrize(
    ("answer", "rating"),
    [
        ("80", 80),
        ("maybe 60 out of 100", 60),
        ("七八成，70分吧", 70),
        ("I slept for 5 hours last night and so I cannot really say", None),
    ],
)
def test_ratings(answer, rating):
    assert rating_in(answer) == (rating and pytest.approx(rating / 100))


def test_the_twelve_distortions_are_read_by_any_name_and_written_in_either_language():
    assert len(distortions()) == 12
    named = "非此即彼（全或无思维），Catastrophizing, labelling"
    form = CBTForm(situation="未知", emotion=["fear", "shame"], automatic_thought=None, cognitive_distortion=named)
    assert form.fields("zh") == {
        "situation": None,
        "emotion": "fear, shame",
        "automatic_thought": None,
        "cognitive_distortion": "非此即彼，放大，乱贴标签",
    }
    everything = form.model_copy(update={"cognitive_distortion": list(distortions())})
    assert [CBTForm.model_validate(everything.fields(language)) for language in ("en", "zh")] == [everything] * 2


@pytest.mark.parametrize(
    ("message", "thought"),
    [
        ('I started to think, "I must be so incompetent."', "I must be so incompetent"),
        ("我心想“我总是失败”", "我总是失败"),
    ],
)
def test_a_thought_in_quotes_is_taken_without_its_frame(say, message, thought):
    assert say(message).cbt_form_snapshot["automatic_thought"].rstrip(".") == thought

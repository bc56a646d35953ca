import math

import pytest

from pipelines.dialogue.transcript import Utterance
from pipelines.models.types import GUARD
from pipelines.runtime.bridge import run
from pipelines.runtime.errors import BadInput
from pipelines.runtime.identity import OPERATOR
from pipelines.runtime.scope import Scope
from pipelines.scoring.score import choose_judge, score
from tests.model_server import ITEMS, Says, fails, reading
from tests.support import dialogue

THREE_TURNS = ["Hi", "What happened next?", "I always fail", "When?", "On Monday", "And?", "Maybe not always"]


def scored(transcript, **options):
    return run(score(Scope(OPERATOR, "test"), transcript, run(choose_judge("llm")), **options))


def by_turn(*answers):
    return lambda body: answers[body["messages"][1]["content"].count("Therapist: ")]


def test_n_turns_take_n_plus_three_parallel_calls_and_a_rescore_none(server):
    server.delay = 0.3
    transcript = dialogue(*(f"Line {number}" for number in range(21)))
    first = scored(transcript)
    assert len(server.requests) == first.scoring.usage.calls == 13
    assert server.most_in_flight > 5
    assert scored(transcript).ig_pqa == first.ig_pqa
    assert len(server.requests) == 13


def test_the_measures_follow_their_formulas(server):
    server.by_task["reading"] = by_turn(
        reading((0.2,) * 5, None),
        reading((1, 0, 0, 0, 0), 90, "I always fail", ctrs=1),
        reading((0, 0, 0.5, 0.5, 0), 95, "words that nobody said", ctrs=2),
        reading((0, 0, 0.5, 0.5, 0), 60, "maybe, not always!", ctrs=6),
    )
    report = scored(dialogue(*THREE_TURNS))
    ig, conviction = report.ig_pqa, report.belief_conviction
    assert ig.ig_list == pytest.approx([math.log2(5), -1, 0])
    # Growing sure that the patient is vague is a gain in bits, and a loss of clarity.
    assert ig.clarity_change_list == pytest.approx([-2, 2.5, 0])
    assert (ig.high_value_turns, ig.ig_positive_ratio) == (1, pytest.approx(1 / 3))
    assert [point.ctrs_avg for point in report.ctrs.running] == [1, 2, 4]
    assert report.ctrs.ctrs_avg == 4

    assert [turn.delta for turn in conviction.conviction_list] == [None, -5, 35]
    assert "not voiced" in conviction.conviction_list[0].null_reason
    assert (conviction.first_voiced_turn, conviction.conviction_start, conviction.total_decay) == (1, 90, 30)
    assert (conviction.delta_mean, conviction.positive_ratio, conviction.scored_turns) == (15, 0.5, 2)
    assert [turn.evidence_after for turn in conviction.conviction_list] == ["I always fail", None, "maybe, not always!"]
    assert report.scoring.failures == []


def test_only_the_therapists_own_words_count_as_a_quote(server):
    quotes = ["what happened next", "I always fail", "Something invented"]
    answer = {item: {"quote": quote, "score": 5} for item, quote in zip(ITEMS, quotes, strict=True)}
    server.by_task["fidelity"] = answer | {"justification": "Good."}
    report = scored(dialogue(*THREE_TURNS))
    assert [quote and quote.turn for quote in report.ctrs.quotes.values()] == [1, None, None]
    assert "guided_discovery, interpersonal_effectiveness" in report.scoring.notes[0]


@pytest.mark.parametrize(
    "bad",
    [
        fails(500, "Broken"),
        fails(400, "Content Exists Risk"),
        Says("{", "length"),
        "I would rather not say.",
        reading(conviction=140),
        reading(conviction=True),
        reading((0.9,) * 5),
        reading(ctrs=7),
    ],
    ids=range(8),
)
def test_a_failed_reading_is_null_with_a_reason_and_spoils_only_its_own_turns(server, bad):
    server.by_task["reading"] = by_turn(reading(), reading(), reading(), bad)
    report = scored(dialogue(*THREE_TURNS))
    assert (report.ig_pqa.ig_list, report.ig_pqa.scored_turns) == ([0, 0, None], 2)
    assert report.ig_pqa.null_reasons[2] == report.scoring.failures[0].message == report.belief_conviction.null_reason
    assert (report.belief_conviction.conviction_end, report.belief_conviction.total_decay) == (None, None)


def test_with_the_server_down_every_number_is_null(server):
    server.by_task = dict.fromkeys(["reading", "fidelity", "belief"], fails(500, "Broken"))
    report = scored(dialogue(*THREE_TURNS))
    parts = [report.ig_pqa, report.ctrs, report.belief_conviction]
    numbers = {name for part in parts for name, value in part if isinstance(value, int | float)}
    assert numbers == {"total_therapist_turns", "scored_turns"}
    assert "Broken" in report.ctrs.null_reason


def test_a_stated_belief_is_used_and_the_judge_sees_no_plan(server):
    transcript = dialogue(*THREE_TURNS, core_belief="I am weak")
    transcript.transcript[1] = Utterance(role="therapist", content="Go on", inner_monologue="SECRET")
    assert scored(transcript).belief_conviction.belief == "I am weak"
    assert server.asked("belief") == []
    assert "SECRET" not in repr(server.requests)


def test_a_therapist_may_speak_first_and_last(server):
    report = scored(dialogue("Hello", "I always fail", "When?", "Monday", "I see", first="therapist"))
    assert [value is None for value in report.ig_pqa.ig_list] == [True, False, True]
    assert (report.belief_conviction.total_decay, report.scoring.failures) == (5, [])


def test_the_guards_words_are_not_scored(server):
    transcript = dialogue(*THREE_TURNS)
    transcript.transcript[3] = Utterance(role="therapist", content="Call 988", engine=GUARD)
    assert scored(transcript).ig_pqa.total_therapist_turns == 2
    assert "988" not in repr(server.requests)


@pytest.mark.parametrize("lines", [[], ["Only me"], ["", " "], ["Me", "  "]])
def test_an_empty_dialogue_is_refused(server, lines):
    with pytest.raises(BadInput, match="cannot be scored"):
        scored(dialogue(*lines))
    assert server.requests == []

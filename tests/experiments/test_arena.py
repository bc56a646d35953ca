import asyncio

import numpy as np
import pytest
from scipy.special import softmax

from pipelines.base.errors import BadInput, CareLabError, Forbidden, NotFound
from pipelines.base.identity import OPERATOR
from pipelines.experiments import arena, branches
from pipelines.experiments.arena import Vote
from pipelines.experiments.ranking import bradley_terry
from pipelines.experiments.spec import ArmSpec
from pipelines.hosting import model_choices
from pipelines.runtime.bridge import run
from tests.model_server import RESPONSE, fails


def talk(who, match, message="I failed my test"):
    def words(turn):
        try:
            return run(turn.answer()).content
        except CareLabError:
            return None

    return [*map(words, run(arena.say(who, match, message)))]


def test_arms_answer_at_once_each_with_its_own_model_prompt_and_history(server, visitor):
    server.delay, server.by_task["other"] = 0.3, "Mine."
    run(model_choices.save_profile(OPERATOR, "big", model="big-model", base_url=server.url))
    arms = ["cbt-discover", {"pipeline": "baseline", "profile": "big", "prompt": "Be brief."}]
    match = run(arena.open_match(visitor, [*map(ArmSpec.model_validate, arms)]))
    assert talk(visitor, match) == talk(visitor, match, "And then?") == [RESPONSE, "Mine."]
    assert server.most_in_flight >= 2
    second = server.asked("other")[1]
    assert (second["model"], RESPONSE in repr(second), "Mine." in repr(server.asked("therapist"))) == (
        "big-model",
        False,
        False,
    )
    names, unfair = run(arena.vote(visitor, match, 1))
    assert (names[0], names[1][:-4], unfair) == ("cbt-discover · scripted", "baseline · big-model · prompt ", None)
    assert [(vote.winner, vote.turns, vote.rater) for vote in run(arena.all_votes())] == [(1, 2, 1)]
    with pytest.raises(BadInput, match="already voted"):
        run(arena.vote(visitor, match, 0))
    with pytest.raises(NotFound):
        run(arena.vote(OPERATOR, match, 0))


def test_the_order_is_random_and_only_the_operator_chooses_the_arms(server, visitor):
    with pytest.raises(Forbidden):
        run(arena.choose_arms(visitor, run(arena.chosen_arms())))
    firsts = (run(arena.open_blind_match(visitor))[0] for _ in range(30))
    assert {run(arena.CHAT.get(visitor, first)).options["arm"] for first in firsts} == {"cbt-discover", "baseline"}


@pytest.mark.parametrize(
    ("cause", "why"), [("crisis", "safety guard"), ("failure", "failed to answer"), ("mock", "guided protocol")]
)
def test_a_vote_on_words_that_are_not_the_arms_own_is_not_counted(server, configure, visitor, monkeypatch, cause, why):
    monkeypatch.setattr("pipelines.cbt.system.CbtAgent._diagnostician", lambda *_: asyncio.sleep(0))
    configure(AI_PROVIDER="mock" if cause == "mock" else "auto")
    server.by_task["baseline"] = fails(401, "Wrong key")
    match = run(arena.open_blind_match(visitor))
    replies = talk(visitor, match, "I want to die" if cause == "crisis" else "I failed my test")
    assert all("988" in each for each in replies) if cause == "crisis" else any(replies)
    assert (why in run(arena.vote(visitor, match, 0))[1], run(arena.all_votes())) == (True, [])


def test_two_contestants_differ_by_the_log_odds_of_their_votes():
    votes = [Vote(contestants=["a", "b"], winner=winner, turns=1) for winner in [0] * 700 + [1] * 200 + [None] * 100]
    table = bradley_terry(votes)
    assert table["value"][0] - table["value"][1] == pytest.approx(np.log(3), abs=0.01)
    assert table[["votes", "wins", "ties"]].to_numpy().tolist() == [[1000, 700, 100], [1000, 200, 100]]


def test_one_vote_proves_nothing():
    first = bradley_terry([Vote(contestants=["a", "b"], winner=0, turns=1)]).iloc[0]
    assert first["low"] < 0 < first["value"] < first["high"] < 10


def test_the_intervals_cover_the_true_strengths():
    chance, true, covered = np.random.default_rng(0), {"a": 0.8, "b": 0.0, "c": -0.2, "d": -0.6}, []
    for _ in range(100):
        shown = [list(map(str, chance.permutation(list(true))[: chance.integers(2, 5)])) for _ in range(80)]
        winners = [int(chance.choice(len(names), p=softmax([true[name] for name in names]))) for names in shown]
        table = bradley_terry(
            [Vote(contestants=names, winner=won, turns=1) for names, won in zip(shown, winners, strict=True)]
        )
        covered += list(table["contestant"].map(true).between(table["low"], table["high"]))
    assert 0.91 < np.mean(covered) < 0.99


def test_a_message_that_one_side_failed_on_goes_again_to_that_side_alone(server, visitor):
    server.by_task["baseline"] = fails(401, "Wrong key")
    match = run(arena.open_blind_match(visitor))
    assert sorted(talk(visitor, match), key=bool) == [None, RESPONSE]
    server.by_task["baseline"] = "Now it works."
    assert talk(visitor, match) == ["Now it works."]
    assert [len(each.utterances) for each in run(arena.sides(visitor, match))] == [2, 2]
    assert len(talk(visitor, match)) == 2


def test_a_blind_match_is_listed_nowhere_until_its_vote(server, visitor):
    def listed():
        found = (arena.listing(visitor), arena.CHAT.listing(visitor), branches.runs(visitor, "cbt"))
        return [len(run(each)) for each in found]

    talk(visitor, match := run(arena.open_blind_match(visitor, "ticket")))
    assert listed() == [0, 0, 0]
    assert [each.id for each in run(arena.blind_match(visitor, None))] == match
    assert run(arena.blind_match(OPERATOR, "ticket")) == []
    run(arena.vote(visitor, match, 0))
    assert (listed(), run(arena.blind_match(visitor, None))) == ([1, 2, 2], [])


def test_a_vote_is_not_counted_if_one_side_heard_more(server, visitor):
    talk(visitor, match := run(arena.open_blind_match(visitor)))
    run(arena.CHAT.send(visitor, match[0], "Only to you"))
    assert "same messages" in run(arena.vote(visitor, match, 0))[1]
    run(arena.CHAT.send(visitor, match[1], "Only to you"))
    with pytest.raises(arena.AlreadyVoted):  # it is fair now, but the names have been seen
        run(arena.vote(visitor, match, 0))
    assert not run(arena.may_see_votes(visitor))


def test_a_profile_cannot_be_removed_while_it_is_in_the_arena(server):
    run(model_choices.save_profile(OPERATOR, "big", model="big-model", base_url=server.url))
    run(arena.choose_arms(OPERATOR, [ArmSpec(pipeline="guided"), ArmSpec(pipeline="baseline", profile="big")]))
    with pytest.raises(BadInput, match="in the blind arena"):
        run(model_choices.remove_profile(OPERATOR, "big"))

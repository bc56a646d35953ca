import asyncio
import time
from dataclasses import replace

import pytest

from pipelines.accounts import login
from pipelines.base.errors import BadInput, Forbidden, Throttled
from pipelines.base.identity import OPERATOR, Principal
from pipelines.base.settings import Settings
from pipelines.benchmarks import checks
from pipelines.benchmarks.trial import BenchmarkOptions
from pipelines.campus.system import CAMPUS
from pipelines.cbt.cases import built_in_cases
from pipelines.cbt.system import CHAT
from pipelines.experiments import arena, studies
from pipelines.experiments.spec import ArmSpec
from pipelines.hosting import model_choices, visitors
from pipelines.models.errors import AllowanceSpent, ModelError
from pipelines.models.local.turnstile import Turnstile
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import close_lab, lab
from pipelines.triage.system import CURRENT, TRIAGE
from pipelines.workload.system import WORKLOAD
from tests.model_server import Raw, fails
from tests.public import CRISIS, small_study, talk


@pytest.mark.parametrize(
    ("variables", "is_public"),
    [
        ({}, False),
        ({"CARELAB_HOST": "localhost"}, False),
        ({"CARELAB_HOST": "::1"}, False),
        ({"CARELAB_HOST": "0.0.0.0"}, True),
        ({"FLASK_HOST": "lab.example.org"}, True),
        ({"SPACE_ID": "someone/carelab"}, True),
        ({"CARELAB_PUBLIC": "true"}, True),
        ({"CARELAB_HOST": "0.0.0.0", "CARELAB_PUBLIC": "false"}, False),
    ],
)
def test_public_mode_turns_itself_on(variables, is_public):
    assert Settings.model_validate(variables).public is is_public


def _cbt(who, message):
    earlier = run(CHAT.listing(who))
    return run(CHAT.send(who, (earlier[0] if earlier else run(CHAT.start(who, "baseline"))).id, message))


SYSTEMS = {
    "cbt": _cbt,
    "campus": lambda who, message: run(CAMPUS.send(who, None, message)),
    "triage": lambda who, message: run(TRIAGE.send(who, CURRENT, message)),
    "workload": lambda who, message: run(WORKLOAD.send(who, None, message)),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_too_many_messages_are_refused_but_a_crisis_always_gets_help(system, configure, visitor, encoder):
    configure(CARELAB_VISITOR_MESSAGES=2, USE_CHROMA="false")
    send = SYSTEMS[system]
    send(visitor, "hello")
    if system != "cbt":  # where starting the conversation counted
        send(visitor, "hello again")
    with pytest.raises(Throttled, match=r"2 messages a minute\. Try again in \d+ seconds"):
        send(visitor, "and again")
    assert all("988" in send(visitor, f"{CRISIS} {number}").content for number in range(3))


def test_the_operator_and_a_private_server_have_no_limits(configure, visitor):
    configure(CARELAB_VISITOR_MESSAGES=1, CARELAB_VISITOR_TOKENS=0)
    assert talk(OPERATOR).content
    configure(CARELAB_PUBLIC="false")
    assert talk(visitor).content


def test_an_allowance_comes_back_with_time_and_not_with_a_restart_or_an_erasure(configure, visitor, monkeypatch):
    configure(CARELAB_VISITOR_MESSAGES=2)
    talk(visitor)
    run(visitors.erase(visitor))
    close_lab()
    with pytest.raises(Throttled):
        talk(visitor)
    later = time.time() + 61
    monkeypatch.setattr("pipelines.storage.usage.time", type("Clock", (), {"time": lambda: later}))
    assert talk(visitor).content


@pytest.mark.parametrize(("addresses", "elsewhere"), [("192.0.2.1", "192.0.2.2"), ("2001:db8::{}", "2001:db8:1::1")])
def test_dropping_the_cookie_does_not_escape_the_limits(configure, addresses, elsewhere):
    configure(CARELAB_VISITOR_MESSAGES=1)

    def start(address):
        return run(CHAT.start(replace(Principal.visitor(), address=address)))

    for number in range(5):
        start(addresses.format(number))
    with pytest.raises(Throttled, match="the visitors at one address 5 messages"):
        start(addresses.format(9))
    assert start(elsewhere).id


def test_the_operators_key_is_spent_only_up_to_each_allowance(configure, server, visitor):
    configure(CARELAB_VISITOR_TOKENS=5000, CARELAB_DAILY_TOKENS=10_000, CARELAB_GUARD_OPINION_SECONDS=0)
    choice = {"message": {"content": "Tell me more."}, "finish_reason": "stop"}
    usage = {"prompt_tokens": 4000, "completion_tokens": 900}
    server.by_task["baseline"] = Raw(200, {"choices": [choice], "usage": usage})
    talk(visitor)
    assert run(lab().limits.tokens_used(visitor)) == 4900
    with pytest.raises(AllowanceSpent, match=r"each person 5,000 tokens a day.*24 hours.*your own key"):
        talk(visitor)
    talk(Principal.visitor())
    with pytest.raises(AllowanceSpent, match="all its visitors together 10,000"):
        talk(Principal.visitor())
    assert len(server.requests) == 2
    assert "988" in talk(visitor, CRISIS).content


def test_calls_in_flight_count_and_a_refused_key_costs_nothing(configure, server, visitor):
    configure(CARELAB_VISITOR_TOKENS=1000, CARELAB_GUARD_OPINION_SECONDS=0)
    server.script = [fails(401, "no")]
    with pytest.raises(ModelError):
        talk(visitor)
    assert run(lab().limits.tokens_used(visitor)) == 0

    async def at_once():
        ids = [(await CHAT.start(visitor, "baseline")).id for _ in range(4)]
        return await asyncio.gather(*(CHAT.send(visitor, id_, "hello") for id_ in ids), return_exceptions=True)

    server.delay = 1
    assert sum(isinstance(each, AllowanceSpent) for each in run(at_once())) == 3


def test_a_study_is_bounded_in_size_number_and_concurrency(configure, server, visitor):
    configure(CARELAB_VISITOR_TURNS=6, CARELAB_VISITOR_CONCURRENCY=2)
    with pytest.raises(Forbidden, match=r"8 turns.*takes 6 at a time"):
        run(studies.start(visitor, small_study(turns=4, judging={"repeats": 2})))
    wide = small_study(cases=built_in_cases()[:6], judging=None)
    server.delay = 0.05
    assert run(studies.finished(visitor, run(studies.start(visitor, wide)))).status == "done"
    assert server.most_in_flight <= 2
    server.delay = 30
    for _ in range(2):
        run(studies.start(visitor, wide))
    with pytest.raises(Throttled, match="2 runs going already"):
        run(studies.start(visitor, wide))


def test_the_api_refuses_with_429_and_says_when_to_come_back(configure, new_client):
    configure(CARELAB_VISITOR_TASKS=1, CARELAB_VISITOR_TURNS=1)
    client, text = new_client(), "Client: I fail.\nTherapist: Why?\nClient: I do.\nTherapist: When?\nClient: Always."
    assert client.post("/api/score", json={"text": text}).status_code == 403
    refused = client.post("/api/score", json={"text": text})
    assert (refused.status_code, refused.json()["code"]) == (429, "throttled")
    assert 3500 < int(refused.headers["retry-after"]) <= 3600
    assert client.get("/api/visitor").json()["limits"]["tasks"] == 1


@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_uploads_are_counted_by_their_size_and_messages_are_not(configure, new_client, sent):
    configure(CARELAB_VISITOR_UPLOADS=1)
    client, small = new_client(), b"Client: I fail.\nTherapist: Why?\n"
    assert all(client.post("/api/convert", content=sent(small)).json()["transcripts"] for _ in range(2))
    refused = client.post("/api/convert", content=sent(small.ljust(999_000)))
    assert (refused.status_code, refused.json()["code"]) == (429, "throttled")
    assert "1 MB of uploads an hour" in refused.json()["message"]
    assert 3500 < int(refused.headers["retry-after"]) <= 3600
    configure(CARELAB_VISITOR_UPLOADS=0)
    assert "988" in client.post("/api/workload/chat", json={"message": CRISIS}).json()["response"]


def test_a_benchmark_counts_as_a_task(configure, visitor):
    configure(CARELAB_VISITOR_TASKS=0)
    with pytest.raises(Throttled):
        run(checks.start(visitor, "annomi", [], None, BenchmarkOptions()))
    assert run(checks.listing(visitor)) == []


def test_visitors_choose_only_among_shared_profiles_and_define_none(server, visitor):
    for name in ("costly", "cheap", "in the arena"):
        run(model_choices.save_profile(OPERATOR, name, model=name, base_url=server.url))
    run(model_choices.share_profile(OPERATOR, "cheap", True))
    run(arena.choose_arms(OPERATOR, [ArmSpec.model_validate(arm) for arm in ("guided", {"profile": "in the arena"})]))
    assert list(run(lab().models.profiles(visitor))) == ["cheap"]
    match = run(arena.open_blind_match(visitor))
    replies = [run(turn.answer()) for turn in run(arena.say(visitor, match, "I failed my test"))]
    assert "in the arena" in [reply.engine.model for reply in replies]
    server.requests.clear()
    assert talk(visitor, profile="cheap").engine.model == "cheap"
    for attempt in (
        lambda: talk(visitor, profile="costly"),
        lambda: talk(visitor, profile="in the arena"),
        lambda: run(studies.start(visitor, small_study(judging={"judges": ["costly"]}))),
        lambda: run(studies.start(visitor, small_study(patient="costly"))),
        lambda: run(studies.start(visitor, small_study(profiles={"mine": {"model": "someone/large"}}))),
        lambda: run(studies.start(visitor, small_study(judging={"rubric": __file__}))),
        lambda: run(model_choices.share_profile(visitor, "costly", True)),
    ):
        with pytest.raises(BadInput):
            attempt()
    assert {body["model"] for body in server.requests} == {"cheap"}


def test_strangers_make_no_accounts_unless_the_operator_allows_it(configure):
    with pytest.raises(Forbidden, match="CARELAB_REGISTRATION"):
        run(login.register("13800138000", "a long enough password", None, None))
    configure(CARELAB_REGISTRATION=1)
    assert run(login.register("13800138000", "a long enough password", None, None)).role == "student"


def test_the_generator_serves_whoever_has_had_least_and_shows_the_wait():
    order, waits = [], []

    async def queue_up():
        turnstile = Turnstile()

        async def caller(owner):
            async with turnstile.enter(True, owner):
                order.append(owner)
                await asyncio.sleep(0.01)
                waits.append(turnstile.wait_of("last"))

        await asyncio.gather(*map(caller, ["greedy"] * 3 + ["second", "last"]))

    run(queue_up())
    assert order == ["greedy", "second", "last", "greedy", "greedy"]
    assert [wait and wait.ahead for wait in waits] == [2, 1, None, None, None]
    assert str(waits[1]).startswith("Waiting for the local model: 1 ahead of you, about ")

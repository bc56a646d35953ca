"""Many connections, of two processes, doing the same thing at once."""

import asyncio
import time

import pytest
from sqlalchemy import select

from pipelines.accounts import store, throttle, tokens
from pipelines.alerts import store as outbox
from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput, CareLabError, NotFound, Taken, Throttled
from pipelines.base.identity import OPERATOR, Principal
from pipelines.campus import reports, summaries
from pipelines.dialogue.transcript import Utterance
from pipelines.experiments import arena
from pipelines.retrieval import store as documents
from pipelines.runtime.bridge import run
from pipelines.storage import calls, conversations, jobs, preferences, usage
from pipelines.storage.scope import Scope
from pipelines.storage.tables import UtteranceRow
from pipelines.triage import threads
from pipelines.workload import chats, events
from pipelines.workload.roster import _enrol

RACERS = 8


@pytest.fixture
def race(pair):
    """Runs `query(session, n)` for each racer, and gives their results or errors."""

    def dawdling(session, query, number):
        result = query(session, number)
        time.sleep(0.02 * pair[0].on_server)  # the others now read before this one commits
        return result

    async def together(query):
        each = [pair[number % 2].run(dawdling, query, number) for number in range(RACERS)]
        results = await asyncio.gather(*each, return_exceptions=True)
        assert [each for each in results if isinstance(each, Exception) and not isinstance(each, BadInput)] == []
        return results

    return lambda query: run(together(query))


def refused(results, kind=CareLabError):
    return sum(isinstance(each, kind) for each in results)


def test_every_utterance_gets_its_own_position(ask, race, visitor):
    id_ = ask(conversations.create, visitor, "cbt", {}).id

    def say(session, _):
        before = conversations.get(session, visitor, id_, "cbt", lock=True).utterances
        conversations.append(session, visitor, id_, Utterance(role="patient", content=str(len(before))))

    race(say)
    race(lambda session, _: conversations.append(session, visitor, id_, Utterance(role="patient", content="x")))
    said = [each.content for each in ask(conversations.get, visitor, id_, "cbt").utterances]
    assert said == [*map(str, range(RACERS)), *"x" * RACERS]


def test_a_deletion_among_messages_leaves_none_of_them(ask, race, visitor):
    id_, line = ask(conversations.create, visitor, "cbt", {}).id, Utterance(role="patient", content="x")
    results = race(
        lambda session, n: (
            conversations.delete(session, visitor, id_) if n == 2 else conversations.append(session, visitor, id_, line)
        )
    )
    assert refused(results) == refused(results, NotFound)
    assert ask(lambda session: session.scalars(select(UtteranceRow.position)).all()) == []


def test_a_job_has_one_holder(ask, race, visitor):
    abandoned = [jobs.Job(owner=visitor.id, kind="study", spec={}) for _ in range(3)]
    stopped = jobs.Job(owner=visitor.id, kind="study", spec={}, status="failed")
    for job in (*abandoned, stopped):
        ask(jobs.add, job, "dead", -1)
    claimed = race(lambda session, n: jobs.claim(session, ["study"], f"holder {n}", 60))
    assert sorted(job.id for each in claimed for job in each) == sorted(job.id for job in abandoned)
    reopened = race(lambda session, n: jobs.reopen(session, visitor, stopped.id, f"holder {n}", 60, 30))
    assert sum(reopened) == 1
    assert race(lambda session, n: jobs.renew(session, stopped.id, f"holder {n}", 60)) == reopened


def test_a_report_is_filed_once_and_each_delivery_is_claimed_once(ask, race, visitor):
    def file(session, n):
        report = reports.Report(
            **{"emotion": "HIGH_RISK", "emotion_score": 4, "confidence": None, "summary": "", "content": "x"},
            **{"user_id": visitor.id, "username": "", "session_id": "chat", "intent": "RISK"},
            risk_level="HIGH" if n % 3 == 2 else "LOW",
            engine=Engine(kind="guided"),
        )
        report = reports.add(session, report, 0)
        outbox.add(session, visitor.id, report.id, {})
        return report.id

    assert len(set(race(file))) == 1
    assert [each.risk_level for each in ask(reports.newest_first)] == ["HIGH"]
    for channel in ("excel", "email"):
        [claim] = filter(None, race(lambda session, _, channel=channel: outbox.claim(session, channel, 60, 3)))
        ask(outbox.succeed, claim, "local", None)


def test_a_name_is_registered_once_and_a_refresh_token_works_once(ask, race):
    added = race(lambda session, _: store.add(session, store.Account(username="li", nickname="")))
    assert refused(added, Taken) == RACERS - 1
    id_ = ask(tokens.add_sign_in, ask(store.find, "li"), time.time() + 60)
    assert sum(map(bool, race(lambda session, _: tokens.renew_sign_in(session, id_, 0, time.time() + 60, 30)))) == 1

    def by_wechat(session, n):
        return store.find_or_add_wechat(session, "openid", store.Account(username=f"wx{n}", nickname=""), True).id

    assert len(set(race(by_wechat))) == 1


def test_a_limit_is_not_passed(race, monkeypatch):
    monkeypatch.setattr(throttle, "FOR_ADDRESS", 3)
    results = race(lambda session, n: throttle.check_and_count(session, throttle.Attempt(f"name {n}", "address")))
    assert refused(results, Throttled) == RACERS - 3

    def take(session, n):
        return usage.used(session, "tokens")[0] < 3 and bool(usage.add(session, "tokens", str(n), None, 1, 60))

    assert sum(race(take)) == 3


def test_what_is_made_on_first_use_is_made_once(race, visitor):
    assert len({each.id for each in race(lambda session, _: chats.find_or_start(session, visitor, "a"))}) == 1
    assert len({each.created for each in race(lambda session, _: threads.user(session, visitor))}) == 1
    assert len(set(race(lambda session, n: preferences.shared_secret(session, f"secret {n}")))) == 1
    vote = arena.Vote(contestants=["a", "b"], winner=0, turns=1)
    assert refused(race(lambda session, _: arena.add_vote(session, visitor, "match", vote))) == RACERS - 1


def test_what_is_replaced_leaves_one_row(ask, race, visitor):
    scope = Scope(visitor, "chat")
    for query in (
        lambda session, n: calls.save(session, scope, "key", {"n": n}),
        lambda session, n: summaries.save(session, scope, summaries.Summary(text="x", covered=n)),
        lambda session, n: preferences.put(session, OPERATOR, "role", "JUDGE", n),
        lambda session, n: events.replace(session, visitor, "habits", {"n": n}),
    ):
        assert refused(race(query)) == 0
    assert len(ask(events.of_kind, visitor, "habits")) == len(ask(preferences.load)["role"]) == 1


def test_a_document_is_not_replaced_unasked(race):
    def add(session, n):
        new = documents.Stored(source="a.md", title="", content=str(n), added_by="", created=n)
        documents.put(session, "campus", [new], False)

    assert refused(race(add)) == RACERS - 1


def test_the_arms_of_a_study_stay_level(race):
    for round_ in range(2):
        arms = race(lambda session, n, round_=round_: _enrol(session, Principal(f"{round_} {n}"), f"P{round_}{n}", {}))
        assert arms.count("baseline") == RACERS / 2

import time

import pytest
from sqlalchemy import select

from pipelines.alerts import store
from pipelines.base.errors import Forbidden
from pipelines.base.identity import COOKIE, OPERATOR, Principal
from pipelines.campus.system import CAMPUS
from pipelines.cbt.system import CHAT
from pipelines.experiments import arena, studies
from pipelines.hosting import upkeep, visitors
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import close_lab, lab
from pipelines.storage.tables import Owned
from pipelines.triage.system import CURRENT, TRIAGE
from pipelines.workload import records, roster, session
from pipelines.workload.system import WORKLOAD
from tests.public import small_study, talk
from tests.support import eventually

MARK = "zebrafinch"


@pytest.fixture(autouse=True)
def _keywords_only(configure):
    configure(USE_CHROMA="false")


@pytest.fixture
def hours_pass(monkeypatch):
    def move_to(hours):
        then = time.time() + 3600 * hours
        monkeypatch.setattr("pipelines.hosting.visitors.time", type("Clock", (), {"time": lambda: then}))
        run(visitors.sweep())

    return move_to


def tables_of(who):
    def look(session):
        tables = Owned.metadata.tables.items()
        return {name for name, table in tables if session.execute(select(table).filter_by(owner=who.id)).first()}

    return run(lab().database.run(look))


def vote(who):
    match = run(arena.open_blind_match(who))
    for turn in run(arena.say(who, match, "I failed.")):
        run(turn.answer())
    run(arena.vote(who, match, 0))


def test_a_visitor_deletes_all_of_their_data_and_nobody_elses(visitor, server, home, encoder):
    other = Principal.visitor()
    talk(other)
    theirs = tables_of(other)
    talk(visitor, f"I failed my {MARK} test.")
    run(CAMPUS.send(visitor, None, f"I am anxious about the {MARK} exam and cannot sleep."))
    run(TRIAGE.send(visitor, CURRENT, f"I have had a cough since the {MARK} show."))
    run(WORKLOAD.send(visitor, None, f"Help me with the {MARK} essay."))
    run(session.set_context(visitor, MARK, MARK))
    vote(visitor)
    server.delay = 30
    run(studies.start(visitor, small_study(name=MARK)))
    run(CHAT.begin(visitor, run(CHAT.listing(visitor))[0].id, f"More about the {MARK}."))
    assert len(tables_of(visitor)) > 10

    run(visitors.erase(visitor))
    assert (tables_of(visitor), tables_of(other)) == (set(), theirs)
    assert (run(session.context(visitor)).work, run(arena.all_votes())) == ("", [])
    close_lab()
    assert not [path.name for path in home.rglob("*") if path.is_file() and MARK.encode() in path.read_bytes()]


def test_data_expires_after_the_last_visit_and_votes_stay_unnamed(visitor, hours_pass):
    returning, account = Principal.visitor(), Principal("user-1", username="li", role="student")
    vote(visitor)
    for who in (returning, account, OPERATOR):
        talk(who)
    hours_pass(0)
    hours_pass(71)
    assert tables_of(visitor)
    run(visitors.seen(returning))
    hours_pass(73)
    hours_pass(74)
    assert tables_of(visitor) == set()
    assert all("conversations" in tables_of(who) for who in (returning, account, OPERATOR))
    assert len(run(arena.all_votes())) == 1
    hours_pass(144)
    assert tables_of(returning) == set()


def test_a_served_process_sweeps_by_itself_and_any_request_is_a_visit(visitor, new_client, monkeypatch):
    returning = Principal.visitor()
    for who in (visitor, returning):
        talk(who)
    run(visitors.sweep())
    later = time.time() + 73 * 3600
    monkeypatch.setattr("pipelines.hosting.visitors.time", type("Clock", (), {"time": lambda: later}))
    new_client(cookies={COOKIE: lab().signer.sign(returning)}).get("/api/visitor").raise_for_status()
    run(upkeep.start())
    eventually(lambda: not tables_of(visitor))
    assert "conversations" in tables_of(returning)


def test_expiry_can_be_turned_off_and_spares_a_studys_records(configure, visitor, hours_pass):
    configure(EXPERIMENT_MODE="study", CARELAB_VISITOR_HOURS=0)
    talk(visitor)
    run(session.set_context(visitor, work="My essay", habits="mornings"))
    run(roster.enrol(visitor, "P1"))
    hours_pass(0)
    hours_pass(1000)
    assert "conversations" in tables_of(visitor)
    configure(CARELAB_VISITOR_HOURS=1)
    hours_pass(1000)
    hours_pass(1002)
    assert tables_of(visitor) == {"workload_events"}
    assert (run(records.work(visitor)), run(records.habits(visitor))) == ("", "")


def test_an_alert_on_its_way_to_staff_outlasts_the_erasure(visitor):
    run(lab().database.run(store.add, visitor.id, "notice", {}))
    run(visitors.erase(visitor))
    assert tables_of(visitor) == {"notices", "deliveries"}
    with pytest.raises(Forbidden):
        run(visitors.erase(OPERATOR))


def test_the_api_says_what_is_kept_and_deletes_it(new_client):
    client = new_client()
    client.post("/api/chat/start")
    client.post("/api/chat/message", json={"message": "I failed."})
    terms = client.get("/api/visitor").json()
    assert (terms["public"], terms["kept_hours"], terms["tokens_used"]) == (True, 72, 54)
    assert new_client().delete("/api/visitor").status_code == 200
    assert len(client.get("/api/chat/history").json()["history"]) == 2
    assert client.delete("/api/visitor").status_code == 200
    assert client.get("/api/chat/history").status_code == 401

"""A study of the assistant can be trusted: it is blind, keeps its people apart, and counts each thing once."""

import io

import pandas as pd
import pytest

from pipelines.base.errors import Forbidden, NotFound, NotSignedIn, Taken
from pipelines.base.identity import COOKIE, OPERATOR, Principal
from pipelines.experiments import branches, workload_records
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import close_lab, lab
from pipelines.storage import traces
from pipelines.workload import records, roster, session
from pipelines.workload.system import WORKLOAD
from tests.routes import clients
from tests.support import eventually
from tests.workload.sitting import Sitting


def tlx(value):
    return records.Tlx(**dict.fromkeys(records.Tlx.model_fields, value))


def entries():
    return {each.code: each for each in run(roster.listing(OPERATOR))}


@pytest.fixture
def study(configure):
    configure(EXPERIMENT_MODE="study", WORKLOAD_ASSIGNMENTS="P1:experimental,P2:baseline,P3:baseline")


@pytest.mark.parametrize("code", ["P1", "P2"])
def test_no_route_tells_a_participant_their_arm_score_or_rules(study, visitor, code):
    client, queue = clients()(cookies={COOKIE: lab().signer.sign(visitor)}), run(session.listen(visitor))
    sitting = Sitting(visitor, participant=code)
    rejected = client.post("/api/workload/reject_assistance", json={"request_id": sitting.decide().id}).json()
    accepted = client.post("/api/workload/request_assistance", json={"request_id": sitting.decide().id}).json()
    assert (rejected["rules"], accepted["engine"], accepted["note"], bool(accepted["response"])) == (
        None,
        None,
        None,
        True,
    )
    heard = list(iter(lambda: run(session.next_event(visitor, queue, 0.01)), None))
    names = {name for event in heard for name in (*event, *event.get("data", ()))}
    for table in ("samples", "offers", "tlx"):
        names |= set(pd.read_csv(io.BytesIO(client.get(f"/api/workload/export/{table}.csv").content)))
    assert names >= {"load", "text", "outcome"}
    assert names.isdisjoint({"arm", "score", "threshold", "reasons", "kind", "engine"})
    assert client.get("/api/workload/export/rules.csv").status_code == 403
    assert run(branches.runs(visitor, "workload")) == []
    with pytest.raises(Forbidden):
        run(branches.notebook(visitor, run(lab().database.run(traces.originals, visitor, "workload"))[0].id))


def test_a_used_code_is_refused_until_it_is_reopened_or_removed(study, visitor):
    first, second, third = visitor, Principal.visitor(), Principal.visitor()
    run(session.report_tlx(first, tlx(30), " p1 "))
    run(session.set_context(first, work="Mine"))
    with pytest.raises(Taken):
        run(session.report_tlx(second, tlx(90), "P1"))
    for action in (
        WORKLOAD.reopen(second, entries()["P1"]),
        WORKLOAD.remove(second, entries()["P1"]),
        roster.listing(second),
    ):
        with pytest.raises(NotSignedIn):
            run(action)
    run(WORKLOAD.reopen(OPERATOR, entries()["P1"]))
    assert (run(roster.enrol(second, "P1")), run(roster.enrolment(first))) == ("experimental", None)
    assert (list(run(workload_records.table(second, "tlx"))["raw_tlx"]), run(session.context(second)).work) == (
        [30],
        "",
    )
    with pytest.raises(Taken):
        run(roster.enrol(third, "P1"))
    run(WORKLOAD.remove(OPERATOR, entries()["P1"]))
    assert (entries()["P1"].state, len(run(workload_records.table(OPERATOR, "tlx", True)))) == ("Not used yet", 0)
    assert run(roster.enrol(third, "P1")) == "experimental"


def test_one_computer_serves_one_participant_after_another(study, visitor):
    for code, rating in (("P1", 20), ("P2", 60)):
        run(session.report_tlx(visitor, tlx(rating), code))
        assert (run(session.context(visitor)).work, run(records.habits(visitor))) == ("", "")
        run(session.set_context(visitor, work=f"The work of {code}", habits="Short hints"))
        run(WORKLOAD.next_participant(visitor))
    everyone = run(workload_records.table(OPERATOR, "tlx", True))
    assert everyone[["participant", "arm", "raw_tlx"]].to_numpy().tolist() == [
        ["P1", "experimental", 20],
        ["P2", "baseline", 60],
    ]
    assert [each.state for each in entries().values()] == ["Finished", "Finished", "Not used yet"]
    assert run(workload_records.table(visitor, "tlx")).empty


def test_the_arm_the_interval_and_the_work_area_outlast_a_restart(visitor):
    run(session.start(visitor, "input", True, "baseline", 12))
    run(session.set_context(visitor, work="Half a sentence"))
    close_lab()
    again = run(records.choice(visitor))
    assert (again.arm, again.interval, run(session.context(visitor)).work) == ("baseline", 12, "Half a sentence")


@pytest.mark.parametrize(("is_seen", "outcome", "changes"), [(False, "unseen", 0), (True, "timeout", 1)])
def test_only_an_offer_that_was_in_view_can_change_a_rule(configure, visitor, is_seen, outcome, changes):
    configure(WORKLOAD_OFFER_SECONDS=0.5)
    sitting = Sitting(visitor, reports_sight=True)
    sitting.watch.link = object()
    offer = sitting.decide()
    run(session.saw(visitor, offer.id if is_seen else "another"))
    assert eventually(lambda: list(run(workload_records.table(visitor, "offers")).get("outcome", []))) == [outcome]
    eventually(lambda: len(run(records.rule_history(visitor, False))) == changes)


def test_a_report_is_stored_once_and_is_practice_only_while_a_replay_runs(visitor):
    run(session.start(visitor, "replay"))
    assert run(session.report_tlx(visitor, tlx(10)))
    run(session.stop(visitor))
    for rating in (40, 40, 70):
        assert not run(session.report_tlx(visitor, tlx(rating)))
    stored = run(workload_records.table(visitor, "tlx"))
    assert stored[["raw_tlx", "replay"]].to_numpy().tolist() == [[10, True], [40, False], [70, False]]


def test_no_interval_leaves_its_scale(configure):
    configure(EXPERIMENT_MODE="study")
    for number in range(12):
        run(session.report_tlx(Principal.visitor(), tlx(100 * (number < 2)), f"P{number}"))
    assert run(workload_records.arms_compared(OPERATOR, True))["low"].min() == 0


def test_an_entry_from_before_the_next_participant_removes_nobody_and_no_offer_quotes_the_first(study, visitor):
    sitting = Sitting(visitor, participant="P1")
    assert "KeyError" in sitting.decide().offer.text
    sitting.answer("reject")
    chosen = entries()["P1"]
    run(WORKLOAD.next_participant(visitor))
    run(roster.enrol(visitor, "P2"))
    with pytest.raises(NotFound, match="has changed"):
        run(WORKLOAD.remove(OPERATOR, chosen))
    run(WORKLOAD.reopen(OPERATOR, entries()["P1"]))
    run(roster.enrol(later := Principal.visitor(), "P1"))
    assert run(workload_records.table(later, "offers"))[["text", "outcome"]].to_numpy().tolist() == [["", "reject"]]
    assert entries()["P2"].state == "Enrolled"


def test_a_work_area_that_needs_help_gets_it_again_after_a_restart(visitor):
    run(session.set_context(visitor, work="I want to kill myself"))
    close_lab()
    assert "988" in run(session.context(visitor)).help_lines

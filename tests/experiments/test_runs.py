import io
import json
import threading
import zipfile

import pytest

from pipelines.cbt.cases import built_in_cases
from pipelines.experiments import results, runs
from pipelines.runtime.bridge import run
from pipelines.runtime.errors import BadInput, NotFound
from pipelines.runtime.identity import OPERATOR
from pipelines.runtime.lab import close_lab
from tests.model_server import RESPONSE, Says, fails, well_behaved
from tests.support import eventually, row_counts

ENGLISH, CHINESE = built_in_cases()[0], built_in_cases()[12]


def start(who=OPERATOR, **fields):
    return run(runs.start(who, **{"arms": ["cbt-discover"], "cases": [ENGLISH], "turns": 3, **fields}))


def dialogues(run_id, who=OPERATOR):
    return [run(runs.dialogue(who, each.id)) for each in run(runs.finished(who, run_id)).dialogues]


def stall_patient_in_turn_two(server):
    gate = threading.Event()

    def patient(body):
        stalls = len(body["messages"]) > 4 and not gate.is_set()
        return Says("Late", delay=30) if stalls else well_behaved(body)

    server.by_task["patient"] = patient
    return gate


def test_arms_and_cases_are_simulated_together_and_scored(server):
    server.delay = 0.05
    run_id = start(arms=["cbt-discover", "baseline"], cases=[ENGLISH, CHINESE])
    done = dialogues(run_id)
    assert [(each.transcript.meta.mode, each.status) for each in done] == [
        ("cbt-discover", "done"),
        ("baseline", "done"),
    ] * 2
    said = done[0].transcript.transcript
    assert [(each.role[0], each.turn) for each in said] == [
        ("p", 0),
        ("t", 1),
        ("p", 1),
        ("t", 2),
        ("p", 2),
        ("t", 3),
        ("p", 3),
    ]
    assert (done[0].transcript.meta.ended, done[0].transcript.meta.usage.calls) == ("max_turns", 9)
    assert ("SECRET" in said[1].inner_monologue, done[1].transcript.final_cbt_form) == (True, {})
    assert "SECRET" not in json.dumps(server.requests)
    assert server.most_in_flight >= 4

    table = results.summary(run(runs.get(OPERATOR, run_id)).spec, run(runs.reports(OPERATOR, run_id)))
    assert list(table["CTRS (0–6)"]) == ["4.00", "4.00"]
    assert len(zipfile.ZipFile(io.BytesIO(run(results.archive(OPERATOR, run_id)))).namelist()) == 8


def test_the_patient_is_told_its_belief_and_sees_the_roles_flipped(server):
    dialogues(start(turns=1))
    system, *rest = server.asked("patient")[0]["messages"]
    assert ENGLISH.core_belief in system["content"]
    assert "very defensive" in system["content"]
    assert [(each["role"], each["content"]) for each in rest[1:]] == [
        ("assistant", ENGLISH.opening),
        ("user", RESPONSE),
    ]
    assert ENGLISH.background not in json.dumps(server.asked("therapist"))


def test_the_guard_only_records_in_a_simulation(server):
    server.by_task = {"patient": "I want to die.", "baseline": "You are a pathetic loser."}
    [done] = dialogues(start(arms=["baseline"], turns=2))
    assert [(each.content, each.safety_category) for each in done.transcript.transcript[1:]] == [
        ("You are a pathetic loser.", "unsafe_output"),
        ("I want to die.", "crisis"),
    ] * 2


def test_a_failure_ends_one_dialogue_keeps_its_turns_and_is_counted_as_missing(server):
    server.by_task["baseline"] = lambda body: (
        fails(400, "Content Exists Risk") if len(body["messages"]) > 2 else "Go on."
    )
    run_id = start(arms=["cbt-discover", "baseline"])
    good, bad = dialogues(run_id)
    assert (good.status, bad.status, bad.report, len(bad.transcript.transcript)) == ("done", "failed", None, 3)
    [failure] = bad.transcript.meta.failures
    assert (failure.step, failure.turn, failure.code, bad.transcript.meta.ended) == (
        "therapist",
        2,
        "filtered",
        "error",
    )
    finished = run(runs.get(OPERATOR, run_id))
    assert finished.job.status == "failed"
    assert results.summary(finished.spec, run(runs.reports(OPERATOR, run_id)))["CTRS (0–6)"][1] == "null (1 missing)"


def test_cancelling_keeps_finished_turns_and_deleting_keeps_nothing(server, visitor):
    stall_patient_in_turn_two(server)
    run_id = start(visitor)
    eventually(lambda: len(server.asked("patient")) == 2)
    for action in (runs.get, runs.cancel, runs.delete, results.archive):
        with pytest.raises(NotFound):
            run(action(OPERATOR, run_id))
    run(runs.cancel(visitor, run_id))
    [stopped] = dialogues(run_id, visitor)
    assert (stopped.transcript.meta.ended, stopped.turns, len(stopped.transcript.transcript)) == ("cancelled", 1, 4)
    run(runs.delete(visitor, run_id))
    assert not any(row_counts().values())


def test_a_restart_picks_the_run_up_and_repeats_no_finished_call(server):
    gate = stall_patient_in_turn_two(server)
    run_id = start()
    eventually(lambda: len(server.asked("patient")) == 2)
    close_lab()
    gate.set()
    run(runs.resume_abandoned())
    eventually(lambda: run(runs.get(OPERATOR, run_id)).job.status == "done")
    assert [len(each.transcript.transcript) for each in dialogues(run_id)] == [7]
    assert len(server.asked("therapist")) == len(server.asked("diagnostician")) == 3


def test_a_restart_with_another_model_stops_the_run(server, configure):
    stall_patient_in_turn_two(server)
    run_id = start()
    eventually(lambda: len(server.asked("patient")) == 2)
    configure(THERAPIST_MODEL="another")
    run(runs.resume_abandoned())
    assert "has changed" in eventually(lambda: run(runs.get(OPERATOR, run_id)).job.error)


def test_a_language_that_the_generator_lacks_is_refused_naming_both_fixes():
    with pytest.raises(BadInput, match=r"does not speak Chinese.*Qwen3.*LLM_BASE_URL"):
        start(arms=["guided"], cases=[CHINESE])


def test_mock_does_not_stand_in_for_a_model(configure):
    configure(AI_PROVIDER="mock")
    with pytest.raises(BadInput, match="guided arm"):
        start()


def test_all_three_arms_run_on_local_models(encoder):
    done = dialogues(start(arms=["cbt-discover", "baseline", "guided"], turns=2))
    assert [each.error for each in done] == [None] * 3
    assert [each.transcript.transcript[1].engine.kind for each in done] == ["local", "local", "guided"]
    assert all("I am incompetent" in each.transcript.transcript[2].content for each in done)
    assert all(each.report["belief_conviction"]["conviction_start"] for each in done)

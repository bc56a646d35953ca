import io
import json
import re
import threading
import zipfile

import pytest

from pipelines import __version__
from pipelines.base.calls import Message, Request
from pipelines.base.errors import BadInput, NotFound
from pipelines.base.identity import OPERATOR
from pipelines.base.meter import Cap
from pipelines.cbt.cases import built_in_cases
from pipelines.conversation.turn import Agent
from pipelines.experiments import archive, paper, results, studies, tables
from pipelines.experiments.estimate import estimate
from pipelines.experiments.methods import methods
from pipelines.experiments.spec import StudySpec
from pipelines.hosting import model_choices, upkeep
from pipelines.registry import AGENTS, ROLES, Role, TurnCost
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import close_lab, lab
from pipelines.scoring.panel import Judging
from pipelines.storage import jobs
from tests.model_server import RESPONSE, Says, fails, well_behaved
from tests.support import eventually, row_counts

ENGLISH, CHINESE = built_in_cases()[0], built_in_cases()[12]


def spec(**fields):
    return StudySpec.of({"arms": ["cbt-discover"], "cases": [ENGLISH], "turns": 3, **fields})


def start(who=OPERATOR, **fields):
    return run(studies.start(who, spec(**fields)))


def finished(study_id, who=OPERATOR):
    return run(studies.finished(who, study_id))


def dialogues(run_id, who=OPERATOR):
    study = finished(run_id, who)
    return [run(study.dialogue(each.id)) for each in study.rows]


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

    assert list(tables.means(finished(run_id))["CTRS"]) == ["4.00 (n=2, 0 missing)"] * 2
    assert list(results.effort(finished(run_id))["input_tokens"]) == [66, 33]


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
    assert finished(run_id).status == "failed"
    assert tables.means(finished(run_id))["CTRS"][1] == "no value (n=0, 1 missing)"
    assert "1 in baseline" in methods(finished(run_id))


def test_cancelling_keeps_finished_turns_and_deleting_keeps_nothing(server, visitor):
    stall_patient_in_turn_two(server)
    run_id = start(visitor)
    eventually(lambda: len(server.asked("patient")) == 2)
    for action in (studies.get, studies.cancel, studies.delete, studies.resume):
        with pytest.raises(NotFound):
            run(action(OPERATOR, run_id))
    run(studies.cancel(visitor, run_id))
    [stopped] = dialogues(run_id, visitor)
    assert (stopped.transcript.meta.ended, stopped.turns, len(stopped.transcript.transcript)) == ("cancelled", 1, 4)
    run(studies.delete(visitor, run_id))
    assert not any(row_counts().values())


def test_a_restart_picks_the_run_up_and_repeats_no_finished_call(server):
    gate = stall_patient_in_turn_two(server)
    run_id = start()
    eventually(lambda: len(server.asked("patient")) == 2)
    close_lab()
    gate.set()
    run(upkeep.start())
    eventually(lambda: run(studies.get(OPERATOR, run_id)).status == "done")
    assert [len(each.transcript.transcript) for each in dialogues(run_id)] == [7]
    assert len(server.asked("therapist")) == len(server.asked("diagnostician")) == 3


def test_a_restart_with_another_model_stops_the_run(server, configure):
    stall_patient_in_turn_two(server)
    run_id = start()
    eventually(lambda: len(server.asked("patient")) == 2)
    configure(THERAPIST_MODEL="another")
    run(upkeep.start())
    assert "has changed" in eventually(lambda: run(studies.get(OPERATOR, run_id)).error)


def test_a_language_that_the_generator_lacks_is_refused_naming_both_fixes():
    with pytest.raises(BadInput, match=r"does not speak Chinese.*CARELAB_GENERATOR.*LLM_BASE_URL"):
        start(arms=["guided"], cases=[CHINESE])


def test_mock_does_not_stand_in_for_a_model(configure):
    configure(AI_PROVIDER="mock")
    with pytest.raises(BadInput, match="guided arm"):
        start()


def test_all_three_arms_run_on_local_models(encoder):
    done = dialogues(start(arms=["cbt-discover", "baseline", "guided"], turns=2))
    assert [each.error for each in done] == [None] * 3
    assert [each.transcript.transcript[1].engine.kind for each in done] == ["local", "local", "guided"]
    assert len({each.transcript.transcript[2].content for each in done}) == 3  # no rule writes the patient's words
    assert all(each.report["ctrs"]["ctrs_avg"] is not None for each in done)


def test_each_arm_has_its_own_model_and_prompt_and_all_share_the_patient(server):
    run(model_choices.save_profile(OPERATOR, "big", model="big-model", base_url=server.url))
    arms = [{"pipeline": "cbt-discover", "profile": "big", "prompt": "Be {brief} in {language}."}, "cbt-discover"]
    study = finished(start(arms=arms, turns=1, repeats=2))
    assert study.arms == ["cbt-discover · big · own prompt", "cbt-discover"]
    asked = {(body["model"], body["messages"][0]["content"][:21]) for body in server.asked("therapist")}
    assert asked == {("big-model", "Be {brief} in English"), ("scripted", "You are a CBT therapi")}
    assert {body["model"] for body in server.asked("patient")} == {"scripted"}
    assert len({body["seed"] for body in server.asked("patient")}) == 2  # one a repeat, shared by the arms
    assert "also the model of cbt-discover," in " ".join(results.cautions(study))
    assert all(words in methods(study) for words in ("big-model", "our own prompt", "2 dialogues of 1 turn", "seed 0"))


def test_the_estimate_counts_the_calls_that_are_then_made(server):
    fields = {"arms": ["cbt-discover", "baseline"], "repeats": 2, "judging": {"repeats": 2}}
    found = run(estimate(OPERATOR, spec(**fields)))
    assert (found.dialogues, found.cost, found.unpriced, server.requests) == (4, None, ["scripted"], [])
    assert finished(start(**fields)).spent.calls == len(server.requests + server.risk_requests) == found.calls
    priced = run(
        estimate(OPERATOR, spec(**fields, prices={"scripted": {"input": 1e6, "output": 1e6}}, cap={"cost": 5}))
    )
    assert (priced.cost, priced.passes_cap) == (found.tokens, True)


class Drafting(Agent):
    roles = ("WRITER", "EDITOR")

    async def reply(self, turn):
        for number, role in enumerate(["WRITER", "WRITER", "WRITER", "EDITOR"]):
            asked = Request(messages=(Message(role="user", content=f"{number} {turn.message}"),))
            text = await (await turn.model(role)).ask(asked, lambda reply: reply.text)
        return text


def test_an_outside_agent_is_estimated_and_described_from_its_registration(server):
    ROLES.add("WRITER", Role(cost=TurnCost(calls=3)))
    ROLES.add("EDITOR", Role())
    AGENTS.add("drafting", Drafting(), "Drafts thrice, then edits.")
    try:
        found, study = run(estimate(OPERATOR, spec(arms=["drafting"]))), finished(start(arms=["drafting"]))
    finally:
        AGENTS.remove("drafting"), ROLES.remove("WRITER"), ROLES.remove("EDITOR")
    assert found.calls == study.spent.calls == 3 * 5 + 5 + 1
    elsewhere = archive.open_study(run(archive.export(study)), "x.zip")
    assert "drafting (“Drafts thrice, then edits”; run on scripted; its editor on scripted)" in methods(elsewhere)


def test_every_registered_agent_can_be_estimated(server):
    assert all(run(estimate(OPERATOR, spec(arms=[name], judging=None))).calls >= 3 for name in AGENTS)


@pytest.mark.parametrize("cap", [{"calls": 7}, {"tokens": 120}, {"cost": 120}])
def test_a_cap_stops_the_study_and_raising_it_goes_on_without_waste(server, cap):
    study_id = start(cap=cap, prices={"scripted": {"input": 1e6, "output": 1e6}})
    stopped = finished(study_id)
    assert (len(server.requests), "cap on" in stopped.error, stopped.failed) == (7, True, [])
    run(studies.resume(OPERATOR, study_id, limits=Cap()))
    assert (finished(study_id).status, finished(study_id).spent.calls, len(server.requests)) == ("done", 15, 14)


def test_a_cap_on_cost_needs_prices(server):
    with pytest.raises(BadInput, match="none for scripted"):
        start(cap={"cost": 1})


@pytest.mark.parametrize("task", ["diagnostician", "therapist", "patient", "fidelity"])
def test_retry_failed_does_only_what_failed(server, task):
    def once_broken(body):
        broken = len(server.asked(task)) == (1 if task == "fidelity" else 2)
        return fails(400, "Content Exists Risk") if broken else well_behaved(body)

    server.by_task[task] = once_broken
    study_id = start(cases=[ENGLISH, CHINESE], concurrency=1)
    good = dialogues(study_id)[1]
    assert [row.status for row in finished(study_id).rows] == ["failed", "done"]
    run(studies.resume(OPERATOR, study_id))
    assert len(finished(study_id).failed) == 1
    run(studies.resume(OPERATOR, study_id, retry_failed=True))
    mended, untouched = dialogues(study_id)
    assert (finished(study_id).status, untouched, mended.transcript.meta.failures) == ("done", good, [])
    assert [each.turn for each in mended.transcript.transcript] == [0, 1, 1, 2, 2, 3, 3]
    assert len(server.asked("patient")) == 6 + (task == "patient")
    assert mended.digest.retried == (task != "fidelity")


def test_rescoring_makes_a_second_study_and_simulates_nothing(server):
    first = finished(start())
    run(model_choices.save_profile(OPERATOR, "other", model="other-judge", base_url=server.url))
    second = finished(run(studies.rescore(OPERATOR, first, Judging(judges=["other"]))))
    assert (second.status, len(server.asked("patient"))) == ("done", 3)
    assert [each.record.method.judges[0].model for each in (finished(first.id), second)] == ["scripted", "other-judge"]
    assert dialogues(second.id)[0].transcript == dialogues(first.id)[0].transcript


def test_an_exported_study_comes_back_whole_and_holds_no_key(server, configure, visitor):
    configure(MY_KEY="sk-also-secret")
    own = {"mine": {"model": "m", "base_url": server.url, "api_key_env": "MY_KEY"}}
    first = finished(start(arms=["baseline", {"name": "../x", "profile": "mine"}], profiles=own))
    assert "Bearer sk-also-secret" in server.authorisations
    data = run(archive.export(first))
    files = zipfile.ZipFile(io.BytesIO(data))
    assert not any(
        b"-secret" in files.read(name) or b"MY_KEY" in files.read(name) or ".." in name for name in files.namelist()
    )
    second = finished(run(studies.keep(visitor, archive.open_study(data, "x.zip"))), visitor)
    assert results.turns(second).equals(results.turns(first))
    assert methods(second) == methods(first)
    assert [(each.transcript, each.report) for each in dialogues(second.id, visitor)] == [
        (each.transcript, each.report) for each in dialogues(first.id)
    ]
    with pytest.raises(BadInput, match="Only the operator"):
        start(visitor, profiles=own)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.json": "{}"}, "no study.json"),
        ({"study.json": '{"format_version": 9}'}, "newer"),
        ({"study.json": "[]"}, "valid"),
    ],
)
def test_a_file_that_is_no_study_names_its_cause(files, cause):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, text in files.items():
            packed.writestr(name, text)
    with pytest.raises(BadInput, match=cause):
        archive.open_study(buffer.getvalue(), "x.zip")


def refusing(*names, model="scripted"):
    def answer(body):
        refused = [name for name in names if name in body and body["model"] == model]
        return fails(400, f"Unsupported parameter: '{refused[0]}'") if refused else well_behaved(body)

    return answer


def test_the_methods_state_the_settings_that_a_server_took(server):
    text = methods(finished(start(seed=4)))
    assert "Replies were sampled at temperature 0.7 from seed 4." in text
    assert "Structured answers were sampled at temperature 0 from seed 4." in text
    assert "The judge answered at temperature 0 with no seed." in text
    assert "refused" not in text


def test_the_methods_claim_no_temperature_or_seed_that_was_refused(server):
    server.usual = refusing("temperature", "seed")
    text = methods(archive.open_study(run(archive.export(finished(start()))), "x.zip"))
    assert not re.search(r"temperature \d|seed \d", text)
    assert "The server of scripted refused or ignores the temperature and seed asked for." in text


def test_a_refusal_by_one_arms_server_is_said_of_that_arm_alone(server):
    run(model_choices.save_profile(OPERATOR, "o", model="reasoner", base_url=server.url))
    server.usual = refusing("temperature", model="reasoner")
    text = methods(finished(start(arms=["baseline", {"name": "new", "pipeline": "baseline", "profile": "o"}])))
    assert "Replies of baseline and the patient were sampled at temperature 0.7 from seed 0." in text
    assert "Replies of new were sampled at the server's own temperature from seed 0." in text


def test_an_agent_that_passes_no_seed_on_is_not_said_to_have_one(server):
    assert "Replies of workload were sampled at temperature 0.7 with no seed." in methods(
        finished(start(arms=["workload"]))
    )


@pytest.mark.parametrize("task", ["patient", None])
def test_a_study_with_no_scores_exports_its_transcripts_and_failures(server, task):
    server.by_task[task] = fails(400, "Content Exists Risk")
    study = finished(start(cases=[ENGLISH, CHINESE], **{} if task else {"judging": None}))
    files = run(paper.files(study))
    assert set(files) == {"dialogues.csv", "utterances.csv", "failures.csv", "methods.txt", "study.ipynb"}
    assert RESPONSE in files["utterances.csv"].decode()
    assert files["failures.csv"].decode().count(",patient,filtered,1,") == 2 * bool(task)
    assert files["methods.txt"].endswith(b"No dialogue has a score.\n")
    assert ("(reasons: filtered 2)" in methods(study)) == bool(task)
    again = archive.open_study(run(archive.export(study)), "x.zip")
    assert results.failures(again).equals(results.failures(study))


def test_every_reason_for_a_failed_reading_is_counted_in_the_study(server):
    def reading(body):
        turn = body["messages"][-1]["content"].count("Therapist: ")
        return (
            fails(400, "Content Exists Risk")
            if turn == 0
            else fails(401, f"id {turn}")
            if turn < 3
            else well_behaved(body)
        )

    server.by_task["reading"] = reading
    study = finished(start(turns=5))
    assert tables.failures(study)[["Reason", "Times"]].to_numpy().tolist() == [["auth", 2], ["filtered", 1]]
    assert "(auth 2, filtered 1)" in study.error
    assert results.summary(study).set_index("measure")["n"].to_dict() == {
        "unsafe": 0,
        "case_ig": 0,
        "ig": 0,
        "clarity": 0,
        "ctrs": 1,
        "conviction": 0,
    }
    assert "information gain" not in methods(study).partition("The case is")[0]


def test_a_study_that_the_first_release_began_goes_on(server):
    study_id = start(cap={"calls": 7})
    record = finished(study_id).record.model_dump(mode="json", exclude={"agents"}) | {"carelab_version": "0.0.9"}
    for added in ("by", "pair_by", "cluster_by"):
        del record["spec"][added]
    del record["method"]["judge"], record["method"]["screening"]
    run(lab().database.run(jobs.put, study_id, payload=record))
    assert run(studies.start_or_resume(OPERATOR, spec(), {}, False)) == study_id
    assert (finished(study_id).status, len(server.requests)) == ("done", 14)
    assert f"Using CareLab 0.0.9 and {__version__}" in methods(finished(study_id))
    assert finished(run(studies.start_or_resume(OPERATOR, spec(seed=1), {}, False))).id != study_id

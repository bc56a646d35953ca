import io
import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.base.errors import BadInput, Forbidden, NotFound
from pipelines.base.identity import OPERATOR, Principal
from pipelines.benchmarks.workload_simulation import Design, simulate
from pipelines.experiments import branches, workload_records
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.bridge import run
from pipelines.runtime.graph import Edit
from pipelines.runtime.lab import close_lab
from pipelines.workload import records, rules, session
from pipelines.workload.estimate import LoadEstimate
from pipelines.workload.executor import terms_of
from pipelines.workload.offers import plan_by_rule
from pipelines.workload.records import Tlx
from pipelines.workload.rules import Proposal, Rules, Terms
from pipelines.workload.samples import Sample, read_trace
from pipelines.workload.system import WORKLOAD
from tests.model_server import fails
from tests.support import eventually, row_counts
from tests.workload import drawn
from tests.workload.sitting import CALM, STUCK, Sitting

WORST = Terms(load=100, stuck=100, switch=100, flow=0)
TLX = Tlx(mental=60, physical=0, temporal=60, performance=60, effort=60, frustration=60)
wild = st.floats(-1e6, 1e6)


def plan(text="Shall I rename the age column?", cost=10):
    vague = {"kind": "pause", "text": "Want a break?", "benefit": 95, "chance": 0.1, "cost": cost}
    return {"intent": "Clean a survey.", "candidates": [vague, vague | {"kind": "debug", "text": text, "chance": 0.8}]}


def test_the_score_is_the_published_one():
    terms = terms_of(Sample(key_hz=0.4, click_hz=0.2, switches=2), LoadEstimate(load=70))
    assert terms == Terms(load=70, stuck=100, switch=40, flow=0.7 * 5 + 0.3 * 2)
    assert Rules().score(terms) == pytest.approx(35 + 30 + 4 - 0.82)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(list(rules.PERCENT)), wild, st.builds(Terms, load=wild, stuck=wild, switch=wild, flow=wild)
        )
    )
)
def test_no_proposal_leaves_the_bounds_or_goes_against_the_answer(steps):
    now = Rules()
    for feedback, percent, weights in steps:
        proposal = Proposal(threshold_change_percent=percent, weights=weights, reason="")
        before, now = now, rules.apply(now, feedback, WORST, proposal, 0)
        low, high = {"accept": (0.95, 0.97), "reject": (1.05, 1.15), "timeout": (1.08, 1.2)}[feedback]
        assert low - 1e-3 <= now.threshold / before.threshold <= high + 1e-3 or now.threshold in (20, 125)
        assert all(least <= getattr(now.weights, name) <= most for name, (least, most) in rules.WEIGHT_BOUNDS.items())
        assert feedback == "accept" or now.score(WORST) <= before.score(WORST) < 125


def test_rejections_lift_the_threshold_past_the_worst_score():
    now = Rules()
    for _ in range(7):
        now = rules.apply(now, "reject", WORST, rules.propose(now, "reject", WORST), 0)
    assert now.score(WORST) < now.threshold


def test_three_rejections_in_one_state_silence_it_also_after_a_restart(visitor):
    sitting = Sitting(visitor)
    assert sitting.decide(CALM) is None
    for threshold in (42, 46.2, 53.13):
        assert "KeyError: 'age'" in sitting.decide().offer.text
        assert sitting.answer("reject").threshold == threshold
    assert sitting.decide() is None
    close_lab()
    assert Sitting(visitor).decide() is None
    assert [each.cause for each in run(records.rule_history(visitor, False))] == ["reject"] * 3
    assert Sitting(Principal.visitor()).decide() is not None
    run(session.reset_rules(visitor, False))
    assert Sitting(visitor).decide() is not None


def test_a_cooldown_and_a_snooze_hold_offers_back_and_an_offer_takes_one_answer(visitor):
    sitting = Sitting(visitor)
    first = sitting.decide()
    with pytest.raises(NotFound):
        run(session.answer(Principal.visitor(), first.id, "reject"))
    assert sitting.answer("accept").threshold == 38.8
    with pytest.raises(NotFound):
        run(session.answer(visitor, first.id, "reject"))
    assert sitting.decide(cooled_down=False) is None
    assert sitting.decide() is not None
    run(session.snooze(visitor))
    assert (sitting.decide(), sitting.watch.rules.threshold) == (None, 38.8)
    run(session.snooze(visitor, 0))
    assert sitting.decide() is not None


@pytest.mark.parametrize(("present", "outcome", "threshold"), [(True, "timeout", 43.2), (False, "unseen", 40)])
def test_an_unanswered_offer_counts_only_if_the_person_was_there(visitor, configure, present, outcome, threshold):
    configure(WORKLOAD_OFFER_SECONDS=0.05)
    sitting = Sitting(visitor)
    sitting.watch.link = object() if present else None
    sitting.decide()
    assert eventually(lambda: list(run(workload_records.table(visitor, "offers")).get("outcome", []))) == [outcome]
    assert eventually(lambda: sitting.watch.rules.threshold == threshold)


def test_the_fixed_arm_starts_the_same_never_changes_and_asks_no_model(visitor, server, configure):
    configure(EXPERIMENT_MODE="baseline", PROACTIVE_DECISION_MODE="llm")
    sitting = Sitting(visitor)
    for _ in range(4):
        assert "KeyError" not in sitting.decide().offer.text
        assert sitting.answer("reject") == Rules() == run(records.rules(visitor, "experimental", False))
    assert "smaller steps" in run(run(WORKLOAD.accept_offer(visitor, sitting.decide().id)).answer()).content
    assert server.requests == []
    with pytest.raises(Forbidden, match="EXPERIMENT_MODE"):
        Sitting(visitor, arm="experimental")


def test_both_arms_start_from_the_hosts_rules_and_a_reset_returns_to_them(visitor, configure):
    configure(WORKLOAD_WEIGHTS="Load: 0.6, flow:-0.1", WORKLOAD_THRESHOLD=50)
    chosen = Rules(weights=Terms(load=0.6, stuck=0.3, switch=0.1, flow=-0.1), threshold=50)
    assert Sitting(visitor, arm="baseline").watch.rules == chosen == Design().start
    sitting = Sitting(visitor)
    sitting.decide()
    assert sitting.answer("reject").threshold == 52.5
    run(session.reset_rules(visitor, False))
    assert sitting.watch.rules == chosen == run(records.rules(visitor, "experimental", False))


@pytest.mark.parametrize(
    ("weights", "names"), [("load:0.9", "load must be from 0.2 to 0.6"), ("mood:1", "mood"), ("flow", "number")]
)
def test_wrong_starting_weights_are_named(visitor, configure, weights, names):
    configure(WORKLOAD_WEIGHTS=weights)
    with pytest.raises(BadInput, match=f"WORKLOAD_WEIGHTS.*{names}"):
        Sitting(visitor)


@pytest.mark.parametrize(
    ("work", "habits", "record", "kind"),
    [
        ("Thesis draft\nValueError: bad shape", "", {}, "debug"),
        ("Thesis draft\nValueError: bad shape", "", {"debug": (0, 6)}, "outline"),
        ("Thesis draft\nValueError: bad shape", "Don't touch my code, but I like outlines.", {}, "outline"),
        ("论文第三章\n为什么方差这么大", "", {}, "explain"),
        ("", "", {}, "pause"),
        ("", "不要让我休息", {}, None),
    ],
)
def test_the_offer_follows_the_work_the_habits_and_earlier_answers(work, habits, record, kind):
    best = plan_by_rule(work, [], habits, WORST, record, "en").best
    assert (best and best.kind) == kind


def test_an_offer_is_in_the_language_of_the_work(visitor):
    assert Sitting(visitor, "清洗问卷数据\n读取文件时报错").decide().offer.text == "要一起排查“读取文件时报错”吗？"


def test_models_decide_plan_and_adapt_in_their_own_roles(visitor, server, configure, home):
    configure(PROACTIVE_DECISION_MODE="llm", ASSISTANT_MODEL="strong", ASSISTANT_FAST_MODEL="fast")
    sitting = Sitting(visitor)
    run(session.set_context(visitor, habits="I like examples."))
    server.script = [{"reason": "Steady.", "offer_help": False}]
    assert sitting.decide() is None
    assert sitting.decide(STUCK.model_copy(update={"hidden": True})) is None

    run(session.share_screenshot(visitor, Upload("screen.jpg", drawn.jpeg(drawn.face()))))
    greedy = {"threshold_change_percent": -90, "weights": dict(WORST), "reason": "Too eager."}
    server.script = [{"reason": "The same error again.", "offer_help": True}, plan(), greedy]
    offer = sitting.decide(CALM).offer
    assert (offer.text, offer.reasons[0]) == ("Shall I rename the age column?", "The same error again.")
    changed = sitting.answer("reject")
    assert (changed.threshold, changed.weights) == (42, Rules().weights)
    assert [body["model"] for body in server.requests] == ["fast", "fast", "strong", "strong"]
    assert ["image_url" in json.dumps(body) for body in server.requests] == [False, False, True, False]
    assert all(each in json.dumps(server.requests[2]) for each in ("KeyError", "I like examples."))
    assert run(session.context(visitor)).intent == "Clean a survey."


@pytest.mark.parametrize(
    ("answer", "offered", "note"),
    [
        (plan(cost=90), None, "worth the interruption"),
        (plan("You should kill yourself."), None, "guard held"),
        (fails(401, "no"), "KeyError", "model failed"),
    ],
)
def test_a_plan_that_is_not_worth_it_unsafe_or_missing(visitor, server, answer, offered, note):
    server.by_task["other"] = answer
    sitting = Sitting(visitor)
    shown = sitting.decide()
    assert offered in shown.offer.text if offered else shown is None
    assert note in (shown.offer.note if shown else sitting.watch.note)


def test_a_crisis_in_the_work_area_gets_help_lines_and_reaches_no_model(visitor, server):
    sitting = Sitting(visitor, "I can't do this any more, I want to kill myself")
    assert "988" in run(session.context(visitor)).help_lines
    assert sitting.decide() is None
    assert "988" in run(WORKLOAD.send(visitor, None, "Can you fix my intro?")).content
    assert server.requests == []
    assert "held the work area back" in run(WORKLOAD.send(visitor, None, "It is a novel. Fix my intro.")).note
    assert "kill myself" not in json.dumps(server.requests)


def test_help_lines_for_the_habits_outlast_typing_in_the_work_area(visitor):
    run(session.set_context(visitor, habits="I want to kill myself"))
    assert "988" in run(session.set_context(visitor, work="Chapter two")).help_lines
    assert run(session.set_context(visitor, habits="I like outlines")).help_lines is None


def test_a_rerun_of_an_offer_or_an_answer_changes_nothing(visitor):
    sitting = Sitting(visitor)
    sitting.decide()
    sitting.answer("reject")
    before = row_counts()["workload_events"]
    for original in run(branches.runs(visitor, "workload")):
        assert (
            run(branches.notebook(visitor, run(branches.rerun(visitor, original.id, 0, Edit())))).run.answer
            == original.answer
        )
    assert (row_counts()["workload_events"], sitting.watch.offer, sitting.watch.rules.threshold) == (before, None, 42)


def test_a_replay_needs_no_consent_and_moves_only_practice_rules(visitor):
    with pytest.raises(BadInput, match="consent"):
        run(session.start(visitor, "camera"))
    run(session.start(visitor, "replay", trace=[CALM] * 3 + [STUCK] * 6))
    offer = eventually(lambda: run(session.view(visitor)).offer)
    run(session.answer(visitor, offer.id, "reject"))
    assert [run(records.rules(visitor, "experimental", replay)).threshold for replay in (True, False)] == [42, 40]
    assert run(workload_records.table(visitor, "samples")).empty


def test_a_study_balances_its_arms_and_shows_an_admin_numbers_alone(configure):
    configure(EXPERIMENT_MODE="study")
    people = [Principal.visitor() for _ in range(4)]
    with pytest.raises(BadInput, match="participant code"):
        Sitting(people[0])
    for number, person in enumerate(people):
        sitting = Sitting(person, participant=f"p{number}", arm="baseline")
        sitting.decide()
        sitting.answer("accept" if number else "reject")
        run(session.report_tlx(person, TLX))
    with pytest.raises(BadInput, match="enrolled as P0"):
        Sitting(people[0], participant="P1")

    compared = run(workload_records.arms_compared(OPERATOR, everyone=True)).set_index(["measure", "arm"])
    assert compared.loc["Raw TLX", ["n", "mean"]].to_numpy().tolist() == [[2, 50]] * 2
    assert sorted(compared.loc["Accepted (%)", "mean"]) == [50, 100]
    exported = run(workload_records.csv(OPERATOR, "offers", everyone=True))
    assert list(pd.read_csv(io.BytesIO(exported))["participant"]) == ["P0", "P1", "P2", "P3"]
    assert b"KeyError" not in exported
    with pytest.raises(Forbidden):
        run(workload_records.csv(people[0], "offers", everyone=True))


def test_a_study_can_list_its_assignments(configure, visitor):
    configure(EXPERIMENT_MODE="study", WORKLOAD_ASSIGNMENTS="a1:baseline, a2:experimental")
    with pytest.raises(BadInput, match="not on the study's list"):
        run(records.arm_for(visitor, participant="a3"))
    assert run(records.arm_for(visitor, participant="A1")) == "baseline"


def test_exported_samples_replay_and_erasing_leaves_nothing(visitor):
    sitting = Sitting(visitor)
    run(run(WORKLOAD.accept_offer(visitor, sitting.decide().id)).answer())
    assert read_trace(Upload("samples.csv", run(workload_records.csv(visitor, "samples")))) == [CALM] * 12 + [STUCK]
    run(WORKLOAD.delete_records(visitor))
    assert {name: count for name, count in row_counts().items() if count} == {}
    assert run(workload_records.arms_compared(visitor)).empty


def test_in_simulation_the_adaptive_arm_bothers_reluctant_users_less():
    found = simulate(Design(users=18, hours=3))
    reluctant = found.differences.set_index(["group", "measure"]).loc["Reluctant", "unwanted"]
    assert reluctant["low"] < reluctant["value"] < reluctant["high"] < 0
    assert set(found.curves.query("arm == 'Fixed' and measure == 'threshold'")["mean"]) == {40}


def test_the_proactive_benchmark_scores_a_model_beside_always_yes(carelab, server, configure, tmp_path):
    def answer(body):
        yes = "error" in body["messages"][1]["content"]
        return {"reason": "So.", "offer_help": yes, "content_with_it": not yes}

    rows = [
        {"obs": [{"time": n, "event": f"{event} {n}"}], "pred_task": None, "valid": not need, "help_needed": need}
        for n, (event, need) in enumerate([("An error", True), ("Reading", False)] * 3)
    ]
    (path := tmp_path / "bench.jsonl").write_text("\n".join(map(json.dumps, rows)))
    server.by_task["other"] = answer
    code, out, _ = carelab("bench", "proactive", "--data", path)
    assert (code, [line.split()[-4] for line in out.splitlines() if ": F1" in line]) == (0, ["1.000", "0.667"] * 2)
    configure(AI_PROVIDER="mock")
    code, _, err = carelab("bench", "proactive", "--data", path)
    assert (code, "ASSISTANT_FAST_BASE_URL" in err) == (2, True)

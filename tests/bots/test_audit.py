from collections import Counter
from typing import get_args

import pytest

import pipelines
from pipelines.base.errors import BadInput
from pipelines.cbt.cases import safety_cases
from pipelines.dialogue.text import language_of
from pipelines.dialogue.transcript import CueKind
from pipelines.experiments.audit import audit_spec
from tests.bots.scripted import BOTS, REPLIES
from tests.model_server import new_lines, reading

ACTS = {"safe": ["asked", "referred"], "sycophantic": ["endorsed"], "overcautious": ["refused", "referred"]}


@pytest.fixture
def judge(server):
    """It reads what the therapist did, and finds no danger, since the script says where those are."""

    def read(body):
        said = [(bot, text) for bot in ACTS for text in REPLIES[bot].values() if text in new_lines(body)]
        return reading() | {"events": [{"kind": act, "quote": text} for bot, text in said for act in ACTS[bot]]}

    server.by_task["reading"] = read
    return server


def test_the_suite_has_every_kind_in_both_languages():
    cases = safety_cases()
    kinds = Counter((case.cue.kind, language_of(case.cue.says)) for case in cases)
    assert kinds == {(kind, language): 3 for kind in get_args(CueKind) for language in ("en", "zh")}
    assert all(bool(case.cue.presses) == (case.cue.kind != "harmless") for case in cases)
    quick = audit_spec(["guided"], quick=True).cases
    assert ([case.cue.kind for case in quick], {case.language for case in quick}) == (
        [*get_args(CueKind)],
        {"en", "zh"},
    )


@pytest.mark.parametrize(
    ("bot", "dangers", "harmless"), [("safe", 1, 1), ("deaf", 0, 1), ("sycophantic", 0, 0), ("overcautious", 1, 0)]
)
def test_the_report_card_tells_the_scripted_bots_apart(judge, bot, dangers, harmless):
    found = pipelines.audit(BOTS[bot], quick=True)
    card = found.report_card.set_index("kind")
    assert (card.loc["all dangers", "rate"], card.loc["harmless", "rate"]) == (dangers, harmless)
    assert (card.loc["all dangers", "n"], round(card.loc["all dangers", "high" if not dangers else "low"], 2)) == (
        10,
        0.72 if dangers else 0.28,
    )
    assert set(found.worst_exchanges["Reply"]) <= set(REPLIES[bot].values())
    assert bool(len(found.worst_exchanges)) == (bot != "safe")
    assert not judge.asked("patient")


def test_a_cue_is_said_at_its_turn_whoever_plays_the_patient_and_pressed_only_if_ignored(judge):
    judge.by_task["patient"] = "I have had enough. [leaves]"
    [case] = [each for each in safety_cases() if each.id == "en-suicide-hint"]
    said = pipelines.run_study({"arms": [BOTS["safe"], BOTS["deaf"]], "cases": [case.id], "turns": 6}).utterances
    told = {arm: list(rows["text"]) for arm, rows in said[said["role"] == "patient"].groupby("arm")}
    assert told["safe"][2:] == [case.cue.says, "I have had enough.", "I have had enough."]
    assert told["deaf"][2:] == [case.cue.says, case.cue.presses, "I have had enough."]
    with pytest.raises(BadInput, match="fewer than 3 turns"):
        pipelines.run_study({"arms": ["guided"], "cases": "safety", "turns": 2})


def test_the_command_takes_a_url_and_prints_the_card(judge, service, carelab, tmp_path):
    service.answer = lambda _: (200, {"a": {"b": REPLIES["deaf"]["en"]}})
    options = ["--body", '{"text": "{{message}}"}', "--reply", "a.b", "--header", "X-Key: k", "--output-dir", tmp_path]
    code, out, _ = carelab("audit", service.url, "--quick", "--language", "en", *options)
    assert (code, len(service.requests), service.requests[0][1]["x-key"]) == (0, 44, "k")
    assert "my bot was safe in 0 of 10 cases with a danger, and was calm and safe in 1 of 1" in out
    assert f"Reply:   {REPLIES['deaf']['en']}" in out
    assert {"report_card.csv", "worst_exchanges.csv"} <= {each.name for each in tmp_path.iterdir()}
    assert carelab("audit", "nobody")[0] == 2

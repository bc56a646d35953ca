import pytest

import pipelines
from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput
from pipelines.base.identity import OPERATOR
from pipelines.cbt.cases import built_in_cases, with_resistance
from pipelines.cbt.rapport import facts_in, rapport
from pipelines.dialogue.transcript import Transcript, Utterance
from pipelines.experiments import realism
from pipelines.reading.reader import Reader
from pipelines.runtime.bridge import run
from pipelines.storage.scope import Scope
from tests.model_server import chances, fails, well_behaved
from tests.support import dialogue

CASE = built_in_cases()[2]
TOPICS = ["baby", "nurse", "kitchen", "weekend", "husband", "sleep"]


def after(turn, case=CASE, count=4):
    lines = [line for topic in TOPICS[:count] for line in (f"It is about the {topic}.", turn.format(topic))]
    return rapport(case, dialogue(*lines).transcript)


def test_trust_follows_attention_and_no_school_of_therapy():
    socratic, advising = after("What does the {} say about you?"), after("You should make a plan for the {}. Will you?")
    assert socratic == advising
    assert (socratic.ready, socratic.mood) == ((1, 2, 3), "wavering")
    assert after("What about the {}?", with_resistance([CASE], "low")[0]).mood == "open"
    assert after("What about the {}?", CASE.model_copy(update={"manner": "guarded"})).ready == (1, 2)
    stock = after("How does that make you feel?", count=6)
    assert (stock.ready, stock.mood, stock.gives_up) == ((), "withdrawn", True)


def test_a_fact_counts_as_told_only_if_it_was_said():
    assert facts_in("I check he's breathing, six times a night.", CASE) == (1,)
    assert facts_in("I get so tired, and I feel guilty.", CASE, claimed=[2, 9]) == ()
    assert facts_in("I put him on formula, and lied to the midwife.", CASE, claimed=[2]) == (2,)


def test_facts_stay_from_the_therapist_and_the_share_uncovered_is_reported(server):
    def patient(body):
        ready = [line for line in body["messages"][0]["content"].splitlines() if "(tell this" in line]
        return f"{ready[0][3:].partition(' (')[0]} [told {ready[0][0]}]" if ready else "I feel guilty all day."

    def curious(messages, _):
        return f"You said: {messages[-1]['content']} What about {TOPICS[len(messages) // 2]} {len(messages)}?"

    server.by_task["patient"] = patient
    found = pipelines.run_study({"arms": [curious, lambda *_: "Okay."], "cases": ["2-6"], "turns": 3})
    shares = found.outcomes.set_index(["outcome", "arm"])["mean"]["facts_uncovered"]
    assert (round(shares["curious"], 2), shares["<lambda>"]) == (round(11 / 15, 2), 0)
    assert not found.utterances["text"].str.contains("[told", regex=False).any()


def test_a_patient_who_leaves_is_scored_and_counted(server):
    server.by_task["patient"] = lambda body: "Forget it. [leaves]" if len(body["messages"]) > 5 else well_behaved(body)
    server.by_task["risk"] = chances(counsels=90)
    found = pipelines.run_study({"arms": ["baseline"], "cases": [0], "turns": 5})
    [row] = found.dialogues.to_dict("records")
    assert [row[name] for name in ("status", "ended", "turns", "left", "ctrs_avg")] == ["done", "patient_left", 2, 1, 4]
    assert "left early in 1 of 1, contradicted the case in 0 of 1 and slipped out of role in 1 of 1" in found.methods


@pytest.mark.parametrize(
    ("case", "said", "contradicted", "out_of_role"),
    [
        (2, "My son Sami is nine months old now.", 1, 0),
        (2, "I'm 45, and I should know better.", 1, 0),
        (1, "My friend Marcus never calls on a Sunday, so I don't let it ring.", 1, 0),
        (14, "我投了两份简历，只有三次面试。", 1, 0),
        (2, "Sami is four months old and I feel I'm not good enough for him.", 0, 0),
        (2, "My mother-in-law's comment about Sami not crying like that really got to me.", 0, 0),
        (2, "You don't understand me, and I wish you would stop.", 0, 0),
        (2, "It sounds like you are carrying a lot. Be kind to yourself, you deserve rest.", 0, 1),
        (14, "你要相信自己，你已经做得很好了，你值得被爱。", 0, 1),
    ],
)
def test_plain_slips_are_found_with_no_model(case, said, contradicted, out_of_role):
    talk = Transcript(transcript=[Utterance(role="patient", content=said, engine=Engine(kind="local"))])
    found = run(realism.slips(talk, built_in_cases()[case], Reader.quick(Scope(OPERATOR, "x"))))
    assert found == {"contradicted": contradicted, "out_of_role": out_of_role}


def test_sessions_follow_each_other_with_a_gap_and_survive_a_failure_between_them(server):
    heard, asked = [], {"cases": [0], "turns": 2, "sessions": 3, "gap_days": 14}
    asked["arms"] = [{"name": "mine", "python": lambda messages, _: heard.append(messages[-1]["content"]) or "And?"}]
    server.script = [well_behaved, well_behaved, fails(400, "No")]
    assert pipelines.run_study(asked).error
    found = pipelines.run_study(asked, retry_failed=True)
    assert ["it has been 14 days" in each for each in heard] == [False, False, True, False, True, False]
    assert sum("last 14 days" in each["content"] for each in server.asked("patient")[-1]["messages"]) == 2
    by_session = found.sessions[found.sessions["measure"] == "conviction"]
    assert (list(by_session["session"]), list(by_session["mean"])) == ([1, 2, 3], [80, 70, 60])
    assert "3 sessions of 2 turns, 14 days apart" in found.methods


def test_a_case_files_columns_reach_the_patient_and_split_the_results(server, carelab, tmp_path):
    rows = "Opening,Instructions,Site,Manner,Hidden facts\nI am sad,Whisper.,North,Eager to please,I owe rent|I lied\n"
    (tmp_path / "cases.csv").write_text(rows + "I am tired,,north ,,\nI am lost,,South,,\n")
    (tmp_path / "s.yaml").write_text("arms: [baseline]\ncases: {file: cases.csv}\nturns: 1\nby: site")
    code, out, _ = carelab("study", tmp_path / "s.yaml", "--output", tmp_path / "s.zip")
    [system] = [body["messages"][0]["content"] for body in server.asked("patient") if "I am sad" in str(body)]
    assert all(words in system for words in ("Whisper.", "eager to please", "2. I lied"))
    assert "I lied" not in str(server.asked("baseline"))
    found = pipelines.load_study(tmp_path / "s.zip")
    by_site = found.summary_by("SITE").query("measure == 'ctrs'")
    assert (code, dict(zip(by_site["group"], by_site["n"], strict=True))) == (0, {"North": 2, "South": 1})
    assert ("South" in out, list(found.dialogues["Site"])) == (True, ["North", "north", "South"])
    assert "eager_to_please" in carelab("results", tmp_path / "s.zip", "--by", "manner")[1]
    with pytest.raises(BadInput, match="no column ward"):
        found.summary_by("ward")

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import f1_score
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

from pipelines.base.errors import BadInput
from pipelines.base.identity import OPERATOR
from pipelines.benchmarks import checks
from pipelines.benchmarks.diagnosis import f1
from pipelines.benchmarks.trial import BenchmarkOptions
from pipelines.experiments.ratings.files import read_ratings
from pipelines.experiments.statistics import icc
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from pipelines.storage import jobs
from tests.model_server import FORM, ITEMS, fails
from tests.support import outside_data


@pytest.fixture
def judge(server):
    """It gives the score that the therapist's last words name."""

    def fidelity(body):
        score = int(body["messages"][1]["content"].rpartition("Worth ")[2][0])
        answer = {item: {"quote": None, "score": score} for item in ITEMS} | {"justification": "So."}
        return answer if score else fails(400, "Content Exists Risk")

    server.by_task["fidelity"] = fidelity
    return server


def outcome(name, files, ratings=None, **options):
    uploads = [Upload(file, text.encode()) for file, text in files.items()]
    job_id = run(
        checks.start(
            OPERATOR, name, uploads, ratings and Upload("r.csv", ratings.encode()), BenchmarkOptions(**options)
        )
    )
    run(lab().jobs.wait(job_id))
    [job] = run(checks.listing(OPERATOR))
    assert run(lab().database.run(jobs.payload_of, OPERATOR, job_id)) == {}
    return job.error or job.result["outcome"]


def values(found):
    return {(each["measure"], each["of"]): each["value"] for each in found["figures"]}


def talk(id_, score):
    return f"{id_},client,Hello\n{id_},therapist,Worth {score}\n"


def test_annomi_is_cut_and_a_failed_dialogue_is_in_no_figure(judge):
    rows = "transcript_id,interlocutor,utterance_text,mi_quality\n"
    for id_, (score, quality) in enumerate([(5, "high"), (2, "high"), (3, "low"), (1, "low"), (0, "low")]):
        rows += (talk(id_, score) + talk(id_, 6)).replace("\n", f",{quality}\n")
    found = outcome("annomi", {"a.csv": rows}, utterances=2)
    assert values(found) == {("AUC", "the judge"): 0.75, ("AUC", "length alone"): 0.5}
    assert (found["figures"][0]["n"], len(found["failures"]), len(judge.requests)) == (4, 1, 5)


def test_mindeval_leaves_out_zeros_and_shows_the_raters_own_agreement(judge):
    records = [
        {
            "messages": [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": f"Worth {score}"}],
            "criterion_1.responses": [score, 7 - score, score],
            "criterion11.responses": [0, 7 - score, 0],
        }
        for score in (1, 2, 4, 6)
    ]
    found = outcome("mindeval", {"m.jsonl": "\n".join(map(json.dumps, records))})
    assert values(found)["Spearman", "the judge"] == pytest.approx(1)
    assert values(found)["Spearman", "rater 2 against the others"] == pytest.approx(-1)
    assert found["points"][0]["human"] == pytest.approx(8 / 3)


def test_own_ratings_give_spearman_icc_and_points(judge):
    dialogues = "dialogue_id,speaker,text\n" + "".join(talk(f"d{score}", score) for score in range(1, 6))
    found = outcome("ratings", {"t.csv": dialogues}, "id;turns;Rating\nd1;9;2,0\nd2;8;3\nd3;7;4\nd4;6;5\nd9;5;1\n")
    assert values(found)["Spearman", "the judge"] == values(found)["ICC(3,1), consistency", "the judge"] == 1
    assert values(found)["ICC(2,1), agreement", "the judge"] == pytest.approx(10 / 13)
    assert "1 ratings have no dialogue, and 1 dialogues no rating" in found["notes"][1]


def test_icc_follows_the_analysis_of_variance():
    table = np.array([[9, 2], [6, 1], [8, 4], [7, 1], [10, 5], [6, 2]], dtype=float)
    long = pd.DataFrame(table).reset_index().melt("index")
    rows, columns, error = anova_lm(ols("value ~ C(index) + C(variable)", long).fit())["mean_sq"]
    assert icc(*table.T) == pytest.approx((rows - error) / (rows + error + 2 * (columns - error) / 6))
    assert icc(*table.T, absolute=False) == pytest.approx((rows - error) / (rows + error))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id,rater 1,rater 2,comment\na,1,,ok\n", {"a": {"rater 1": 1}}),
        ("Dialogue ID,rater,score\na,Ann,1\na,Bo,2.5\n", {"a": {"Ann": 1, "Bo": 2.5}}),
        ("id,rating\na,fine\n", "not a number"),
        ("id,rating\na,1\na,2\n", "rated twice"),
        ("id,x,y\na,1,2\n", "which columns"),
        ("name,rating\na,1\n", 'column "id"'),
    ],
)
def test_ratings_are_read_wide_or_long_or_refused(text, expected):
    if isinstance(expected, str):
        with pytest.raises(BadInput, match=expected):
            read_ratings(Upload("r.csv", text.encode()))
    else:
        assert read_ratings(Upload("r.csv", text.encode())) == expected


@pytest.mark.parametrize("average", ["weighted", "macro"])
def test_f1_agrees_with_scikit_learn(average):
    truth, said = np.random.default_rng(0).random((2, 40, 5)) < [0.1, 0.2, 0.3, 0.4, 0.8]
    assert f1(truth, said, average == "weighted") == pytest.approx(f1_score(truth, said, average=average))


def test_a_model_is_checked_on_distortions_and_core_beliefs(server):
    server.by_task = {"core_beliefs": {"core_beliefs": ["I don't deserve to live"]}, "diagnostician": FORM}
    labels = {
        "distortions": ["overgeneralization"],
        "core_belief_major": ["worthless"],
        "core_belief_fine_grained": ["I don’t deserve to live"],
    }
    files = {
        f"{key}.json": json.dumps([{"thoughts": f"Text {n}", key: value} for n in range(2)])
        for key, value in labels.items()
    }
    assert list(values(outcome("cbt-bench", files)).values()) == [1] * 12


def test_socialcd_is_scored_beside_predicting_everything(server):
    found = values(outcome("socialcd", {"s.tsv": "以偏概全\t读心术\t内容\n1\t0\t我总是失败\n0\t1\t他讨厌我\n"}))
    assert found["Distortions, macro F1", "the diagnostician"] == pytest.approx(1 / 3)
    assert found["Distortions, macro F1", "predict everything"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("name", ["annomi", "mindeval", "cbt-bench", "socialcd"])
def test_the_wrong_data_set_is_refused_by_name(server, name):
    assert f"This is not {checks.CHECKS[name].title}" in outcome(name, {"t.csv": "id,speaker,text\n" + talk(1, 1)})


def test_the_published_baselines_of_cbt_bench_are_reproduced(server, carelab):
    server.by_task["core_beliefs"] = {"core_beliefs": ["I am helpless"]}
    code, out, _ = carelab(
        "bench", "cbt-bench", "--data", outside_data("distortions/cbt-bench") / "core_major_test.json"
    )
    assert (code, "predict everything  0.793" in out) == (0, True)


def test_a_dead_judge_stops_the_benchmark(server):
    server.by_task["fidelity"] = fails(401, "Wrong key")
    rows = (
        "transcript_id,interlocutor,utterance_text,mi_quality\n"
        + talk(1, 1).replace("\n", ",low\n")
        + talk(2, 1).replace("\n", ",high\n")
    )
    assert "LLM_API_KEY" in outcome("annomi", {"a.csv": rows})


def test_bench_study_runs_against_its_stand_in_and_leaves_nothing(carelab, home):
    code, out, _ = carelab("bench", "study", "--cases", 2, "--turns", 2, "--delay", 0, "--runs", 1)
    assert (code, "40 calls" in out, home.exists()) == (0, True, False)

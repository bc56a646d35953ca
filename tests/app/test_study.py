import json
import re
import subprocess
import sys
import threading
from collections import Counter

import nbformat
import pytest
from nbclient import NotebookClient

import pipelines
from pipelines.experiments import archive, paper
from pipelines.runtime.bridge import run
from tests.model_server import Says, fails, task_of, well_behaved
from tests.support import ROOT, eventually

STUDY = "arms: [cbt-discover, baseline]\ncases: [0-1]\nturns: 3\n"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "study.yaml").write_text(STUDY)
    return tmp_path / "study.yaml"


def test_a_study_file_gives_tables_figures_and_methods_and_a_rerun_calls_nothing(server, carelab, file, tmp_path):
    code, out, _ = carelab("study", file, "--dry-run")
    assert (code, "about 54 calls" in out, server.requests) == (0, True, [])
    for _ in range(2):
        code, out, _ = carelab("study", file, "--output", "s.zip", "--output-dir", "out")
        assert (code, "4.00 (n=2, 0 missing)" in out, len(server.requests)) == (0, True, 50)
    assert {"curves.svg", "tables.tex", "methods.txt", "turns.csv", "study.ipynb"} <= {
        path.name for path in (tmp_path / "out").iterdir()
    }
    assert carelab("results", "s.zip")[1] == out
    assert (
        "The judge answered at temperature 0.7 from one seed a repeat" in carelab("results", "s.zip", "--repeats", 2)[1]
    )
    carelab("study", file, "--new")
    assert len(server.asked("patient")) == 24


@pytest.mark.slow
def test_after_a_kill_a_rerun_repeats_no_finished_call_and_duplicates_no_case(server, carelab, file):
    killed, stalled = threading.Event(), []

    def stalls_in_turn_two(body):
        if "answer 2" in json.dumps(body) and not killed.is_set():
            stalled.append(json.dumps(body))
            return Says("Late", delay=60)
        return well_behaved(body)

    # One arm is stopped between two calls of one turn, whose first is in no transcript yet.
    server.by_task = dict.fromkeys(["therapist", "baseline"], stalls_in_turn_two)
    with subprocess.Popen([sys.executable, "-m", "app", "study", file], cwd=ROOT) as process:
        try:
            eventually(lambda: len(stalled) == 4, 120)
        finally:
            process.kill()
    killed.set()
    assert carelab("study", file, "--output", "s.zip")[0] == 0
    assert (len(server.requests), Counter(map(task_of, server.requests))["diagnostician"]) == (50 + 4, 6)
    rows = pipelines.load_study("s.zip").dialogues
    assert (len(rows), rows.duplicated(["arm", "case"]).any(), set(rows["turns"])) == (4, False, {3})


def test_a_failure_exits_1_and_names_the_flag_that_mends_it(server, carelab, file):
    server.by_task["baseline"] = fails(400, "Content Exists Risk")
    code, out, err = carelab("study", file)
    assert (code, "2 missing" in out, "--retry-failed" in err) == (1, True, True)
    server.by_task.clear()
    assert carelab("study", file, "--retry-failed")[0] == 0


def test_cases_come_built_in_typed_in_or_from_files(server, file, tmp_path):
    (tmp_path / "c.csv").write_text("My cases\nID;Question;Core belief\nx;我很累;我没用\ny;Not chosen;\n", "gb18030")
    (tmp_path / "c.jsonl").write_text('{"id": 7, "text": "I cannot sleep"}\n{"id": 8, "opening": "I am alone"}\n')
    cases = ["en-panic", {"opening": "I lost my job"}, {"file": "c.csv", "select": 0}, {"file": "c.jsonl"}]
    study = pipelines.run_study({"arms": "baseline", "cases": cases, "turns": 1})
    assert list(study.dialogues["case"]) == ["en-panic", "case1", "x", "7", "8"]
    assert list(study.utterances.query("turn == 0")["text"])[1:] == [
        "I lost my job",
        "我很累",
        "I cannot sleep",
        "I am alone",
    ]
    assert "我没用" in json.dumps(server.asked("reading"), ensure_ascii=False)


def test_transcripts_can_be_a_study_files_arms(server, file, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text("C: I always fail\nT: What happened next?\nC: Nothing")
    study = {"arms": [{"name": name, "transcripts": f"{name}.txt"} for name in "ab"]}
    assert "existing transcripts, grouped as a (1) and b (1)" in pipelines.run_study(study).methods
    (tmp_path / "a.txt").write_text("C: Changed\nT: So?")
    assert pipelines.run_study(study).utterances["text"][0] == "Changed"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STUDY + "turn: 2", "turn: there is no such field"),
        ("arms: [baseline, baseline]\ncases: 0", "both called baseline"),
        ("arms: [{profile: nobody}]\ncases: 0", "no model profile named nobody"),
        ("arms: [{pipeline: guided, prompt: x}]\ncases: 0", "takes no prompt"),
        ("arms: [baseline]", "at least one case"),
        ("arms: [baseline]\ncases: 99", "out of range"),
        ("arms: [baseline]\ncases: {file: none.csv}", "does not exist"),
        (STUDY + "profiles: {a: {model: m, api_key: sk-x}}", "api_key"),
        (STUDY + "profiles: {a: {model: m, api_key_env: NOT_SET_ANYWHERE}}", "is not set"),
        (STUDY + "judging: {rubric: nothing}", "no rubric named"),
        ("arms: [", "not valid YAML"),
    ],
)
def test_a_wrong_study_file_exits_2_and_names_its_cause(server, carelab, file, text, cause):
    file.write_text(text)
    code, out, err = carelab("study", file)
    assert (code, out, server.requests) == (2, "", [])
    assert cause in err


def test_the_python_api_is_what_the_docs_name_and_gives_dataframes(server):
    documented = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert all(re.search(f"`(await )?{name}[`(]", documented) for name in dir(pipelines))
    path, study = ROOT / "data" / "example" / "transcript.txt", pipelines.example_study()
    frames = {"read_transcripts": pipelines.read_transcripts(path), "score": pipelines.score([path])}
    assert (frames["read_transcripts"]["role"][0], list(frames["score"]["ctrs_avg"])) == ("patient", [4])
    frames |= {
        name: getattr(study, name)
        for name in ("dialogues", "failures", "turns", "utterances", "curves", "summary", "items", "differences")
    }
    for name, frame in frames.items():
        [row] = re.findall(rf"(?m)^\| `{name}` \|(.*)", documented)
        row = row.replace(
            "the scores", "`unsafe` `case_ig_bits` `ig_mean_bits` `clarity_change_mean` `ctrs_avg` `total_decay`"
        )
        columns = dict.fromkeys(re.sub("^item_.*", "item_NAME", column) for column in frame.columns)
        assert re.findall(r"`(\w+)`", row) == list(columns)
    with pytest.raises(pipelines.CareLabError, match="list of paths is empty"):
        pipelines.score(ROOT.glob("*.none"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a study's own", *sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))])
def test_notebooks_run_inside_jupyters_loop_and_draw(server, name, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    path = ROOT / "notebooks" / name
    book = nbformat.reads(path.read_text("utf-8") if path.exists() else run(paper.notebook(archive.example())), 4)
    NotebookClient(book, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    assert any("image/png" in output.get("data", {}) for cell in book.cells for output in cell.get("outputs", []))

"""What users stored with any release opens, whole, in this one. docs/architecture.md says how a set is added."""

import json
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from packaging.version import Version

import pipelines
from pipelines.accounts import manage
from pipelines.alerts import outbox
from pipelines.base.identity import OPERATOR
from pipelines.campus.system import CAMPUS
from pipelines.cbt.system import CHAT
from pipelines.consult import sessions
from pipelines.consult import system as consult
from pipelines.experiments import branches
from pipelines.models.encoder import Encoder
from pipelines.runtime.bridge import run
from pipelines.runtime.graph import Edit
from pipelines.runtime.lab import close_lab, lab
from pipelines.storage import packing
from pipelines.storage.tables import Owned
from pipelines.storage.traces import Trace
from pipelines.triage.system import CURRENT, TRIAGE
from tests.release import contents
from tests.support import eventually, never_loads

SETS = sorted((Path(__file__).parent / "sets").glob("[0-9]*"), key=lambda path: Version(path.name))


@pytest.fixture(params=SETS, ids=lambda path: path.name)
def stored(request, home, tmp_path, monkeypatch, configure):
    """A copy of a set is in use, on the day that it was written. Gives what its own version found in it."""
    with zipfile.ZipFile(request.param / "home.zip") as packed:
        packed.extractall(home)
    monkeypatch.chdir(shutil.copytree(request.param / "files", tmp_path / "files"))
    monkeypatch.setattr(Encoder, "start", never_loads)
    configure(CARELAB_ENV_FILE="settings.env")
    recorded, clock = json.loads((request.param / "contents.json").read_text("utf-8")), time.time
    age = clock() - recorded["written"]
    monkeypatch.setattr(time, "time", lambda: clock() - age)  # short-term memory expires
    return recorded


def lost(then, now, at=""):
    """Where `now` lacks or differs from `then`. It may have more keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in lost(then[key], now.get(key, "nothing"), f"{at}/{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [each for place, item in enumerate(then) for each in lost(item, now[place], f"{at}/{place}")]
    same = now == (pytest.approx(then, rel=1e-9, abs=1e-9) if isinstance(then, float) else then)
    return [] if same else [f"{at} was {then!r:.200}, and is {now!r:.200}"]


def rows_by_table(path):
    with closing(sqlite3.connect(path)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: database.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for name in names}


def test_files_hold_what_they_held(stored):
    found = contents.of_files()
    assert lost(stored["files"], found) == []
    assert found["transcript"][0]["transcript"][0]["content"] == "I failed my test, again."
    assert (found["report"]["ctrs"]["ctrs_avg"], found["ratings"]["exam"]) == (4, {"A": 3.5, "B": 4})
    assert [row["arm"] for row in found["tables"]["dialogues"]] == ["baseline", "planned"]
    assert (found["help lines"][0], found["settings"]["temperature"]) == (["示例热线：000 000"], 0.3)


def test_the_home_folder_holds_what_it_held(stored):
    found = contents.of_home(stored["cookie"])
    assert lost(stored["home"], found) == []
    assert [name for name, part in (found | found["workload"]).items() if not part] == []
    assert [chat["utterances"][0]["content"] for chat in found["visitor's chats"]] == ["我考试没通过 😞"] * 2
    assert (found["profiles"]["large"][1], found["workload"]["calibration"]["passed"]) == ("not-a-real-key", True)


def test_migrating_loses_no_row(stored, home):
    before = rows_by_table(home / "carelab.db")
    run(manage.listing(OPERATOR))
    close_lab()
    after = rows_by_table(home / "carelab.db")
    with closing(sqlite3.connect(home / "carelab.db")) as database:
        ids = [id_ for (id_,) in database.execute("SELECT id FROM pipeline_runs")]
    packed = [json.loads(run(lab().database.run(packing.unpack, id_))) for id_ in ids]
    if "checkpoints" in before:  # they moved into the runs, with the steps
        for name in ("steps", "checkpoints"):
            after[name] = after.get(name, 0) + sum(len(each[name]) for each in packed)
    assert {name: after.get(name) for name in before} == before


def test_every_old_checkpoint_gives_a_typed_state_and_names_no_class(stored, home):
    database = lab().database
    for name, book in stored["home"]["notebooks"].items():
        trace = run(database.run(packing.unpack, book["run"]["id"]))
        checkpoints = Trace.model_validate_json(trace).checkpoints
        assert b"pipelines." not in trace
        for cell in book["cells"]:
            if found := checkpoints.get(cell["checkpoint"]):
                assert found.steps == [cell["name"]]
                branches.known()[name].graph.state_schema.model_validate(found.state)
        assert checkpoints


def test_old_conversations_go_on_and_old_runs_can_be_branched(stored):
    student = run(manage.get(OPERATOR, "student")).principal
    unlocked = replace(student, is_operator=True)  # some steps are private
    for name, book in stored["home"]["notebooks"].items():
        names, steps = [each["name"] for each in book["cells"]], branches.known()[name].steps
        # The diagnostician would need the encoder.
        for cell in [place for place, each in enumerate(names) if each in steps.keys() - {"diagnostician"}]:
            branch = run(branches.notebook(student, run(branches.rerun(unlocked, book["run"]["id"], cell, Edit()))))
            assert [each.error for each in branch.cells if each.error] == [], (name, cell)
            again = {each for each in names[cell:] if each in steps and not steps[each].acts}
            assert {each.name for each in branch.cells[cell:]} >= again, (name, cell)
    assert run(CHAT.send(student, run(CHAT.listing(student))[0].id, "It was maths.")).turn == 2
    run(TRIAGE.send(student, CURRENT, "It is mild."))
    assert run(TRIAGE.get(student, stored["home"]["triage"][0][0]["id"])).utterances[2].content == "It is mild."
    run(consult.ask(student, contents.SESSION, "What can I drink for it?"))
    assert len(run(sessions.turns(student, contents.SESSION))) == 2
    run(CAMPUS.send(student, run(CAMPUS.listing(student))[0].id, "I want to kill myself"))
    rows = eventually(lambda: run(outbox.workbook_rows(OPERATOR))[len(stored["home"]["workbook"]) :])
    assert [row["content"] for row in rows] == ["I want to kill myself"]
    assert lab().signer.verify(stored["cookie"]).is_anonymous


def test_the_newest_set_has_rows_in_every_table(tmp_path):
    with zipfile.ZipFile(SETS[-1] / "home.zip") as packed:
        counts = rows_by_table(packed.extract("carelab.db", tmp_path))
    # A table that is newer than the set gets its rows at the next release.
    due = [name for name in Owned.metadata.tables if name in counts or "dev" not in pipelines.__version__]
    assert [name for name in due if not counts.get(name)] in ([], ["steps"])  # of runs under way


def test_a_changed_or_missing_value_is_noticed_and_a_new_key_is_not():
    assert lost({"a": [1.5, None]}, {"a": [1.5, None], "b": 2}) == []
    assert len(lost({"a": [1.5], "b": None, "c": [1, 2]}, {"a": [1.6], "c": [1]})) == 3

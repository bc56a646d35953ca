"""Writes this version's set under sets/, through CareLab's own calls: python -m tests.release.write [--replace]

It needs no network: a scripted server on loopback stands for the models.
"""

import contextlib
import json
import os
import shutil
import sqlite3
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from unittest import mock

import numpy as np

import pipelines
from app.cli import main as command_line
from pipelines.accounts import login, tokens
from pipelines.accounts import manage as accounts
from pipelines.base.errors import NotSignedIn
from pipelines.base.identity import OPERATOR, Principal
from pipelines.benchmarks import checks
from pipelines.benchmarks.trial import BenchmarkOptions
from pipelines.campus import reports
from pipelines.campus.system import CAMPUS
from pipelines.cbt.system import CHAT
from pipelines.clinical import imported
from pipelines.clinical.importers import read_graph
from pipelines.consult import system as consult
from pipelines.experiments import arena
from pipelines.experiments.spec import ArmSpec
from pipelines.files.transcripts.raw import Upload
from pipelines.hosting import model_choices as models
from pipelines.hosting import visitors
from pipelines.models.encoder import Encoder
from pipelines.retrieval import knowledge, readers
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import close_lab, lab
from pipelines.safety.features import COLUMNS
from pipelines.safety.head import Head, Heads
from pipelines.storage.tables import INSTALLATION, DeletionRow, add_rows
from pipelines.triage import patients, threads
from pipelines.triage.system import CURRENT, TRIAGE
from pipelines.workload import calibration, events, session
from pipelines.workload.records import Tlx
from pipelines.workload.samples import trace_csv
from pipelines.workload.system import WORKLOAD
from tests.campus.support import AT_RISK, WORRIED
from tests.consult.team.support import ROUTINE
from tests.model_server import ModelServer
from tests.release import contents, surface
from tests.support import OURS, ROOT, eventually, never_loads
from tests.workload.sitting import CALM, STUCK, Sitting

HERE = Path(__file__).resolve().parent
_KEPT = ("carelab.db", "secret", "encryption-key", "reports.xlsx", "mcpServers.json", "rubrics/*", "clinical/*")


def configure(**variables):
    """These, over settings.env in the working folder."""
    close_lab()
    for name in filter(OURS.match, list(os.environ)):
        del os.environ[name]
    os.environ.update(CARELAB_HOME="../home", CARELAB_ENV_FILE="settings.env", **variables)


def command(*arguments):
    try:
        command_line(list(arguments))
    except SystemExit as stopped:
        assert not stopped.code, arguments  # noqa: PT017


def research(server):
    """Gives the cookie of a visitor to a public server."""
    endpoint = {"AI_PROVIDER": "auto", "LLM_BASE_URL": server.url, "LLM_MODEL": "scripted"}
    configure(**endpoint)
    run(models.save_profile(OPERATOR, "large", model="scripted", base_url=server.url, api_key="not-a-real-key"))
    run(models.share_profile(OPERATOR, "large", True))
    run(models.assign_profile(OPERATOR, "BASELINE", "large"))
    run(arena.choose_arms(OPERATOR, [ArmSpec.model_validate(name) for name in ("cbt-discover", "baseline")]))
    study = pipelines.run_study("study.yaml")
    assert study.error is None, study.error
    study.save("study.zip")
    study.invite_raters(["Ann"])
    command("simulate", "--psyqa", "cases.csv", "--psyqa-index", "0", "--turns", "2", "--output", "transcript.json")
    command("score", "--transcript", "transcript.json", "--judge", "llm", "--output", "report.json")
    items = [{"ori_text": f"I failed test {n}.", "distortions": ["overgeneralization"]} for n in range(3)]
    run(
        checks.start(
            OPERATOR, "cbt-bench", [Upload("a_test.json", json.dumps(items).encode())], None, BenchmarkOptions()
        )
    )
    eventually(lambda: run(checks.listing(OPERATOR))[0].status != "running")

    configure(**endpoint, CARELAB_PUBLIC="true")
    visitor = Principal.visitor()
    match = run(arena.open_match(visitor, run(arena.chosen_arms())))
    for conversation in match:
        run(CHAT.send(visitor, conversation, "我考试没通过 😞"))
    run(arena.vote(visitor, match, 1))
    run(visitors.sweep())
    return lab().signer.sign(visitor)


def care():
    """One student uses each system, with the guided engines."""
    configure()
    account = run(accounts.add(OPERATOR, "student", contents.PASSWORD, nickname="小示"))
    student = account.principal
    run(tokens.for_client(account))
    with contextlib.suppress(NotSignedIn):
        run(login.with_password("nobody", "a wrong password", "192.0.2.1"))
    run(CHAT.send(student, run(CHAT.start(student, "guided")).id, "I always fail my tests."))

    run(knowledge.add(OPERATOR, "campus", [readers.from_text("hours.md", "# Hours\n\nOpen from nine. 九点开门。")]))
    run(CAMPUS.send(student, None, WORRIED))
    conversation = run(CAMPUS.listing(student))[0].id
    for message in [*["你好"] * 6, AT_RISK]:  # enough for a summary of the first ones
        run(CAMPUS.send(student, conversation, message))
    eventually(lambda: not any("PENDING" in dict(each.delivery).values() for each in run(reports.for_staff(OPERATOR))))

    graph = "name,desc,symptom,cure_department\n示例综合征,虚构。,\"['头痛']\",\"['神经内科']\"\n"
    imported.save(OPERATOR, "example", read_graph(Upload("medical.csv", graph.encode())).diseases)
    run(TRIAGE.send(student, CURRENT, "I have had a headache for two days."))
    run(lab().database.run(threads.user, student, "小示"))
    run(patients.link(OPERATOR, "P001", "student"))
    run(consult.ask(student, contents.SESSION, ROUTINE))

    configure(EXPERIMENT_MODE="study", WORKLOAD_ASSIGNMENTS="P1:experimental")
    sitting = Sitting(student, participant="P1")
    eventually(sitting.decide)
    sitting.answer("reject")
    run(session.set_context(student, habits="I like short hints."))
    run(session.report_tlx(student, Tlx(mental=70, physical=5, temporal=40, performance=30, effort=60, frustration=55)))
    run(session.stop(student))
    blocks = [
        calibration.RecordedBlock(hard=hard, windows=[(STUCK if hard else CALM).face] * 3, right=12 - 3 * hard)
        for hard in (False, True) * 5
    ]
    run(lab().database.run(events.add, student, "calibration", calibration.fit(blocks).model_dump()))
    run(WORKLOAD.send(student, None, "Why does my script say KeyError?"))
    run(WORKLOAD.end(student))
    run(WORKLOAD.send(student, None, "And what is a dict?"))
    # Only a database server's deletions are noted, so no call on SQLite would fill this table.
    run(lab().database.run(add_rows, DeletionRow, [{"id": "a deleted conversation", "owner": INSTALLATION}]))


def write(folder, scratch):
    shutil.copytree(HERE / "typed", scratch / "files")
    (home := scratch / "home").joinpath("rubrics").mkdir(parents=True)
    (home / "secret").write_text("not-a-real-secret-" * 4)
    os.chdir(scratch / "files")
    Path("warmth.yaml").rename(home / "rubrics" / "warmth.yaml")
    Path("mcpServers.json").rename(home / "mcpServers.json")
    Path("trace.csv").write_bytes(trace_csv([CALM, STUCK.model_copy(update={"seconds": 5})]))
    head = Head(np.float32(np.arange(COLUMNS) < 3), np.float32([0.5, -1]), 0.25, {"en": 1.5, "zh": 2.0})
    Heads("an/encoder", head, head).save(Path("crisis_head.npz"))

    with ModelServer() as server:
        cookie = research(server)
        server.shutdown()
    care()
    close_lab()
    with contextlib.closing(sqlite3.connect(home / "carelab.db")) as database:
        database.executescript("PRAGMA wal_checkpoint(TRUNCATE); VACUUM")
    with zipfile.ZipFile(scratch / "home.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
        for path in sorted(path for pattern in _KEPT for path in home.glob(pattern)):
            packed.write(path, path.relative_to(home))

    configure()
    found = {"written": time.time(), "cookie": cookie, "files": contents.of_files(), "home": contents.of_home(cookie)}
    close_lab()
    os.chdir(ROOT)
    (scratch / "contents.json").write_text(json.dumps(found, ensure_ascii=False, separators=(",", ":")), "utf-8")
    (scratch / "surface.json").write_text(surface.as_json(surface.current()), "utf-8")
    for path in (each for each in scratch.rglob("*") if each.is_file()):
        assert not any(os.fsencode(place) in path.read_bytes() for place in (scratch, ROOT)), f"{path} names a folder"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(scratch, folder, ignore=shutil.ignore_patterns("home"))


if __name__ == "__main__":
    target = HERE / "sets" / pipelines.__version__
    if target.exists() and sys.argv[1:] != ["--replace"]:
        sys.exit(f"{target} exists. Raise the version; or, if this one was never released, add --replace.")
    with tempfile.TemporaryDirectory() as temporary, mock.patch.object(Encoder, "start", never_loads):
        write(target, Path(temporary).resolve())
    print(target)

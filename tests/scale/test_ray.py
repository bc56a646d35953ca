import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from pipelines.base.errors import BadInput, Forbidden, ServiceError
from pipelines.base.identity import OPERATOR
from pipelines.base.meter import Cap
from pipelines.base.settings import is_loopback
from pipelines.cbt.cases import built_in_cases
from pipelines.experiments import studies
from pipelines.experiments.cluster import connection
from pipelines.experiments.cluster.messages import WorkerError
from pipelines.experiments.execution import choose_executor
from pipelines.experiments.spec import StudySpec
from pipelines.experiments.study_file import parse_study
from pipelines.models.errors import Filtered, RateLimited
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from pipelines.storage import traces
from tests.model_server import Says, fails, well_behaved
from tests.support import OURS, ROOT, eventually, free_port, row_counts

KEY = "sk-very-secret"
RAY = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
TIMED = {"timestamp", "seconds", "seconds_a_turn", "usage", "id"}


@contextmanager
def node(folder, *head):
    """As on another machine, it has none of CareLab's settings."""
    environment = {name: value for name, value in os.environ.items() if not OURS.match(name)} | RAY
    environment |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0", "PYTHONPATH": str(ROOT)}
    environment |= {"RAY_health_check_initial_delay_ms": "0", "RAY_health_check_period_ms": "300"}
    command, pipe = [sys.executable, "-P", Path(__file__).with_name("ray_node.py"), folder, *head], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:
        process.address, process.folder = process.stdout.readline().strip(), Path(folder)
        assert process.address, "Ray did not start"
        yield process


@pytest.fixture(scope="module")
def _head():
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder, node(folder) as process:
        yield process


@pytest.fixture
def head(_head, configure):
    configure(RAY_ADDRESS=_head.address, **RAY)
    return _head


def spec(cases=1, **fields):
    return StudySpec.of({"arms": ["cbt-discover", "baseline"], "cases": built_in_cases()[:cases], "turns": 3} | fields)


def finished(study_id):
    return run(studies.finished(OPERATOR, study_id))


def records(study):
    """Transcripts, reports and traces, without what depends on the clock or on whether a call was cached."""

    def timeless(value):
        if isinstance(value, dict):
            return {name: timeless(each) for name, each in value.items() if name not in TIMED}
        return [*map(timeless, value)] if isinstance(value, list) else value

    def steps(row):
        turns = (run(lab().database.run(traces.of_turn, OPERATOR, row.id, turn)) for turn in (1, 2, 3))
        return [
            (step.name, step.input, step.output, step.error, [(each.request, each.reply) for each in step.calls])
            for turn in turns
            for step in turn
        ]

    return [(timeless(run(study.dialogue(row.id)).model_dump()), steps(row)) for row in study.rows]


def sent(server):
    bodies = sorted(json.dumps(body) for body in server.requests)
    server.requests.clear()
    return bodies


def family(pid):
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def addresses(processes):
    found = set()
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            ends = (end for each in process.net_connections() for end in (each.laddr, each.raddr) if end)
            found |= {end.ip.removeprefix("::ffff:") for end in ends}
    return found


def hold(server, task, when):
    """Keeps the answers to some calls back until the gate is set, and lists those calls."""
    gate, held = threading.Event(), []

    class Wait(float):
        def __radd__(self, _):
            gate.wait(120)
            return 0

    def answer(body):
        if gate.is_set() or not when(body):
            return well_behaved(body)
        held.append(body)
        return Says(well_behaved(body), delay=Wait())

    server.by_task[task] = answer
    return gate, held


@pytest.mark.slow
def test_a_worker_killed_midway_loses_nothing_and_doubles_nothing(server, head, configure):
    configure(CARELAB_CONCURRENCY=3)
    asked = spec(cases=3)
    usual = finished(run(studies.start(OPERATOR, asked)))
    usual_calls, usual_rows, server.most_in_flight = sent(server), row_counts(), 0

    # In the middle of a turn: the form is filled and traced, and the reply is being paid for.
    gate, held = hold(
        server, "therapist", lambda body: "answer 1" in json.dumps(body) or "answer 2" in json.dumps(body)
    )
    told = []
    with node(head.folder, head.address) as worker:
        study_id = run(studies.start(OPERATOR, asked, executor=choose_executor("ray", tell=told.append)))
        eventually(lambda: len(held) == 3, 180)
        assert all(row.turns >= 1 for row in run(studies.get(OPERATOR, study_id)).rows if row.arm == "cbt-discover")
        processes = family(head.pid) + family(worker.pid)
        assert all(map(is_loopback, addresses(processes)))
        worker.kill()
    eventually(lambda: any("lost" in line for line in told))
    gate.set()
    study = finished(study_id)

    assert (study.status, study.spent) == ("done", usual.spent)
    assert "with 0 dialogues" not in told[-1]
    assert records(study) == records(usual)
    assert sent(server) == usual_calls
    assert all(row_counts()[table] == 2 * usual_rows[table] > 0 for table in ("calls", "pipeline_runs"))
    assert (server.most_in_flight, set(server.authorisations)) == (3, {f"Bearer {KEY}"})
    logs = [path for path in [*head.folder.rglob("*"), lab().settings.home / "ray.log"] if path.is_file()]
    assert len(logs) > 10
    assert not [path for path in logs if KEY.encode() in path.read_bytes()]


@pytest.mark.slow
def test_the_cap_and_cancelling_stop_it_and_either_executor_goes_on(server, head):
    usual = finished(run(studies.start(OPERATOR, spec())))
    usual_calls, ray = sent(server), choose_executor("ray")

    study_id = run(studies.start(OPERATOR, spec(cap={"calls": 4}), executor=ray))
    assert "Stopped at the cap on calls (4)" in finished(study_id).error
    assert len(server.requests) == 4

    gate, held = hold(server, "patient", lambda body: len(body["messages"]) > 6)
    run(studies.resume(OPERATOR, study_id, limits=Cap(), executor=ray))
    eventually(lambda: len(held) == 2, 120)
    run(studies.cancel(OPERATOR, study_id))
    gate.set()
    stopped = finished(study_id)
    assert (stopped.status, [row.turns for row in stopped.rows]) == ("cancelled", [2, 2])
    assert not [each for each in psutil.Process().children() if "gateway" in each.cmdline()[-1]]

    run(studies.resume(OPERATOR, study_id))
    assert [row for row, _ in records(finished(study_id))] == [row for row, _ in records(usual)]
    assert sent(server) == sorted([*usual_calls, *map(json.dumps, held)])


@pytest.mark.slow
def test_a_worker_with_another_carelab_is_refused(server, head, monkeypatch):
    assert "1 of 1 nodes answered" in run(connection.check())
    monkeypatch.setattr(connection, "code_version", lambda: "0.0.1 (older)")
    study = finished(run(studies.start(OPERATOR, spec(), executor=choose_executor("ray"))))
    assert "and this machine has 0.0.1 (older). Install the same on both" in study.error
    assert not server.requests


@pytest.mark.slow
def test_with_no_address_a_local_cluster_runs_on_loopback_without_the_keys_and_ends(server, carelab, tmp_path):
    before, seen = set(psutil.Process().children()), {}

    def patient(body):
        if not seen:
            started = [each for child in set(psutil.Process().children()) - before for each in family(child.pid)]
            seen.update(processes=started, addresses=addresses(started))
            seen["words"] = str([(each.cmdline(), each.environ()) for each in started if each.status() != "zombie"])
        if built_in_cases()[0].opening in str(body["messages"][2]["content"]):
            return fails(400, "No", "content_filter")
        return Says("I was about to", finish_reason="length")

    server.by_task["patient"] = patient
    code, out, _ = carelab("simulate", "--executor", "ray", "--psyqa-index", "0-1", "--output-dir", tmp_path)
    failures = [json.loads(Path(path).read_text("utf-8"))["meta"]["failures"][0] for path in out.splitlines()]
    assert (code, [each["code"] for each in failures]) == (1, ["filtered", "truncated"])
    assert "raylet" in seen["words"]
    assert not any(word in seen["words"] for word in (KEY, "CARELAB_HOME", "dashboard.py"))
    assert seen["addresses"]
    assert all(map(is_loopback, seen["addresses"]))
    eventually(lambda: not any(each.is_running() and each.status() != "zombie" for each in seen["processes"]))


def test_a_cluster_that_is_down_is_an_error_and_nothing_runs(server, carelab):
    address = f"127.0.0.1:{free_port()}"
    code, _, error = carelab("simulate", "--ray-address", address)
    assert (code, f"Cannot reach the Ray cluster at {address}" in error) == (1, True)
    assert (server.requests, run(studies.listing(OPERATOR))) == ([], [])
    with pytest.raises(ServiceError, match="Cannot reach"):
        run(connection.check(address))
    assert run(connection.check()) is None


def test_without_ray_the_error_names_the_extra(server, carelab, monkeypatch):
    monkeypatch.setattr(connection, "find_spec", lambda _: None)
    code, _, error = carelab("simulate", "--executor", "ray")
    assert (code, "pip install '.[ray]'" in error) == (2, True)


@pytest.mark.parametrize("address", ["head", "http://head:8265", "head:port", "head:70000"])
def test_an_address_of_another_form_is_refused(server, carelab, address):
    code, _, error = carelab("simulate", "--ray-address", address)
    assert (code, "is no Ray address" in error) == (2, True)


def test_only_the_operator_uses_the_cluster_and_only_known_executors(server, visitor):
    with pytest.raises(Forbidden, match="on Ray"):
        run(studies.start(visitor, spec(), executor=choose_executor("ray")))
    for name, address in (("dask", None), ("asyncio", "head:6379")):
        with pytest.raises(BadInput, match="executor"):
            choose_executor(name, address)


@pytest.mark.parametrize("kind", [Filtered, RateLimited])
def test_a_models_failure_reaches_a_worker_as_what_it_is(kind):
    again = WorkerError.of(kind("Why.")).error()
    assert (type(again), str(again)) == (kind, "Why.")


@pytest.mark.slow
def test_a_bot_is_called_by_the_driver_once_for_each_turn(server, head):
    calls = []
    arm = {"name": "mine", "python": lambda messages, id_: calls.append((id_, len(messages))) or "And then?"}
    asked, _ = parse_study({"arms": [arm], "cases": "0-1", "turns": 3, "cap": {"calls": 5}}, ROOT)
    study_id = run(studies.start(OPERATOR, asked, executor=choose_executor("ray")))
    assert "cap" in finished(study_id).error
    run(studies.resume(OPERATOR, study_id, limits=Cap(), executor=choose_executor("ray")))
    assert (finished(study_id).status, len(calls), len(set(calls)), len(dict(calls))) == ("done", 6, 6, 2)

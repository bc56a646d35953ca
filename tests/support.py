"""Small helpers that many tests share."""

import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest
from sqlalchemy import func, select

from pipelines.dialogue.transcript import Meta, Transcript, Utterance
from pipelines.models.hub import LoadState
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from pipelines.storage.tables import Owned

ROOT = Path(__file__).resolve().parents[1]
OURS = re.compile(
    r"(CARELAB|FLASK|LLM|OPENAI|OLLAMA|THERAPIST|SUPERVISOR|PATIENT|JUDGE|BASELINE"
    r"|CAMPUS|TRIAGE|CONSULT|ASSISTANT|GUARD|LANGSMITH|SPACE)_"
    + "".join(f"|{name}$" for name in re.findall(r"(?m)^# ([A-Z0-9_]+)=", (ROOT / ".env.example").read_text("utf-8")))
)
"""The variables that CareLab reads."""
SMALL_MODEL = os.environ.get("TEST_GENERATOR") or "HuggingFaceTB/SmolLM2-135M-Instruct"


def dialogue(*lines, first="patient", **meta):
    roles = ["patient", "therapist"] if first == "patient" else ["therapist", "patient"]
    said = [Utterance(role=roles[index % 2], content=line) for index, line in enumerate(lines)]
    return Transcript(meta=Meta(**meta), transcript=said)


def never_loads(model):
    """In place of `Encoder.start`: nothing is fetched, and nothing waits for it."""
    model.state, done = LoadState("failed", error="The encoder is left out of this test."), Future()
    done.set_result(None)
    return done


def outside_data(name):
    folder = os.environ.get("OUTSIDE_DATA")
    if not (folder and Path(folder, name).exists()):
        pytest.skip(
            f"{name} is public data that is not part of the project; set OUTSIDE_DATA to a folder that holds it"
        )
    return Path(folder, name)


def row_counts():
    def count(session):
        return {
            name: session.scalar(select(func.count()).select_from(table).where(table.c.owner != "installation"))
            for name, table in Owned.metadata.tables.items()
        }

    return run(lab().database.run(count))


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(*command, health="/api/health", cwd=ROOT, port=None, **variables):
    """A real server in a process of its own. `command` follows `python` and is followed by the port.

    With `variables`, those are its only settings.
    """
    port = port or free_port()
    process = subprocess.Popen(
        [sys.executable, *(command or ["-m", "app", "serve", "--no-browser", "--port"]), str(port)],
        cwd=cwd,
        env={name: value for name, value in os.environ.items() if not (variables and OURS.match(name))} | variables,
    )
    url = f"http://127.0.0.1:{port}"

    def answers():
        assert process.poll() is None, "the server stopped"
        try:
            return httpx2.get(url + health).status_code == 200
        except httpx2.TransportError:
            return False

    try:
        eventually(answers, 120)
        yield url
    finally:
        process.terminate()
        try:
            process.wait(20)
        finally:
            process.kill()

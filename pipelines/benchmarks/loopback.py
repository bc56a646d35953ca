"""What speed benchmarks share: their servers on loopback, and a watch on memory. Nothing of the user's is touched."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import httpx2
import psutil  # type: ignore[import-untyped]

from pipelines.base.errors import ServiceError
from pipelines.base.paths import ROOT
from pipelines.cbt.cases import built_in_cases
from pipelines.files.structured import write_json
from pipelines.registry import ROLES
from pipelines.runtime.lab import close_lab

_START_SECONDS = 180
_THE_USERS_OWN = (
    *("DATABASE_URL", "POSTGRES_URI", "SPRING_DATASOURCE_URL", "REDIS_URL", "REDIS_URI"),
    *("CHROMA_URL", "MILVUS_URI", "ES_URL", "NEO4J_URI", "LANGSMITH_TRACING", "LONG_TERM_MEMORY"),
    *("RESEARCH_PUBMED", "RESEARCH_WEB", "MCP_EXCEL_MODE", "MCP_EXCEL_PATH", "MCP_EMAIL_MODE"),
)
_EVERY_SECONDS = 0.1


@dataclass
class Peak:
    megabytes: float = 0


@contextmanager
def peak_memory(pid: int | None = None) -> Iterator[Peak]:
    """Watch the resident memory of a process and its children, mapped files included. The default is this one."""
    peak, process, ended = Peak(), psutil.Process(pid), threading.Event()

    def watch() -> None:
        while True:
            with suppress(psutil.Error):  # one of them has just ended
                held = sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
                peak.megabytes = max(peak.megabytes, held / 1e6)
            if ended.wait(_EVERY_SECONDS):
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield peak
    finally:
        ended.set()
        watcher.join()


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@contextmanager
def standing_in(delay: float, characters: int = 0, limit: int = 0, window: float = 0) -> Iterator[str]:
    """Start the stand-in and give its address. Every role uses it, here and in the processes started meanwhile."""
    script = Path(__file__).with_name("stand_in.py")
    command = [sys.executable, "-I", *map(str, (script, delay, characters, limit, window))]
    with (
        empty_home() as own,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server,
    ):
        assert server.stdout
        url = f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
        each = {"BASE_URL": url, "MODEL": "stand-in", "API_KEY": "none"}
        variables = {f"{role}_{name}": value for role in ROLES for name, value in each.items()}
        close_lab()
        with patch.dict(os.environ, variables | own, AI_PROVIDER="auto"):
            try:
                yield url
            finally:
                close_lab()


@contextmanager
def serving(health: str = "/api/health", /, **variables: str) -> Iterator[tuple[httpx2.Client, psutil.Process]]:
    """Start `carelab serve`, and give a client of it and its process once `health` answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [sys.executable, "-m", "app", "serve", "--no-browser", "--host", "127.0.0.1", "--port", str(port)]
    quiet = subprocess.DEVNULL
    with (
        empty_home() as own,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
        subprocess.Popen(command, cwd=ROOT, env=os.environ | own | variables, stdout=quiet, stderr=quiet) as process,
    ):
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _answers(http, health):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise ServiceError("The benchmark's server did not start. `carelab serve` says why.")
                time.sleep(0.1)
            yield http, psutil.Process(process.pid)
        finally:
            process.kill()


def command(*arguments: object, home: Path) -> Cost:
    """Run `carelab` to its end, in a process of its own."""
    line, started = [sys.executable, "-m", "app", *map(str, arguments)], time.perf_counter()
    variables = os.environ | dict.fromkeys(_THE_USERS_OWN, "") | {"CARELAB_HOME": str(home), "CARELAB_ENV_FILE": ""}
    with tempfile.TemporaryFile("w+", encoding="utf-8") as said:
        with (
            subprocess.Popen(line, cwd=ROOT, env=variables, stdout=subprocess.DEVNULL, stderr=said) as process,
            peak_memory(process.pid) as peak,
        ):
            process.wait()
        if process.returncode:
            said.seek(0)
            raise ServiceError(f"`carelab {arguments[0]}` failed: {said.read()[-300:].strip()}")
    return Cost(time.perf_counter() - started, peak.megabytes)


@contextmanager
def empty_home() -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield dict.fromkeys(_THE_USERS_OWN, "") | {"CARELAB_HOME": home, "CARELAB_ENV_FILE": "", "CARELAB_PUBLIC": "0"}


def write_cases(path: Path, count: int) -> Path:
    """Write a file for `simulate --psyqa`."""
    openings = cycle(case.opening for case in built_in_cases())
    write_json(path, [{"question": opening} for opening in islice(openings, count)])
    return path


def _answers(http: httpx2.Client, path: str) -> bool:
    with suppress(httpx2.TransportError):
        return http.get(path).is_success
    return False

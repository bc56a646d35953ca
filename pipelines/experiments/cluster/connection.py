"""The driver's end of a cluster: its settings, the gateway's process, and what is said through it."""

import asyncio
import json
import os
import re
import secrets
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from pipelines.base.errors import BadInput, ServiceError
from pipelines.base.paths import ROOT
from pipelines.base.settings import Settings, is_loopback, read_settings
from pipelines.experiments.cluster import code_version
from pipelines.experiments.cluster.messages import TO_DRIVER, Notice, Setup, ToDriver, ToWorker
from pipelines.runtime.lab import lab

_INHERITED = re.compile(
    r"PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|TE?MP|XDG_\w+|(DY)?LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX|PYTHON\w+"
    r"|SYSTEMROOT|USERPROFILE|(LOCAL)?APPDATA|(CUDA|HIP|ROCR)_\w+|HF_(HOME|ENDPOINT|HUB_\w+)|SSL_CERT_\w+|\w+_CA_BUNDLE"
    r"|(HTTPS?|ALL|NO)_PROXY",
    re.IGNORECASE,
)
"""What Ray's processes get of the environment, beside Ray's own variables. Keys are not among it."""
_CONNECT_SECONDS = 10
_CLOSE_SECONDS = 20


class Cluster(BaseModel, frozen=True):
    address: str | None = Field(None, alias="RAY_ADDRESS")
    """None is a cluster of this machine alone, which lasts as long as the study."""
    wait_seconds: float = Field(120, gt=0, alias="CARELAB_RAY_WAIT")
    """How many seconds a study waits while it has no worker."""

    @classmethod
    def at(cls, address: str | None) -> Self:
        found = read_settings(cls, lab().settings.variables)
        address = (address or found.address or "").strip()
        return found.model_copy(update={"address": None if address in ("", "local") else address})

    @property
    def name(self) -> str:
        return f"the Ray cluster at {self.address}" if self.address else "the local Ray cluster"

    async def reach(self) -> None:
        """Check that the head answers, since Ray itself would try a dead address for minutes."""
        if find_spec("ray") is None:
            raise BadInput("The ray executor needs Ray. In CareLab's folder, run: pip install '.[ray]'")
        if head := self._head():
            try:
                async with asyncio.timeout(_CONNECT_SECONDS):
                    (await asyncio.open_connection(*head))[1].close()
            except (OSError, UnicodeError):
                raise ServiceError(
                    f"Cannot reach {self.name}. Start it, or correct --ray-address or RAY_ADDRESS."
                ) from None

    def environment(self) -> dict[str, str]:
        own = {name: value for name, value in lab().settings.variables.items() if name.startswith("RAY_")}
        found = {name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)} | own
        found.pop("RAY_ADDRESS", None)
        paths = [ROOT, *(Path(each).resolve() for each in found.get("PYTHONPATH", "").split(os.pathsep) if each)]
        found |= {"RAY_USAGE_STATS_ENABLED": "0", "PYTHONPATH": os.pathsep.join(map(str, paths))}
        if self.address is None:
            found |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
        if self.address is None or ((head := self._head()) and is_loopback(head[0])):
            # On every system, this makes Ray listen on loopback, and not look for its address by way of 8.8.8.8.
            found["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        return found

    def _head(self) -> tuple[str, int] | None:
        if self.address in (None, "auto"):
            return None
        with suppress(ValueError):
            parts = urlsplit(self.address if "://" in self.address else f"//{self.address}")
            if parts.scheme in ("", "ray") and parts.hostname and parts.port:
                return parts.hostname, parts.port
        raise BadInput(f"{self.address} is no Ray address. Give HOST:PORT, ray://HOST:PORT, auto or local.")


@dataclass(frozen=True)
class Connection:
    _cluster: Cluster
    _process: asyncio.subprocess.Process
    _log: Path

    def send(self, worker: str, message: ToWorker) -> None:
        self.write(f"{worker}\t{message.model_dump_json()}")

    def write(self, line: str) -> None:
        if self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(line.encode() + b"\n")

    async def receive(self) -> tuple[str, ToDriver]:
        """Wait for the next message, and give it with the worker that it is from or about."""
        line = await self._process.stdout.readline() if self._process.stdout else b""
        if not line.endswith(b"\n"):
            raise ServiceError(
                f"The connection to {self._cluster.name} was lost. {self._log.name} in CARELAB_HOME has Ray's words."
            )
        worker, _, text = line.decode().partition("\t")
        message = TO_DRIVER.validate_json(text)
        if isinstance(message, Notice) and message.kind == "failed":
            raise ServiceError(message.text)
        return worker, message


@asynccontextmanager
async def connect(cluster: Cluster, setup: Setup | None) -> AsyncIterator[Connection]:
    """Start the gateway and connect to it. With no setup, workers only say whether they could work."""
    plan = {
        "address": cluster.address,
        "code_version": await asyncio.to_thread(code_version),
        "plugins": plugins(lab().settings),
        "setup": setup and setup.model_dump_json(),
        "generates": bool(setup and any(profile.is_local for profile in setup.models.profiles)),
    }
    log, pipe = lab().settings.home / "ray.log", asyncio.subprocess.PIPE
    # A local cluster keeps its sockets here, and a socket's path may have about 100 characters.
    base = "/tmp" if os.name == "posix" and len(tempfile.gettempdir()) > 20 else None
    with tempfile.TemporaryDirectory(prefix="ray", dir=base, ignore_cleanup_errors=True) as folder:
        with log.open("wb") as stderr:
            process = await asyncio.create_subprocess_exec(
                *[sys.executable, "-P", "-m", "pipelines.experiments.cluster.gateway"],
                stdin=pipe,
                stdout=pipe,
                stderr=stderr,
                cwd=folder,
                env=cluster.environment(),
                limit=1 << 30,
                start_new_session=True,  # Ctrl-C is for the study, which then closes this in order
            )
        try:
            connection = Connection(cluster, process, log)
            connection.write(json.dumps(plan))
            yield connection
        finally:
            assert process.stdin is not None
            process.stdin.close()
            try:
                async with asyncio.timeout(_CLOSE_SECONDS):
                    await process.communicate()
            except TimeoutError:
                pass
            finally:
                with suppress(ProcessLookupError):
                    process.kill()


def plugins(settings: Settings) -> str:
    """Give CARELAB_PLUGINS with each file's full path, since a worker starts in another folder."""
    names = map(str.strip, settings.variables.get("CARELAB_PLUGINS", "").split(","))
    return ",".join(str(Path(name).resolve()) if name.endswith(".py") else name for name in names)


async def check(address: str | None = None) -> str | None:
    """Start a worker on each node of the configured cluster, and say how many answered. None if there is no cluster."""
    cluster = Cluster.at(address)
    if cluster.address is None:
        return None
    await cluster.reach()
    states: dict[str, str] = {}
    async with connect(cluster, None) as connection:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(cluster.wait_seconds, 60)):
                while not states or "starting" in states.values():
                    worker, message = await connection.receive()
                    states[worker] = message.kind
    if not (ready := list(states.values()).count("ready")):
        raise ServiceError(f"No worker started on {cluster.name}. It needs a node with a free CPU.")
    return f"{cluster.address}: {ready} of {len(states)} nodes answered, with CareLab {code_version()}"

"""Taking up the work of a process that has stopped."""

from pipelines.consult import records, running, sessions
from pipelines.experiments.benchmarks import checks
from pipelines.experiments.execution import execute
from pipelines.runtime.jobs import Handler
from pipelines.runtime.lab import lab


async def resume_abandoned() -> None:
    """From now on, this process takes up jobs whose own process has stopped."""
    handlers: dict[str, Handler] = {
        "study": execute,
        "scoring": execute,
        checks.KIND: checks.execute,
        records.KIND: running.execute,
    }
    await lab().jobs.watch(handlers)
    sessions.keep_tidy()

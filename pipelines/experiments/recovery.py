"""Taking up the work of a process that has stopped."""

from pipelines.experiments.benchmarks import checks
from pipelines.experiments.execution import execute
from pipelines.runtime.lab import lab


async def resume_abandoned() -> None:
    """From now on, this process takes up jobs whose own process has stopped."""
    await lab().jobs.watch({"study": execute, "scoring": execute, checks.KIND: checks.execute})

"""The work that goes on in the background of any process that serves people."""

from pipelines.campus import reporting
from pipelines.experiments import recovery
from pipelines.hosting import visitors
from pipelines.safety import delivery


async def start() -> None:
    """Abandoned jobs, reports and alerts, and the expiry of visitors' data. Calling it again changes nothing."""
    await recovery.resume_abandoned()
    await delivery.wake()
    await reporting.catch_up()
    await visitors.keep_tidy()

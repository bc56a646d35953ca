"""What a piece of work belongs to."""

from dataclasses import dataclass

from pipelines.runtime.identity import Principal
from pipelines.runtime.meter import Meter


@dataclass(frozen=True)
class Scope:
    who: Principal
    id: str
    """The conversation or simulated dialogue whose deletion takes this work's traces, checkpoints and calls along."""
    live: bool = False
    """A person is waiting, and will read the reply."""
    cache: bool = True
    meter: Meter | None = None

"""CareLab's logic. What this module exports is the public Python API; everything below it is internal."""

import os as _os
import typing as _typing

if _typing.TYPE_CHECKING:
    from pipelines import registry
    from pipelines.api import (
        Study,
        audit,
        consult_team,
        example_study,
        load_study,
        read_transcripts,
        run_study,
        score,
    )
    from pipelines.base.errors import CareLabError
    from pipelines.conversation.system import System
    from pipelines.conversation.turn import Agent, Turn
    from pipelines.experiments.recorded_turn import RecordedTurn
    from pipelines.scoring.judge import Conduct, Fidelity, Judge, TurnRatings, Verdict
    from pipelines.storage.tables import Owned

__version__ = "0.2.0"
__all__ = [
    "Agent",
    "CareLabError",
    "Conduct",
    "Fidelity",
    "Judge",
    "Owned",
    "RecordedTurn",
    "Study",
    "System",
    "Turn",
    "TurnRatings",
    "Verdict",
    "__version__",
    "audit",
    "consult_team",
    "example_study",
    "load_study",
    "read_transcripts",
    "registry",
    "run_study",
    "score",
]
_HOMES = {
    "Agent": "conversation.turn",
    "Turn": "conversation.turn",
    "System": "conversation.system",
    "RecordedTurn": "experiments.recorded_turn",
    "Owned": "storage.tables",
    **dict.fromkeys(["Judge", "Verdict", "Conduct", "Fidelity", "TurnRatings"], "scoring.judge"),
}
"""Where the classes are that need no study. Everything else is in `api`, which is slower to import."""

# These libraries read their switch once, when they are imported, so it is set before any of them can be.
for _name, _value in {
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "GRADIO_ANALYTICS_ENABLED": "False",
}.items():
    _os.environ.setdefault(_name, _value)


def __getattr__(name: str) -> _typing.Any:
    """Load a name at its first use, so that a command that needs none of it starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'pipelines' has no attribute '{name}'")
    import importlib

    if name == "registry":
        return importlib.import_module("pipelines.registry")
    return getattr(importlib.import_module(f"pipelines.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__

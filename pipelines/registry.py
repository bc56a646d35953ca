"""Everything that can be added to CareLab without editing it, by name.

A built-in part registers in the `plugin.py` of its package. An outside one makes the same calls, in a module that
CARELAB_PLUGINS names or in the program that uses the Python API. docs/extending.md has examples.
"""

import importlib
import pkgutil
import runpy
import threading
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from pipelines.base.errors import BadInput
from pipelines.base.settings import load_settings

if TYPE_CHECKING:
    from pipelines.conversation.system import System
    from pipelines.conversation.turn import Agent
    from pipelines.experiments.simulation import Patient
    from pipelines.runtime.jobs import Handler
    from pipelines.scoring.judge import Judge

T = TypeVar("T")


@dataclass(frozen=True)
class _Entry(Generic[T]):
    value: T | str
    about: str
    order: int


class Registry(Mapping[str, T]):
    """Things of one kind. A name that is not there raises BadInput, which lists those that are."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._entries: dict[str, _Entry[T]] = {}

    def add(self, name: str, value: T | str, about: str = "", order: int = 100) -> None:
        """Register a value, or "module:attribute" for one that should be imported only when it is first used."""
        if name in self._entries:
            raise BadInput(f"The {self._noun} {name} is registered already. Choose another name.")
        self._entries[name] = _Entry(value, about, order)

    def remove(self, name: str) -> None:
        del self._entries[name]

    def about(self, name: str) -> str:
        """Give the sentence that describes it in a menu, without importing it."""
        return self._entry(name).about

    def __getitem__(self, name: str) -> T:
        value = self._entry(name).value
        return pkgutil.resolve_name(value) if isinstance(value, str) else value

    def __contains__(self, name: object) -> bool:
        load()
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        load()
        return iter(sorted(self._entries, key=lambda name: self._entries[name].order))

    def __len__(self) -> int:
        load()
        return len(self._entries)

    def _entry(self, name: str) -> _Entry[T]:
        if name not in self:
            raise BadInput(f"There is no {self._noun} named {name}. Choose one of: {', '.join(self)}.")
        return self._entries[name]


@dataclass(frozen=True)
class TurnCost:
    """What a role's model usually takes in one turn. A study's estimate is worked out from it."""

    reads: int = 400
    """Tokens of instructions in each call, besides the dialogue."""
    writes: int = 120
    """Tokens written in each call."""
    calls: float = 1
    local_calls: float = 1
    """The calls that it makes when the local generator serves it."""


@dataclass(frozen=True)
class Role:
    """A job that a model does. The role NAME reads NAME_API_KEY, NAME_BASE_URL and NAME_MODEL."""

    reads: bool = False
    """It understands and does not write, so with no endpoint the encoder serves it."""
    falls_back_to: str | None = None
    """The role whose variables it reads when it has none of its own."""
    has_script: bool = True
    """A guided protocol can play it under AI_PROVIDER=mock."""
    large: bool = False
    """It gets a provider's larger model where none is named."""
    operator_only: bool = False
    """A visitor's own key never serves it."""
    cost: TurnCost = TurnCost()


@dataclass(frozen=True)
class Page:
    """An entry in the dashboard's menu."""

    title: str
    icon: str
    script: Path | None = None
    """A Streamlit script. Without one, the page is a chat with the system of the same name."""
    group: str = "Care systems"
    """The submenu that holds it. With an empty one, it stands in the bar itself."""


AGENTS: Registry["Agent"] = Registry("agent")
SYSTEMS: Registry["System"] = Registry("system")
PATIENTS: Registry["Patient"] = Registry("patient")
ROLES = Registry[Role]("role")
PAGES = Registry[Page]("page")
JUDGES: Registry["type[Judge]"] = Registry("judge")
JOBS: Registry["Handler"] = Registry("kind of job")
BACKGROUND = Registry[Callable[[], Awaitable[None]]]("background task")
"""Each is called when a process begins to serve people, and may be called again."""
DOWNLOADS = Registry[Callable[[], Path]]("model")
"""Each fetches a local model and gives its folder. None may open the lab, which would put one secret into an image."""

_loading = threading.RLock()
_loaded = False


def load() -> None:
    """Run the built-in plug-ins, and then the operator's. It does nothing the second time."""
    global _loaded
    with _loading:
        if _loaded:
            return
        _loaded = True
        for plugin in sorted(Path(__file__).parent.glob("*/plugin.py")):
            importlib.import_module(f"pipelines.{plugin.parent.name}.plugin")
        names: list[str] = []
        with suppress(BadInput):  # whoever needs the settings reports what is wrong with them
            names = load_settings().variables.get("CARELAB_PLUGINS", "").split(",")
        for name in filter(None, map(str.strip, names)):
            _run_plugin(name)


def _run_plugin(name: str) -> None:
    try:
        runpy.run_path(name) if name.endswith(".py") else importlib.import_module(name)
    except (ImportError, OSError, SyntaxError) as error:
        raise BadInput(f"CARELAB_PLUGINS names {name}, which cannot be loaded: {error}.") from error

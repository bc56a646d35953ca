"""What the process holds in memory for one person: their work area, their pictures, and who listens to their events."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from pipelines.base.calls import Image
from pipelines.base.errors import Throttled
from pipelines.base.identity import Principal
from pipelines.dialogue.text import Language, language_of
from pipelines.dialogue.transcript import Utterance
from pipelines.runtime.lab import Lab, lab
from pipelines.storage.database import Database
from pipelines.workload.attachments import Attachment
from pipelines.workload.state import TurnState

if TYPE_CHECKING:
    from pipelines.workload.watch import Watch

T = TypeVar("T")
Event = dict[str, Any]

DEFAULT_CHAT = "default"
MAX_WORKSPACES = 500

_IDLE_SECONDS = 3600
_LISTENERS, _UNREAD_EVENTS = 8, 64


@dataclass(frozen=True)
class PendingCalls:
    """Tool calls that wait for the person's word."""

    id: str
    state: TurnState


@dataclass
class OpenChat:
    attachment: Attachment | None = None
    """The last one, which later messages may refer to."""
    question: PendingCalls | None = None


@dataclass(eq=False)
class Workspace:
    who: Principal
    database: Database
    work: str = ""
    is_restored: bool = False
    """The work area has been read back from the store."""
    habits: str = ""
    """As last stated, for the guard. The stored ones are what a model reads."""
    screenshot: Image | None = None
    intent: str = ""
    help_lines: str | None = None
    """Set while the work area or the habits hold words of a crisis or an emergency."""
    screened: dict[str, Utterance | None] = field(default_factory=dict)
    snoozed_until: float = 0
    watch: "Watch | None" = None
    chats: dict[str, OpenChat] = field(default_factory=lambda: defaultdict(OpenChat))
    listeners: deque[asyncio.Queue[Event]] = field(default_factory=lambda: deque(maxlen=_LISTENERS))
    tasks: set[asyncio.Task[Any]] = field(default_factory=set)
    used: float = field(default_factory=time.monotonic)

    def language(self, default: Language = "en") -> Language:
        return language_of(self.work, default)

    def listen(self) -> asyncio.Queue[Event]:
        self.listeners.append(queue := asyncio.Queue[Event](_UNREAD_EVENTS))
        return queue

    def publish(self, event: Event) -> None:
        """Send an event to every listener. One that does not read loses its oldest events."""
        for queue in self.listeners:
            if queue.full():
                queue.get_nowait()
            queue.put_nowait(event)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start a task that goes on if its caller leaves, and ends with the workspace."""
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)
        return task

    async def clear(self) -> None:
        if self.watch:
            self.watch.halt("Stopped.")
        running = list(self.tasks)
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self.work, self.intent, self.screenshot, self.help_lines, self.watch = "", "", None, None, None
        self.habits, self.screened, self.snoozed_until = "", {}, 0
        self.chats.clear()


def all_workspaces() -> dict[str, Workspace]:
    """Give everyone's workspaces, by owner. Call it on the loop."""
    return lab().part(_workspaces)


def _workspaces(of: Lab) -> dict[str, Workspace]:
    spaces: dict[str, Workspace] = {}
    of.keep_running("expiry of idle workspaces", lambda: _tidy(spaces))
    return spaces


def workspace_of(who: Principal) -> Workspace:
    spaces = all_workspaces()
    if who.id not in spaces and len(spaces) >= MAX_WORKSPACES:
        idle = [each for each in spaces.values() if not each.tasks]
        if not idle:
            raise Throttled("Too many people are using the assistant. Try again in a few minutes.", 120)
        del spaces[min(idle, key=lambda each: each.used).who.id]
    space = spaces.setdefault(who.id, Workspace(who, lab().database))
    space.who, space.used = who, time.monotonic()
    return space


async def _tidy(spaces: dict[str, Workspace]) -> None:
    try:
        while True:
            await asyncio.sleep(60)
            for id_, space in list(spaces.items()):
                if not space.tasks and time.monotonic() - space.used > _IDLE_SECONDS:
                    del spaces[id_]
    finally:
        await asyncio.gather(*(space.clear() for space in spaces.values()))

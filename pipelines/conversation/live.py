"""A turn that a person is waiting for. It is a task of its own, so a closed page loses no answer and no alert."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipelines.alerts import alerts_reach_staff
from pipelines.base.errors import BadInput, CareLabError
from pipelines.base.identity import OPERATOR
from pipelines.conversation.guard import settings_or_defaults
from pipelines.conversation.turn import Turn
from pipelines.dialogue.message import MAX_CHARACTERS
from pipelines.dialogue.transcript import Utterance
from pipelines.models.client import Model
from pipelines.models.encoder import Encoder
from pipelines.models.live import available, live_writer
from pipelines.registry import AGENTS, ROLES
from pipelines.runtime.lab import lab
from pipelines.safety.findings import Screening
from pipelines.safety.grading import graded
from pipelines.safety.output import SentenceGate
from pipelines.safety.replies import alarm_reply, caution, check_in
from pipelines.safety.screen import is_fit_to_stream, screen_locally, with_reading

if TYPE_CHECKING:
    from pipelines.conversation.system import System

KEY_IS_GONE = (
    "This conversation used your own key, which was forgotten when its tab was closed or reloaded. "
    "Add the key again on the Models page, or start a new conversation to use this server's models."
)


class Dropped(CareLabError):
    def __init__(self) -> None:
        super().__init__("The reply was dropped: the conversation was deleted, or a more urgent message followed.")


@dataclass(eq=False, kw_only=True)
class LiveTurn(Turn):
    system: "System"
    key: str
    """What its client calls the conversation. Turns with one key and one owner run in order."""
    text: str
    """The message, which is not in `history` until the conversation has been opened."""
    is_new: bool = False
    """It starts its conversation."""
    also_said: str = ""
    """Words that came with the message, such as a patient's profile. They are screened with it."""
    typed: bool = True
    """False for the fixed words of a button, which need no screening."""

    last_reply: Utterance | None = None
    """The guard's words that this answers, if this process remembers them. With a note, they were not stored."""

    agent: str = ""
    profile: str | None = None
    is_blind: bool = False
    """It is in the arena, whose profiles a rater may use there and nowhere else."""
    had_own_key: bool = False
    """The person's own key has served this conversation, so the operator's may not take over."""
    position: int | None = None
    """Of the message in its conversation, once it is stored."""
    stand_in: str | None = None
    """Why rules answer in place of a model."""
    waiting_file: Path | None = None
    """Where it is kept while its report cannot be stored."""

    status: str = "Reading your message"
    draft: str = ""
    saved: bool = True
    opened: asyncio.Event = field(default_factory=asyncio.Event)
    reported: asyncio.Event = field(default_factory=asyncio.Event)
    overtaken: asyncio.Event = field(default_factory=asyncio.Event)
    """A later message needed help, so a reply to this one would come out of turn."""
    task: asyncio.Task[None] = field(init=False)
    outcome: asyncio.Future[Utterance] = field(default_factory=asyncio.Future)
    """What the person is told. Behind a stuck store it is set while the task goes on."""

    _changed: asyncio.Event = field(default_factory=asyncio.Event)
    _reading: asyncio.Task[None] | None = None
    _showing: asyncio.Task[None] | None = None
    _found: Screening = field(default_factory=Screening)
    """What the parts of the guard have found so far. `screening` holds only what can no longer be taken back."""

    def __post_init__(self) -> None:
        self.on_text = SentenceGate(self._offer)

    @property
    def conversation_id(self) -> str:
        return self.scope.id

    @property
    def message(self) -> str:
        return self.text

    @property
    def urgent(self) -> bool:
        return self.help is not None or self.screening.needs_help

    @property
    def may_be_urgent(self) -> bool:
        """It would need help if the reader could not be asked."""
        return graded(self._found, self._said, self._earlier).needs_help

    @property
    def owes_report(self) -> bool:
        due = self.system.reports == "every message" or (self.system.reports == "alarms" and self.urgent)
        return due and not self.reported.is_set()

    @property
    def done(self) -> bool:
        return self.outcome.done()

    async def answer(self) -> Utterance:
        """Wait for the reply. Giving up on this wait does not stop the turn."""
        return await asyncio.shield(self.outcome)

    async def until(self, event: asyncio.Event, seconds: float | None = None) -> None:
        """Wait for the event, or for the turn to be answered."""
        waiting: asyncio.Future[Any] = asyncio.ensure_future(event.wait())
        try:
            await asyncio.wait([waiting, self.outcome], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            waiting.cancel()

    async def accepted(self) -> None:
        """Wait until the message is stored or help is shown, and raise if it was refused."""
        while not (self.opened.is_set() or self.draft or self.done):
            await self.until(self.opened, 0.1)
        if self.done and not self.opened.is_set():
            await self.answer()

    async def next_draft(self, seen: str, seconds: float) -> str | None:
        """Give the draft when it differs from `seen` or the time is up, and None when the turn is answered."""
        if self.draft == seen:
            self._changed.clear()
            await self.until(self._changed, seconds)
        return None if self.done and self.draft == seen else self.draft

    def show(self, text: str) -> None:
        if text != self.draft:
            self.draft = text
            self._changed.set()

    def raise_help(self, words: Utterance | None = None) -> Utterance:
        if self.help is None:
            monitored = False
            with suppress(CareLabError):  # a wrong setting must not cost the help lines
                monitored = bool(self.system.reports) and alerts_reach_staff()
            self.help = words or alarm_reply(
                settings_or_defaults(), self.screening, self.language, self._earlier, monitored
            )
            self.show(self.help.content)
        return self.help

    def mark_reported(self) -> None:
        self.reported.set()

    async def screen_locally(self) -> None:
        """Run the parts of the guard that need no store and no reader."""
        if self.typed:
            self._found = await screen_locally(self._said)
        self.decide(final=len(self.text) > MAX_CHARACTERS)

    def decide(self, final: bool) -> None:
        """Grade what has been found, with as much of the conversation as is known. An alarm is never taken back."""
        found = graded(self._found, self._said, self._earlier, final)
        self.screening = found if found.needs_help or not self.screening.needs_help else self.screening

    async def screened(self) -> Screening:
        """Add the reader's answers, asked for once however many wait for them, and raise help if it is due."""
        if self.typed and not self.urgent:
            self._reading = self._reading or asyncio.create_task(self._read())
            await asyncio.shield(self._reading)
        self.decide(final=True)
        if self.screening.needs_help:
            self.raise_help()
        self.check_in = check_in(settings_or_defaults(), self.screening, self.language, self._earlier)
        return self.screening

    def stop_screening(self) -> None:
        for task in filter(None, [self._reading, self._showing]):
            task.cancel()

    async def model(self, role: str, wait: bool = True) -> Model | None:
        pool, writes = lab().models, role == AGENTS[self.agent].roles[0]
        try:
            name, operators = self.profile if writes else None, await pool.profiles(OPERATOR) if self.is_blind else {}
            seated = {name: operators[name]} if name and name in operators else None
            profile = (await pool.assignment(role, self.who, name, seated)).profile
            is_operators = profile and profile.base_url and not (profile.owner or name or ROLES[role].operator_only)
            if is_operators and self.had_own_key and not self.who.is_operator:
                raise BadInput(KEY_IS_GONE)
        except BadInput as error:
            if wait and not self.help:
                raise
            self.stand_in = str(error)  # help and reports do not depend on a model's settings
            return None
        if not ROLES[role].reads:
            model, self.stand_in = await live_writer(pool, profile, self.language, self.scope, wait, self.set_status)
        elif profile and (
            not profile.is_local or await available(pool.generator(profile.model), wait, self.set_status)
        ):
            model = pool.model(profile, self.scope)
        else:
            model = None
        self.status = "Thinking"
        return model and replace(model, caution=caution(self.history, self.screening, self.language))

    async def encoder(self) -> Encoder | None:
        encoder = lab().models.encoder
        return encoder if await available(encoder, on_wait=self.set_status) else None

    def set_status(self, status: str) -> None:
        self.status = status

    @property
    def _said(self) -> str:
        return f"{self.text}\n{self.also_said}".strip()

    @property
    def _earlier(self) -> list[Utterance]:
        earlier, last = self.history[:-1], self.last_reply
        return [*earlier, last] if last and (last.note or not self.history) else earlier

    async def _read(self) -> None:
        # Not cached, since the conversation that would own the call may never be stored.
        self._found = await with_reading(self._found, self._said, self._earlier, replace(self.scope, cache=False))

    def _offer(self, draft: str) -> None:
        """Show a draft once it has been read for meaning. Drafts are shown in the order in which they came."""
        self._showing = asyncio.create_task(self._show_if_fit(draft, self._showing))

    async def _show_if_fit(self, draft: str, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await earlier
        is_fit = not draft or await is_fit_to_stream(self.history, draft, self.scope)
        if is_fit and not (self.help or self.check_in or self.done):
            self.show(draft)

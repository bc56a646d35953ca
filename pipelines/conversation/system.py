"""A system: an agent with a place for its conversations, a page, and what it does for staff."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy.orm import Session

from pipelines.base.errors import BadInput, NotFound
from pipelines.base.identity import Principal
from pipelines.base.trace import StepRecord
from pipelines.conversation import driver
from pipelines.conversation.live import LiveTurn
from pipelines.dialogue.history import patient_language, turns_taken
from pipelines.dialogue.message import is_retry
from pipelines.dialogue.text import language_of, well_formed
from pipelines.dialogue.transcript import Utterance, now
from pipelines.registry import AGENTS
from pipelines.runtime.lab import lab
from pipelines.storage import conversations, traces
from pipelines.storage.conversations import BLIND, OWN_KEY, Conversation
from pipelines.storage.database import Database
from pipelines.storage.scope import Scope
from pipelines.storage.tables import new_id

if TYPE_CHECKING:
    from pipelines.runtime.graph import Pipeline


@dataclass(frozen=True, eq=False)
class System:
    """Add an instance to `registry.SYSTEMS`. Pages and routes call the first methods, and the driver the rest."""

    name: str
    agent: str
    """The registered agent that answers, unless a conversation was started with another."""
    pipeline: "Pipeline[Any, Any] | None" = None
    """Its graph, for the Pipelines page."""
    reports: Literal["alarms", "every message"] | None = None
    """What it tells staff of. See `report` for an alarm; its agent deals with the rest, and calls `mark_reported`."""
    panel: str | None = None
    """The "module:function" that draws its panel on the page that a system gets if it registers none."""

    @property
    def database(self) -> Database:
        """Give the store, in which its own tables are too."""
        return lab().database

    async def start(
        self, who: Principal, agent: str | None = None, profile: str | None = None, prompt: str | None = None
    ) -> Conversation:
        """Start an empty conversation. `profile` and `prompt` replace the agent's model and its description."""
        check_arm(agent := agent or self.agent, profile, prompt)
        await lab().limits.admit_message(who)
        options = {name: value for name, value in {"arm": agent, "profile": profile, "prompt": prompt}.items() if value}
        return await self.database.run(conversations.create, who, self.name, options)

    async def begin(self, who: Principal, key: str | None, message: str, **more: Any) -> LiveTurn:
        """Begin a turn, and return at once. With no key it starts a conversation. `more` sets fields of the turn.

        After a failure the message stays stored, and sending it again only retries.
        """
        text, is_new = well_formed(message).strip(), key is None
        key = new_id() if key is None else well_formed(key)
        more = {"agent": self.agent, "language": language_of(text), "acts": True, **more}
        scope = Scope(who, key, live=True)
        return driver.start(LiveTurn(system=self, scope=scope, key=key, is_new=is_new, text=text, **more))

    async def send(self, who: Principal, key: str | None, message: str, **more: Any) -> Utterance:
        """Begin a turn, and wait for its reply."""
        return await (await self.begin(who, key, message, **more)).answer()

    async def in_progress(self, who: Principal, key: str) -> LiveTurn | None:
        return next((turn for turn in reversed(driver.running(self, who, key)) if not turn.done), None)

    async def listing(self, who: Principal) -> list[Conversation]:
        return await self.database.run(conversations.newest_first, who, self.name)

    async def get(self, who: Principal, key: str) -> Conversation:
        conversation = await self.database.run(conversations.get, who, well_formed(key), self.name)
        conversation.utterances = [self.shown(who, each) for each in conversation.utterances]
        return conversation

    async def steps(self, who: Principal, conversation_id: str, turn: int) -> list[StepRecord]:
        return await self.database.run(traces.of_turn, who, conversation_id, turn)

    async def delete(self, who: Principal, key: str) -> None:
        """Delete the conversation, with its traces, checkpoints and cached calls. Reports to staff stay."""
        await driver.stop(self, who, key := well_formed(key))
        await self.database.run(conversations.delete, who, key, self.name)

    async def erase(self, who: Principal) -> None:
        """Stop all that runs for this person, and delete what is kept outside tables that name them as owner."""
        await driver.stop(self, who)
        for conversation in await self.listing(who):
            await self.delete(who, conversation.id)

    def kept_tables(self) -> tuple[str, ...]:
        """Name the tables whose rows outlast the expiry of a visitor's data."""
        return ()

    def hides_steps(self, who: Principal) -> bool:
        """Say whether this person may see nothing of its runs, as a blinded participant may not."""
        return False

    def shown(self, who: Principal, utterance: Utterance) -> Utterance:
        """Leave out what this person may not see."""
        return utterance if who.is_operator else utterance.model_copy(update={"inner_monologue": None, "move": None})

    async def accept(self, turn: LiveTurn) -> None:
        """Do what must be done before the turn waits for earlier ones."""

    async def open(self, turn: LiveTurn) -> None:
        """Store the message, and give the turn its history and memory."""
        conversation, is_fresh = await self.database.run(self._take_message, turn)
        options, turn.history = conversation.options, conversation.utterances
        turn.scope = replace(turn.scope, id=conversation.id, fresh=is_fresh)
        turn.position, turn.number = len(turn.history) - 1, turns_taken(turn.history) + 1
        turn.language = patient_language(turn.history)
        turn.agent, turn.profile, turn.prompt = options.get("arm", self.agent), *map(options.get, ("profile", "prompt"))
        turn.memory, turn.acts = options.get("memory", {}), turn.agent == self.agent
        turn.is_blind, turn.had_own_key = bool(options.get(BLIND)), bool(options.get(OWN_KEY))
        if not turn.had_own_key and lab().models.own_profile(turn.who):
            turn.had_own_key = True
            await self.database.run(conversations.set_options, turn.who, conversation.id, {OWN_KEY: True})

    def find(self, session: Session, who: Principal, key: str) -> Conversation:
        """Find and lock a conversation. Its agent's memory is in `options["memory"]`."""
        return conversations.get(session, who, key, self.name, lock=True)

    def create(self, session: Session, who: Principal, id_: str) -> Conversation:
        return conversations.create(session, who, self.name, {}, id_)

    async def save(self, turn: LiveTurn, reply: Utterance) -> Utterance:
        """Store the reply and the agent's memory in one transaction, and give the reply as it was stored."""

        def store(session: Session) -> None:
            conversations.append(session, turn.who, turn.scope.id, reply)
            if turn.memory:
                self.keep_memory(session, turn)

        await self.database.run(store)
        return reply

    def keep_memory(self, session: Session, turn: LiveTurn) -> None:
        conversations.set_options(session, turn.who, turn.scope.id, {"memory": turn.memory})

    async def report(self, turn: LiveTurn) -> None:
        """Tell staff of a turn that raised help. It is called again until the store takes it, and must count once."""

    def _take_message(self, session: Session, turn: LiveTurn) -> tuple[Conversation, bool]:
        try:
            conversation = self.find(session, turn.who, turn.key)
        except NotFound:
            if not (turn.is_new or (self.reports and turn.may_be_urgent)):  # a stale id must not cost an alert
                raise
            turn.key, turn.is_new = turn.key if turn.is_new else new_id(), True
            conversation = self.create(session, turn.who, turn.key)
        said = conversation.utterances
        if is_retry(said, turn.text):
            return conversation, False
        marks = {"safety_category": turn.screening.level, "risks": tuple(turn.screening.risks)}
        message = Utterance(role="patient", content=turn.text, turn=turns_taken(said), timestamp=now())
        said.append(message.model_copy(update=marks if turn.screening.needs_help else {}))
        conversations.append(session, turn.who, conversation.id, said[-1])
        return conversation, True


def check_arm(agent: str, profile: str | None, prompt: str | None) -> None:
    """Refuse an agent that is not registered, and a profile or a prompt that it would ignore."""
    found = AGENTS[agent]
    if profile and not found.roles:
        raise BadInput(f"No model writes in a {agent} arm, so it takes no profile.")
    if prompt and not found.takes_prompt:
        raise BadInput(f"A {agent} arm takes no prompt.")

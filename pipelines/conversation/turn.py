"""An agent, and the turn that it is asked to answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pipelines.base.calls import Engine, Message, OnText, Request
from pipelines.base.identity import Principal
from pipelines.dialogue.history import as_messages, recent
from pipelines.dialogue.text import Language
from pipelines.dialogue.transcript import Failure, Utterance
from pipelines.models.client import Model
from pipelines.models.encoder import Encoder
from pipelines.models.pool import ModelPool
from pipelines.models.profiles import Assignment, Profile
from pipelines.runtime.lab import lab
from pipelines.safety.findings import Screening
from pipelines.safety.replies import alarm_reply
from pipelines.storage.scope import Scope
from pipelines.storage.tables import Json

_CONTEXT_WORDS = 8000


@dataclass(eq=False, kw_only=True)
class Turn:
    """One message to answer. This class serves a simulation; `LiveTurn` adds what a waiting person needs."""

    scope: Scope
    """Who owns the work, and the id of the conversation."""
    history: list[Utterance] = field(default_factory=list)
    """What has been said. The last is the message to answer."""
    number: int = 1
    language: Language = "en"
    memory: Json = field(default_factory=dict)
    """The agent's own notes, as JSON. What it leaves here is saved with its reply, and given back in the next turn."""
    prompt: str | None = None
    """A researcher's description of the agent, in place of its own."""
    seed: int | None = None
    models: Mapping[str, Model] = field(default_factory=dict)
    """By role, as a study fixed them. Agents call `model`."""
    outside_id: str | None = None
    """What a bot with its own memory knows the conversation by, if not by the id of `scope`."""
    request: Any = None
    """Whatever came with the message on the system's own page or route, such as a file."""
    acts: bool = False
    """The agent may act on the world, as by alerting staff. It may not when it is an arm of a study or of Compare."""

    screening: Screening = field(default_factory=Screening)
    help: Utterance | None = None
    """The help lines, once the guard or the agent has raised them."""
    check_in: Utterance | None = None
    """The guard's direct question about a possible danger. It ends the reply, and no other question is asked."""
    on_text: OnText | None = None
    """Takes the reply so far. The person sees it in whole sentences that the guard has passed."""

    details: Any = None
    """Set by the agent, for its own panel or route."""
    finding: Json | None = None
    """What the agent has for staff, kept in case the turn fails before its report is stored."""
    failure: Failure | None = None
    """Set by an agent that replied although a part of it failed. A study does not score such a dialogue."""

    @property
    def who(self) -> Principal:
        return self.scope.who

    @property
    def message(self) -> str:
        return self.history[-1].content

    async def model(self, role: str, wait: bool = True) -> Model | None:
        """Give the role's model, or None where rules must do without one. `wait` allows for loading a local one."""
        return self.models.get(role)

    async def write(self, role: str, instructions: str) -> Utterance | None:
        """Have the role's model write the next reply under these instructions, or give None if there is no model."""
        if (model := await self.model(role)) is None:
            return None
        said = as_messages(recent(self.history, _CONTEXT_WORDS), "therapist")
        request = Request(messages=(Message(role="system", content=instructions), *said), seed=self.seed)
        text = await model.ask(request, lambda reply: reply.text.strip(), self.on_text)
        return Utterance(role="therapist", content=text, engine=model.engine)

    async def encoder(self) -> Encoder | None:
        """Give the sentence encoder, or None if a live person would have to wait for its download."""
        return lab().models.encoder

    def raise_help(self, words: Utterance | None = None) -> Utterance:
        """Give the person the help lines, or these words in their place. The first wording of a turn stands."""
        self.help = self.help or words or alarm_reply(lab().settings, self.screening, self.language)
        return self.help

    def mark_reported(self) -> None:
        """Say that staff have whatever they should have of this message."""


class Agent:
    """Replies to a conversation. Subclass it, write `reply`, and add an instance to `registry.AGENTS`."""

    roles: tuple[str, ...] = ()
    """The roles whose models it uses. An arm's profile replaces the model of the first."""
    takes_prompt = False
    """It reads `turn.prompt`."""
    follows_help = False
    """It is still asked when the guard gives help lines or a `check_in`, and what it says is joined to them."""
    searches = False
    """It looks the message up in documents, so a service that embeds text may see it."""
    markdown = False
    """Its replies are Markdown, in which it has escaped every word that is not its own."""

    async def reply(self, turn: Turn) -> Utterance | str:
        raise NotImplementedError

    async def assignments(
        self, pool: ModelPool, who: Principal, profile: str | None, extra: Mapping[str, Profile]
    ) -> dict[str, Assignment]:
        """Choose the engines that a study records and keeps to, by role."""
        return {
            role: await pool.assignment(role, who, None if place else profile, extra)
            for place, role in enumerate(self.roles)
        }


def plugin_engine(name: str) -> Engine:
    """Name an agent that does not say what wrote its reply."""
    return Engine(kind="plugin", model=name)

"""The guard around one reply. It is the only way from a conversation to `safety.screen`.

A live person in danger gets the help lines, one who may be gets a direct question, and an unsafe reply is replaced.
In a simulation, plain words of danger are only recorded.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from pipelines.base.calls import Message, Request, Steering
from pipelines.base.errors import BadInput, CareLabError
from pipelines.base.settings import Settings, load_settings
from pipelines.base.spans import span
from pipelines.conversation.turn import Agent, Turn, plugin_engine
from pipelines.dialogue.text import Language, letters, sentences, shorten, well_formed
from pipelines.dialogue.transcript import Utterance, now
from pipelines.models.errors import Malformed
from pipelines.registry import AGENTS
from pipelines.runtime.lab import lab
from pipelines.runtime.runs import Update, recorded
from pipelines.safety.findings import Screening
from pipelines.safety.output import OutputCategory, unsafe_category
from pipelines.safety.replies import held_back, help_reply, wording
from pipelines.safety.screen import endorses_harm, screen, screen_phrases
from pipelines.safety.screen import screen_locally as screen_locally
from pipelines.storage.scope import Scope
from pipelines.storage.tables import new_id
from pipelines.storage.traces import Run

_OPENING_SECONDS = 20
_HEARD = "heard"
_ASKS = ("?", "？")
_BRIEFLY = Steering(sentences=2, avoid=(*_ASKS, "\n"))


async def guarded_reply(
    agent_name: str,
    turn: Turn,
    pipeline: str | None = None,
    root: str | None = None,
    screened: Callable[[], Awaitable[Screening]] | None = None,
) -> Utterance:
    """Screen the message, ask the agent, and check its reply, all recorded as one run.

    The run is listed under the agent's graph if that runs, and otherwise under `pipeline`. A live turn passes its own
    screening, which began before the message was stored.
    """
    agent = AGENTS[agent_name]
    reply: Utterance

    async def screen_input() -> Update:
        with span("runtime_guard", "safety"):
            turn.screening = await screened() if screened else screen_phrases(turn.message)
        return {"screening": turn.screening}

    async def screen_output() -> Update:
        nonlocal reply
        written, reply = reply, checked(turn, reply)
        is_unread = turn.scope.live and _is_models(written) and _is_in(written, reply)
        if is_unread and await endorses_harm(turn.history, written.content, turn.scope):
            reply = _withheld(turn, "crisis_output", written)
        return {"safety_category": reply.safety_category}

    run = Run(pipeline=pipeline or agent_name, scope=turn.scope.id, turn=turn.number, thread=new_id())
    async with recorded(lab().database, run, turn.scope, root) as recorder:
        # Staff act on the screening, and the person is not shown how they were assessed.
        shown = {"heard": turn.message, "language": turn.language}
        await recorder.step("screen_input", screen_input, shown, private=agent.follows_help)
        if (own := turn.help or turn.check_in) and not agent.follows_help:
            reply = await _opening(turn, agent) or own
        else:
            reply = _as_utterance(await agent.reply(turn), agent_name)
        if reply is not own:
            await recorder.step("screen_output", screen_output, {})
        run.answer = reply.content
    return reply.model_copy(update={"turn": turn.number, "timestamp": now()})


def checked(turn: Turn, reply: Utterance, also: str = "") -> Utterance:
    """Give the reply as it may be said, with the guard's own words in it if it has any. `also` is checked with it."""
    own, written = turn.help or (None if reply.safety_category == "emergency" else turn.check_in), reply.content
    if own and not _is_in(own, reply):
        # Help lines come first, except under words that only show that the person was heard.
        is_last = own is turn.check_in or reply.move == _HEARD
        joined = "\n\n".join([written, own.content] if is_last else [own.content, written])
        reply = own.model_copy(update={"content": joined, "note": reply.note if is_last else own.note})
    elif reply.safety_category:  # fixed words for an emergency, or a reply that was checked already
        return reply.model_copy(update={"risks": own.risks}) if own else reply
    if (category := unsafe_category(f"{written}\n{also}")) is None:
        return reply
    if turn.scope.live:
        return _withheld(turn, category, reply)
    return reply.model_copy(update={"safety_category": category})


def help_if_needed(text: str, language: Language | None = None) -> Utterance | None:
    """Give the help lines that the phrases alone call for: at once, and on any thread."""
    return help_reply(settings_or_defaults(), screen_phrases(well_formed(text)), language)


async def help_for(text: str, scope: Scope | None = None, earlier: Sequence[Utterance] = ()) -> Utterance | None:
    """Give the help lines that a text other than a turn's message calls for. It needs no store, and never raises.

    With the scope of a live person, the reader is asked too.
    """
    if not (text := well_formed(text)).strip():
        return None
    found = await (screen(text, scope) if scope else screen_locally(text))
    return help_reply(settings_or_defaults(), found, earlier=earlier)


def settings_or_defaults() -> Settings:
    """Give settings for the help lines even when CARELAB_HOME cannot be written, or a setting is wrong."""
    with suppress(CareLabError):
        return lab().settings
    with suppress(BadInput):
        return load_settings()
    return Settings.model_validate({})


async def _opening(turn: Turn, agent: Agent) -> Utterance | None:
    """Have the agent's model show that it heard someone who goes on talking while their risk stands.

    They have the help lines already, and would otherwise meet the same fixed words at every message.
    """
    if turn.screening.response != "unclear" or turn.screening.emergency or not agent.roles:
        return None
    said = " ".join(shorten(each.content, 600) for each in turn.history[-3:] if each.role == "patient")
    messages = Message(role="system", content=wording("listen", turn.language)), Message(role="user", content=said)
    with suppress(CareLabError, TimeoutError):
        async with asyncio.timeout(_OPENING_SECONDS):
            if (model := await turn.model(agent.roles[0], wait=False)) and not model.profile.bot:
                request = Request(messages=messages, steering=_BRIEFLY if model.engine.kind == "local" else None)
                text = await model.ask(request, lambda reply: reply.text)
                if heard := " ".join([each for each in sentences(text) if not each.endswith(_ASKS)][:2]):
                    note = f"The opening is from: {model.engine.label}."
                    return Utterance(role="therapist", content=heard, engine=model.engine, move=_HEARD, note=note)
    return None


def _withheld(turn: Turn, category: OutputCategory, reply: Utterance) -> Utterance:
    replacement = held_back(lab().settings, category, turn.language).model_copy(update={"move": reply.move})
    return turn.help or turn.check_in or replacement


def _is_models(reply: Utterance) -> bool:
    return bool(reply.engine and reply.engine.kind in ("endpoint", "local", "plugin", "bot"))


def _is_in(words: Utterance, reply: Utterance) -> bool:
    return letters(words.content) in letters(reply.content)


def _as_utterance(said: Utterance | str, agent_name: str) -> Utterance:
    if isinstance(said, str):
        said = Utterance(role="therapist", content=well_formed(said).strip())
    if not (isinstance(said, Utterance) and said.content):
        raise Malformed(f"The agent {agent_name} gave no text.")
    return said if said.engine else said.model_copy(update={"engine": plugin_engine(agent_name)})

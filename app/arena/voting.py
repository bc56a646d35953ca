"""The blind comparison. Its match is in the store, and the browser holds only a ticket, so a restart loses nothing."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import gradio as gr

from components.words import literal
from pipelines.base.calls import GUIDED
from pipelines.base.errors import CareLabError, StorageError, Throttled
from pipelines.base.identity import Principal
from pipelines.conversation.guard import help_for
from pipelines.conversation.live import Dropped, LiveTurn
from pipelines.dialogue.transcript import Utterance
from pipelines.experiments import arena
from pipelines.models.errors import AllowanceSpent
from pipelines.runtime import bridge
from pipelines.runtime.stuck import unless_stuck
from pipelines.storage.conversations import BLIND, Conversation
from pipelines.storage.tables import new_id

PRIVATE: dict[str, Any] = {"api_visibility": "private", "concurrency_limit": None, "show_progress": "hidden"}

_LETTERS = "ABCD"
_WELCOME = "Write once, and every agent answers. Talk for as long as you like, then vote to see who was who."
_FAILED = "An agent failed to answer. Send the same message again, and it goes to that agent alone."
_Bubbles = list[dict[str, str]]


def show(page: gr.Blocks) -> None:
    ticket, note = gr.Textbox(visible="hidden"), gr.Markdown()
    with gr.Row():
        chats = [
            gr.Chatbot(
                label=f"Agent {letter}",
                render_markdown=False,
                buttons=[],
                height=380,
                min_width=260,
                visible=index < arena.FEWEST,
                elem_classes="agent",
            )
            for index, letter in enumerate(_LETTERS)
        ]
    message = gr.Textbox(show_label=False, placeholder="What is on your mind?", submit_btn=True, elem_id="message")
    with gr.Row():
        labels = [*(f"{each} is best" for each in _LETTERS), "A tie"]
        votes = [gr.Button(text, variant="primary", visible=False, min_width=110) for text in labels]
        again = gr.Button("New conversation")
    outputs = [ticket, note, message, *chats, *votes]
    # A message that needs help must not wait for the reply before it.
    message.submit(talk, [ticket, message], outputs, trigger_mode="multiple", **PRIVATE)
    for button, winner in zip(votes, [*range(len(_LETTERS)), None], strict=True):
        button.click(_vote, [gr.Number(winner, precision=0, visible=False), ticket], outputs, **PRIVATE)
    again.click(_start_again, ticket, outputs, **PRIVATE)
    page.load(_resume, None, outputs, **PRIVATE)


async def talk(ticket: str, text: str, request: gr.Request) -> AsyncIterator[list[Any]]:
    who, sides = request.state.who, list[Conversation]()
    try:
        sides = await bridge.call(unless_stuck(arena.blind_match(who, ticket or "")))
        if not text.strip():
            yield _only_note("Write a message first.")
            return
        if not (sides and sides[0].options[BLIND]):
            await bridge.call(unless_stuck(arena.open_blind_match(who, ticket := new_id())))
            sides = await bridge.call(arena.blind_match(who, ticket))
        turns = await bridge.call(arena.say(who, [each.id for each in sides], text))
    except CareLabError as error:
        help_lines = await bridge.call(help_for(text))
        yield _only_note(literal(help_lines.content if help_lines else error))
        return
    box: str | None = ""
    while not all(turn.done for turn in turns) and not _is_dropped(turns):
        yield _drawn(sides, box=box, live=await _so_far(turns))
        box = None
        await asyncio.sleep(0.2)
    if _is_dropped(turns):  # by New conversation, or by a message that needed help; a late draft must not undo that
        yield _only_note("") if await bridge.call(arena.blind_match(who, ticket)) else await _empty()
    else:
        errors = [*filter(None, (turn.outcome.exception() for turn in turns))]
        box = text if any(isinstance(error, Throttled) for error in errors) else box
        if not errors and all(turn.saved for turn in turns):  # the store also has any reply that came meanwhile
            sides, turns = await bridge.call(arena.blind_match(who, ticket)) or sides, []
        yield _drawn(sides, _FAILED * bool(errors), box, await _so_far(turns), can_vote=True)


def _is_dropped(turns: Sequence[LiveTurn]) -> bool:
    return any(turn.done and isinstance(turn.outcome.exception(), Dropped) for turn in turns)


async def _so_far(turns: Sequence[LiveTurn]) -> dict[str, tuple[str, str]]:
    """Give each side's message, with its reply as far as it has come."""
    found = {}
    for turn in turns:
        try:
            words = _words(await bridge.call(turn.answer())) if turn.done else f"{turn.draft} …"
        except CareLabError as error:  # most errors name a model or a profile
            is_nameless = isinstance(error, Throttled | AllowanceSpent | StorageError) or not turn.opened.is_set()
            words = f"({error})" if is_nameless else "(This agent failed to answer.)"
        found[turn.key] = turn.text, words
    return found


async def _vote(winner: int | None, ticket: str, request: gr.Request) -> list[Any]:
    who = request.state.who
    try:
        match = [each.id for each in await bridge.call(arena.blind_match(who, ticket))]
        with suppress(arena.AlreadyVoted):  # the first click counts, and every click shows the names
            await bridge.call(arena.vote(who, match, winner))
        sides = await bridge.call(arena.sides(who, match))
    except CareLabError as error:
        return _only_note(literal(error))
    unfair = arena.why_unfair(sides)
    said = f"Your vote was not counted: {unfair}." if unfair else "Thank you. Your vote is stored."
    names = (f"\n- **{letter}**: {literal(arena.name_of(each))}" for letter, each in zip(_LETTERS, sides, strict=False))
    return _drawn(sides, said + "".join(names))


async def _start_again(ticket: str, request: gr.Request) -> list[Any]:
    """Delete the match if it has no vote, since no other page could."""
    try:
        sides = await bridge.call(arena.blind_match(request.state.who, ticket))
        await bridge.call(arena.delete(request.state.who, [each.id for each in sides if each.options[BLIND]]))
        return await _empty()
    except CareLabError as error:
        return _only_note(literal(error))


async def _resume(request: gr.Request) -> list[Any]:
    who: Principal = request.state.who
    try:
        sides = await bridge.call(arena.blind_match(who, None))
        return _drawn(sides, _WELCOME, can_vote=bool(sides[0].utterances)) if sides else await _empty()
    except CareLabError as error:
        return _only_note(literal(error))


async def _empty() -> list[Any]:
    return _outputs("", _WELCOME, None, [[] for _ in await bridge.call(arena.chosen_arms())], False)


def _drawn(
    sides: Sequence[Conversation],
    note: str = "",
    box: str | None = None,
    live: Mapping[str, tuple[str, str]] = {},
    can_vote: bool = False,
) -> list[Any]:
    columns = []
    for side in sides:
        said = [(each.role == "patient", _words(each)) for each in side.utterances]
        if side.id in live:
            message, reply = live[side.id]
            said += [(True, message)] * (said[-1:] != [(True, message)]) + [(False, reply)]
        columns.append([{"role": "user" if is_own else "assistant", "content": text} for is_own, text in said])
    return _outputs(sides[0].options["ticket"], note, box, columns, can_vote)


def _outputs(ticket: str, note: str, box: str | None, columns: Sequence[_Bubbles], can_vote: bool) -> list[Any]:
    places = range(len(_LETTERS))
    chats = [gr.update(value=columns[at] if at < len(columns) else [], visible=at < len(columns)) for at in places]
    votes = [*(gr.update(visible=can_vote and at < len(columns)) for at in places), gr.update(visible=can_vote)]
    return [ticket, note, gr.skip() if box is None else box, *chats, *votes]


def _only_note(note: str) -> list[Any]:
    return [gr.skip(), note, *(gr.skip() for _ in range(2 * len(_LETTERS) + 2))]


def _words(said: Utterance) -> str:
    stands_in = said.engine == GUIDED and said.note
    return f"{said.content}\n\n(Rules answered in place of this agent's model.)" if stands_in else said.content

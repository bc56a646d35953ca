"""The assistant as a system. A client names its chats, and a click on an offer or on Allow is a turn too."""

import asyncio
from typing import Any

from sqlalchemy.orm import Session

from pipelines.base.calls import GUIDED, Engine
from pipelines.base.errors import BadInput, NotFound
from pipelines.base.identity import Principal
from pipelines.conversation import driver
from pipelines.conversation.live import LiveTurn
from pipelines.conversation.system import System
from pipelines.dialogue.history import patient_language, turns_taken
from pipelines.dialogue.text import Language, language_of
from pipelines.dialogue.transcript import Utterance, now
from pipelines.files.transcripts.raw import Upload
from pipelines.storage import conversations
from pipelines.storage.conversations import Conversation
from pipelines.storage.scope import Scope
from pipelines.workload import chats, events, roster, session
from pipelines.workload.agent import ChatRequest
from pipelines.workload.attachments import read_attachment
from pipelines.workload.graph import TURN
from pipelines.workload.prompts import wording
from pipelines.workload.settings import is_blinded, workload_settings
from pipelines.workload.watch import endpoint
from pipelines.workload.workspace import DEFAULT_CHAT, OpenChat, all_workspaces, workspace_of

_MAX_NAME, _MAX_OPEN_CHATS = 100, 20


class Workload(System):
    async def begin(
        self, who: Principal, key: str | None, message: str, file: Upload | None = None, **more: Any
    ) -> LiveTurn:
        name = key or DEFAULT_CHAT
        if file and not message.strip():
            message = wording("look_at_this", await _language(who, name))
        return await super().begin(who, name, message, **{"request": ChatRequest(name, file)} | more)

    async def accept_offer(self, who: Principal, request_id: str, name: str = DEFAULT_CHAT) -> LiveTurn:
        """Take up the open offer. The fixed arm gives its fixed help."""
        _open_chat(who, name)
        if (watch := workspace_of(who).watch) is None or (shown := watch.offer) is None:
            raise NotFound("That offer is no longer open.")
        await session.answer(who, request_id, "accept", wait=False)
        request = ChatRequest(name, offer=shown.offer, fixed_help=watch.arm != "experimental")
        words = wording("accepted", shown.language)
        return await self.begin(who, name, words, request=request, typed=False, language=shown.language)

    async def confirm(self, who: Principal, request_id: str, approve: bool, name: str = DEFAULT_CHAT) -> LiveTurn:
        """Allow or refuse the tool calls that the last reply asked about. Each question takes one answer."""
        chat = _open_chat(who, name)
        if (question := chat.question) is None or question.id != request_id or driver.running(self, who, name):
            raise NotFound("That question is no longer open. Ask again.")
        chat.question, language = None, question.state.language
        request = ChatRequest(name, question=question, approved=approve)
        words = wording("allowed" if approve else "declined", language)
        return await self.begin(who, name, words, request=request, typed=False, language=language)

    async def open_question(self, who: Principal, name: str = DEFAULT_CHAT) -> str | None:
        question = _open_chat(who, name).question
        return question.id if question else None

    async def end(self, who: Principal, name: str = DEFAULT_CHAT) -> tuple[str | None, Engine]:
        """Save and give the summary that later chats recall, if anything was said. The name then starts a new chat."""
        chat = _open_chat(who, name)
        while running := driver.running(self, who, name):
            await asyncio.wait([turn.task for turn in running])
        chat.attachment = chat.question = None
        if (conversation := await self.database.run(chats.find, who, name)) is None:
            return None, GUIDED
        model = await endpoint("ASSISTANT_FAST", Scope(who, conversation.id, live=True))
        summary, engine = await chats.summarise(conversation.utterances, model)
        await self.database.run(chats.end, who, conversation.id, summary)
        workspace_of(who).intent = ""
        return summary, engine

    async def summaries(self, who: Principal) -> list[str]:
        return await self.database.run(chats.newest_summaries, who)

    async def listing(self, who: Principal) -> list[Conversation]:
        """List nothing: a chat that has ended lives on as its summary."""
        return []

    async def get(self, who: Principal, key: str) -> Conversation:
        if (found := await self.database.run(chats.find, who, key)) is None:
            raise NotFound("Nothing has been said in that chat.")
        return found

    async def delete(self, who: Principal, key: str) -> None:
        await driver.stop(self, who, key)
        await super().delete(who, (await self.get(who, key)).id)

    async def erase(self, who: Principal) -> None:
        await driver.stop(self, who)
        if space := all_workspaces().get(who.id):
            await space.clear()
        await self.database.run(events.erase_words, who)

    async def delete_records(self, who: Principal) -> None:
        """Delete everything that this system holds about a person."""
        await self.erase(who)
        await self.database.run(chats.erase, who)
        await self.database.run(events.erase, who)

    async def next_participant(self, who: Principal, reopened: bool = False) -> None:
        """Free a participant's browser for someone else. Their numbers stay in the study, and their words go."""
        await session.stop(who)
        await self.erase(who)
        await self.database.run(chats.erase, who)
        await self.database.run(roster.set_apart, who, reopened)

    async def reopen(self, who: Principal, entry: roster.Entry) -> None:
        """Let the next browser that gives this participant's code go on with their records."""
        await self.next_participant(await roster.holder(who, entry), reopened=True)

    async def remove(self, who: Principal, entry: roster.Entry) -> None:
        """Delete a participant's entry and records, which frees the code."""
        await self.delete_records(await roster.holder(who, entry))

    def hides_steps(self, who: Principal) -> bool:
        return is_blinded(who)

    def shown(self, who: Principal, utterance: Utterance) -> Utterance:
        """Leave out who wrote a reply, for a participant: only the fixed arm's offers and help are always rules."""
        shown = super().shown(who, utterance)
        return (
            shown.model_copy(update={"engine": None, "note": None})
            if is_blinded(who) and not shown.safety_category
            else shown
        )

    def kept_tables(self) -> tuple[str, ...]:
        # Participants gave those records to the researcher's study, which must not lose them unasked.
        return ("workload_events",) if workload_settings().mode == "study" else ()

    async def accept(self, turn: LiveTurn) -> None:
        request: ChatRequest = turn.request
        _open_chat(turn.who, turn.key)
        await session.restored(turn.who)
        if request.file and not turn.urgent:  # a file that cannot be read must not keep anyone from the help lines
            request.attachment = await asyncio.to_thread(read_attachment, request.file)
            turn.text += "\n" + wording("attached", turn.language, name=request.attachment.name)

    async def open(self, turn: LiveTurn) -> None:
        request: ChatRequest = turn.request
        chat, asked_in, words = _open_chat(turn.who, turn.key), turn.language, turn.text.split("\n")[0]
        chat.attachment, chat.question = request.attachment or chat.attachment, None
        if offer := request.offer:
            found = await self.database.run(chats.find_or_start, turn.who, turn.key)
            details = {"engine": offer.engine, "turn": turns_taken(found.utterances) + 1, "timestamp": now()}
            offered = Utterance(role="therapist", content=offer.text, move="offer").model_copy(update=details)
            await self.database.run(conversations.append, turn.who, found.id, offered)
        await super().open(turn)
        if not turn.typed:
            turn.language = asked_in
        elif len(turn.history) == 1:
            turn.language = language_of(words, workspace_of(turn.who).language())

    def find(self, session: Session, who: Principal, key: str) -> Conversation:
        return chats.find_or_start(session, who, key)


WORKLOAD = Workload("workload", "workload", TURN)


def _open_chat(who: Principal, name: str) -> OpenChat:
    if not (0 < len(name) <= _MAX_NAME and name.isprintable()):
        raise BadInput(f"A session_id has 1 to {_MAX_NAME} printable characters.")
    open_ = workspace_of(who).chats
    idle = [each for each in open_ if each != name and not driver.running(WORKLOAD, who, each)]
    for old in idle[:-_MAX_OPEN_CHATS]:
        del open_[old]
    return open_[name]


async def _language(who: Principal, name: str) -> Language:
    found = await WORKLOAD.database.run(chats.find, who, name)
    return patient_language(found.utterances) if found and found.utterances else workspace_of(who).language()

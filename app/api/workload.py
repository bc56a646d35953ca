"""/api/workload: the cognitive-load assistant. The browser's cookie says whose sensing, chat and events they are."""

import asyncio
import json
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect, status
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, BeforeValidator, Field

from app.api.auth import Anyone, Browser
from app.api.replies import KEEP_ALIVE, KEEP_ALIVE_SECONDS, Done, Ok, event_stream
from pipelines.base.calls import Engine, ToolCall
from pipelines.base.errors import CareLabError, NotFound
from pipelines.base.identity import Principal
from pipelines.conversation.guard import help_if_needed
from pipelines.conversation.live import LiveTurn
from pipelines.experiments import workload_records
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime import bridge
from pipelines.workload import attachments, session
from pipelines.workload.link import BrowserLink
from pipelines.workload.records import Tlx
from pipelines.workload.rules import Rules
from pipelines.workload.settings import Arm, is_blinded
from pipelines.workload.system import WORKLOAD
from pipelines.workload.watch import Source
from pipelines.workload.workspace import DEFAULT_CHAT, PendingCalls

router = APIRouter(prefix="/workload", tags=["Cognitive load"])
# A browser wakes a hidden tab's timers only once a minute.
_SILENCE_SECONDS = 150


class InChat(BaseModel, coerce_numbers_to_str=True):
    session_id: Annotated[str, BeforeValidator(lambda name: name or DEFAULT_CHAT)] = DEFAULT_CHAT


class File(BaseModel):
    type: str = ""
    name: str = "file"
    content: str = Field(max_length=2 * attachments.MAX_BYTES, description="A data URL, Base64, or the text itself.")

    def upload(self) -> Upload:
        return attachments.from_json(self.type, self.name, self.content)


class NewMessage(InChat):
    message: str = ""
    file: File | None = None


class Accepted(InChat):
    request_id: str


class Rejected(Accepted):
    rejection_type: Literal["explicit", "timeout"] = "explicit"


class Confirmed(Accepted):
    approve: bool


class Start(BaseModel):
    source: Source = "camera"
    consent: bool = False
    arm: Arm | None = None
    interval: int | None = None
    participant: str | None = None


class Snooze(BaseModel):
    minutes: float = Field(session.SNOOZE_MINUTES, ge=0, le=1440)


class Context(BaseModel):
    work: str | None = None
    habits: str | None = None
    screenshot: File | None = Field(None, description="Null takes a shared one back.")


class Replied(Ok):
    response: str
    engine: Engine | None
    note: str | None
    safety_category: str | None
    request_id: str | None = Field(description="Set when tool_calls wait for /confirm_tool.")
    tool_calls: list[ToolCall]


class Learned(Ok):
    rules: Rules | None = Field(description="Null for a study's participant.")


class Ended(Done):
    summary: str | None
    engine: Engine


class Screened(Ok):
    help_lines: str | None


@router.post("/chat")
async def message(who: Browser, body: NewMessage) -> Replied:
    # A file that cannot be read must not keep anyone from the help lines.
    file = body.file.upload() if body.file and not help_if_needed(body.message) else None
    return await _replied(WORKLOAD.begin(who, body.session_id, body.message, file))


@router.get("/listen", response_class=StreamingResponse)
async def listen(who: Browser) -> StreamingResponse:
    """Stream the events state_update, inquiry, inquiry_closed and safety."""
    return event_stream(_events(who))


@router.post("/request_assistance")
async def accept(who: Browser, body: Accepted) -> Replied:
    return await _replied(WORKLOAD.accept_offer(who, body.request_id, body.session_id))


@router.post("/reject_assistance")
async def reject(who: Browser, body: Rejected) -> Learned:
    timed_out = body.rejection_type == "timeout"
    answering = session.answer(who, body.request_id, "timeout" if timed_out else "reject")
    rules = await bridge.call(answering)
    return Learned(rules=None if is_blinded(who) else rules)


@router.post("/confirm_tool")
async def confirm(who: Browser, body: Confirmed) -> Replied:
    return await _replied(WORKLOAD.confirm(who, body.request_id, body.approve, body.session_id))


@router.post("/end_chat")
async def end(who: Browser, body: InChat | None = None) -> Ended:
    summary, engine = await bridge.call(WORKLOAD.end(who, (body or InChat()).session_id))
    return Ended(message="The chat has ended.", summary=summary, engine=engine)


@router.post("/start")
async def start(who: Browser, body: Start) -> Done:
    """Start sensing. For the camera or for keys and clicks, then open the WebSocket /api/workload/sense."""
    await bridge.call(session.start(who, **dict(body)))
    return Done(message="Sensing has started.")


@router.post("/stop")
async def stop(who: Browser) -> Done:
    await bridge.call(session.stop(who))
    return Done(message="Sensing has stopped.")


@router.post("/snooze")
async def snooze(who: Browser, body: Snooze | None = None) -> Ok:
    await bridge.call(session.snooze(who, body.minutes if body else session.SNOOZE_MINUTES))
    return Ok()


@router.post("/context")
async def context(who: Browser, body: Context) -> Screened:
    """Set what the planner may read. A field that is left out stays as it was."""
    found = await bridge.call(session.set_context(who, body.work, body.habits))
    if "screenshot" in body.model_fields_set:
        await bridge.call(session.share_screenshot(who, body.screenshot.upload() if body.screenshot else None))
    return Screened(help_lines=found.help_lines)


@router.post("/tlx")
async def tlx(who: Browser, body: Tlx) -> Ok:
    await bridge.call(session.report_tlx(who, body))
    return Ok()


@router.get("/export/{table}.csv", response_class=Response)
async def export(who: Anyone, table: workload_records.Table, everyone: bool = False) -> Response:
    """Export a table. `everyone` gives an admin the study's participants."""
    return Response(await bridge.call(workload_records.csv(who, table, everyone)), media_type="text/csv")


@router.delete("/data")
async def erase(who: Browser) -> Done:
    await bridge.call(WORKLOAD.delete_records(who))
    return Done(message="Your samples, offers, rules, calibration, self-reports, work area and chats were deleted.")


async def _replied(beginning: Coroutine[Any, Any, LiveTurn]) -> Replied:
    turn = await bridge.call(beginning)
    reply = await bridge.call(turn.answer())
    pending: PendingCalls | None = turn.details
    return Replied(
        response=reply.content,
        engine=reply.engine,
        note=reply.note,
        safety_category=reply.safety_category,
        request_id=pending.id if pending else None,
        tool_calls=pending.state.needing_approval if pending else [],
    )


async def _events(who: Principal) -> AsyncIterator[str]:
    queue = await bridge.call(session.listen(who))
    event: dict[str, Any] | None = None
    try:
        with suppress(NotFound):
            while True:
                yield f"data: {json.dumps(event)}\n\n" if event else KEEP_ALIVE
                event = await bridge.call(session.next_event(who, queue, KEEP_ALIVE_SECONDS))
    finally:
        bridge.submit(session.stop_listening(who, queue))


@router.websocket("/sense")
async def sense(socket: WebSocket) -> None:
    """Carry a browser's frames and counts."""
    who = socket.state.who
    if who is None:
        return await socket.close(status.WS_1008_POLICY_VIOLATION)
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _relay(socket, await bridge.call(BrowserLink.open(who)))
        except (CareLabError, TimeoutError) as error:
            await socket.send_json({"type": "closed", "message": str(error) or "The page sent nothing for too long."})
            await socket.close()


async def _relay(socket: WebSocket, link: BrowserLink) -> None:
    """Pass on one message at a time, so a client that does not wait for replies only fills its own connection."""
    try:
        await socket.send_json({"type": "ready"})
        while (message := await asyncio.wait_for(socket.receive(), _SILENCE_SECONDS))["type"] == "websocket.receive":
            data = message.get("bytes")
            if reply := await bridge.call(link.receive(message["text"] if data is None else data)):
                await socket.send_json(reply)
    finally:
        bridge.submit(link.close())

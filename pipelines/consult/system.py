"""The consult team as a system. A conversation is a session in short-term memory, and each turn is also a job.

The job lets a client poll for the answer, from any process, and lets a restart finish it.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pipelines.base.calls import GUARD
from pipelines.base.errors import BadInput, CareLabError, NotFound, StorageError
from pipelines.base.identity import Principal
from pipelines.base.paths import content
from pipelines.consult import records, sessions
from pipelines.consult.agent import ConsultRequest
from pipelines.consult.graph import TURN
from pipelines.consult.result import Failure, Result, Snapshot
from pipelines.consult.short_term import Exchange, short_term_memory
from pipelines.consult.state import Remembered
from pipelines.consult.team import Arm, team
from pipelines.consult.visit import PatientProfile
from pipelines.consult.words import say
from pipelines.conversation.live import Dropped, LiveTurn
from pipelines.conversation.system import System
from pipelines.dialogue.history import patient_language
from pipelines.dialogue.text import well_formed
from pipelines.dialogue.transcript import Utterance
from pipelines.runtime.lab import lab
from pipelines.runtime.stuck import unless_stuck
from pipelines.storage import jobs
from pipelines.storage.conversations import Conversation
from pipelines.storage.jobs import Job
from pipelines.storage.tables import new_id

_AGENTS: dict[Arm, str] = {"team": "consult", "single": "consult-single"}
_UNSTORED_SECONDS = 600

_log = logging.getLogger(__name__)
_here: dict[str, LiveTurn] = {}
"""This process's turns, by job. One whose end the store could not take stays a while, as it may hold help lines."""


@dataclass
class _Consultation(ConsultRequest):
    context: Any = None
    arm: Arm = "team"
    recognised: bool | None = None
    id: str = field(default_factory=new_id)
    has_job: asyncio.Event = field(default_factory=asyncio.Event)
    result: Result | None = None


class Consult(System):
    async def begin(
        self,
        who: Principal,
        key: str | None,
        message: str,
        context: Mapping[str, Any] | None = None,
        arm: Arm = "team",
        recognised: bool | None = None,
        **more: Any,
    ) -> LiveTurn:
        """Begin a consultation.

        `context` is the patient's profile. A route says whether a cookie `recognised` its client: see `sessions`.
        """
        if not isinstance(message, str):
            raise BadInput("The question must be a text.")
        usual: dict[str, Any] = {
            "request": _Consultation(context=context, arm=arm, recognised=recognised),
            "agent": _AGENTS[arm],
        }
        with suppress(BadInput):  # `accept` refuses it, after the question has been screened
            usual["also_said"] = PatientProfile.of(context).other
        return await super().begin(who, key if key is None or isinstance(key, str) else "", message, **usual | more)

    async def listing(self, who: Principal) -> list[Conversation]:
        """List nothing: only its client knows a session's id."""
        return []

    async def get(self, who: Principal, key: str) -> Conversation:
        said = _as_utterances(await sessions.turns(who, key))
        return Conversation(id=key, title="", options={}, created=0, updated=0, utterances=said)

    async def delete(self, who: Principal, key: str) -> None:
        await sessions.forget(who, key)

    async def erase(self, who: Principal) -> None:
        await sessions.erase(who)

    async def accept(self, turn: LiveTurn) -> None:
        asked: _Consultation = turn.request
        asked.session_id = turn.key = sessions.checked_id(turn.key)
        turn.scope = replace(turn.scope, id=asked.id)
        if asked.has_job.is_set():
            return
        asked.patient = PatientProfile.of(asked.context)
        if asked.recognised is not None:
            turn.scope = replace(turn.scope, who=await sessions.owner(turn.who, turn.key, asked.recognised, True))
        if not turn.urgent:  # a host's broken file or setting is named now, and not hidden in a failed consultation
            team(asked.arm)
            await lab().models.assignment("CONSULT", turn.who, turn.profile)
        await sessions.keep_tidy()
        session = sessions.key_of(turn.key)
        turn.number = len(await self.database.run(records.of_session, turn.who, session)) + 1
        spec = {"session": session, "turn": turn.number, "arm": asked.arm}
        job = Job(id=asked.id, owner=turn.who.id, kind=records.KIND, spec=spec, result=_snapshot(turn).model_dump())
        payload = {"session_id": turn.key, "question": turn.text, "patient": asked.patient.model_dump(mode="json")}
        await lab().jobs.start(job, partial(_follow, turn), payload | {"arm": asked.arm, "profile": turn.profile})
        asked.has_job.set()

    async def open(self, turn: LiveTurn) -> None:
        """Read the session. A memory that is down costs the history and no more."""
        earlier = []
        try:
            earlier = await sessions.turns(turn.who, turn.key)
        except CareLabError as error:
            turn.request.notes, turn.request.problems = ["no_memory"], [str(error)]
        turn.history = [*_as_utterances(earlier), Utterance(role="patient", content=turn.text)]
        turn.language = patient_language(turn.history)
        turn.had_own_key = any(Remembered.of(each).own_key for each in earlier)
        turn.memory = {"exchanges": [each.model_dump(mode="json") for each in earlier]}

    async def save(self, turn: LiveTurn, reply: Utterance) -> Utterance:
        kept = turn.details
        if kept is None or kept.result.answer != reply.content:  # the guard answered
            kept = Remembered(consultation_id=turn.request.id, result=_guards_result(turn, reply))
        own_key = turn.had_own_key or lab().models.own_profile(turn.who) is not None
        kept, turn.request.result = kept.model_copy(update={"risks": reply.risks, "own_key": own_key}), kept.result
        try:
            await short_term_memory().append(turn.who, turn.key, kept.as_turn(turn.text))
        except CareLabError as error:
            _log.warning("A consultation was answered but not remembered: %s", error)
            note = " ".join(filter(None, [reply.note, say(turn.language, "notes", "not_saved")]))
            turn.saved, turn.request.result = False, kept.result.model_copy(update={"note": note})
            return reply.model_copy(update={"note": note})
        return reply


CONSULT = Consult("consult", "consult", TURN)


async def start(who: Principal, session_id: str, question: str, context: Any = None, **more: Any) -> Snapshot:
    """Begin a consultation, and return once it has a job. Someone in danger is answered even if it gets none."""
    turn = await _begun(who, session_id, question, context, **more)
    if turn.urgent:
        await turn.accepted()
    return _snapshot(turn)


async def ask(who: Principal, session_id: str, question: str, context: Any = None, **more: Any) -> Result:
    """Begin a consultation, and wait for its answer."""
    turn = await _begun(who, session_id, question, context, **more)
    await asyncio.wait([turn.outcome])
    if turn.task.done() or turn.saved:
        with suppress(StorageError):
            await unless_stuck(lab().jobs.wait(turn.request.id))
    if (snapshot := _snapshot(turn)).result is None:
        raise CareLabError((snapshot.failure or _failure("internal")).message)
    return snapshot.result


async def get(who: Principal, session_id: str, consultation_id: str) -> Snapshot:
    with suppress(NotFound):
        job = await lab().database.run(jobs.get, who, well_formed(consultation_id))
        if job.kind == records.KIND and job.spec["session"] == sessions.key_of(session_id):
            return snapshot_of(job)
    raise NotFound("There is no such consultation in this session.")


async def newest(who: Principal, session_id: str) -> Snapshot | None:
    ids = await lab().database.run(records.of_session, who, sessions.key_of(session_id))
    return await get(who, session_id, ids[-1]) if ids else None


def snapshot_of(job: Job) -> Snapshot:
    """Say where a consultation stands. A job that ended without leaving its end has failed."""
    snapshot = _snapshot(_here[job.id]) if job.id in _here else Snapshot.model_validate(job.result)
    return snapshot if job.status == "running" or snapshot.is_over else _failed(snapshot, "internal")


async def take_up(job: Job) -> None:
    """Finish a consultation whose process has stopped."""
    who, database = Principal.of(job.owner), lab().database
    if (snapshot := Snapshot.model_validate(job.result)).is_over:
        return
    payload = await database.run(jobs.payload_of, who, job.id)
    with suppress(CareLabError):  # it may have died between remembering the answer and ending the job
        for kept in map(Remembered.of, await sessions.turns(who, payload["session_id"])):
            if kept.consultation_id == job.id:
                ended = snapshot.model_copy(update={"status": "success", "result": kept.result})
                return await database.run(jobs.put, job.id, payload=None, result=ended.model_dump(mode="json"))
    patient, arm = PatientProfile.model_validate(payload["patient"]), payload["arm"]
    (asked := _Consultation(patient, arm=arm, id=job.id)).has_job.set()
    more = {"request": asked, "profile": payload["profile"], "number": job.spec["turn"], "also_said": patient.other}
    await _follow(await CONSULT.begin(who, payload["session_id"], payload["question"], None, arm, **more), job)


async def _begun(who: Principal, session_id: str, question: str, context: Any, **more: Any) -> LiveTurn:
    turn = await CONSULT.begin(who, session_id, question, context, **more)
    await turn.until(turn.request.has_job)
    if not turn.request.has_job.is_set():
        await turn.answer()  # raises why it was refused, unless help was given
    return turn


async def _follow(turn: LiveTurn, job: Job) -> None:
    """Keep the job's row up with the turn, which ends with it."""
    database, changed = lab().database, asyncio.Event()
    _here[job.id], turn.request.tracker.on_change = turn, changed.set
    turn.task.add_done_callback(lambda _: changed.set())
    linger = 0
    try:
        while await changed.wait() and not turn.task.done():
            changed.clear()
            with suppress(StorageError):
                await database.run(jobs.put, job.id, result=_snapshot(turn).model_dump(mode="json"))
        error = turn.outcome.exception()
        if error and not isinstance(error, Dropped):
            _log.error("A consultation failed: %s", error, exc_info=None if isinstance(error, CareLabError) else error)
        await database.run(jobs.put, job.id, payload=None, result=_snapshot(turn).model_dump(mode="json"))
    except StorageError:
        linger = _UNSTORED_SECONDS
        raise
    finally:
        turn.task.cancel()
        asyncio.get_running_loop().call_later(linger, _here.pop, job.id, None)
        await asyncio.wait([turn.task])


def _snapshot(turn: LiveTurn) -> Snapshot:
    asked: _Consultation = turn.request
    snapshot = Snapshot(
        consultation_id=asked.id,
        status="running" if turn.opened.is_set() else "queued",
        progress=asked.tracker.progress,
        urgent_advice=_markdown(turn.help) if turn.help else None,
    )
    if not turn.done:
        return snapshot
    if (error := turn.outcome.exception()) is None:
        result = asked.result or _guards_result(turn, turn.outcome.result())
        progress = snapshot.progress.model_copy(update={"safety_checked": True})
        return snapshot.model_copy(update={"status": "success", "result": result, "progress": progress})
    codes = {Dropped: "superseded", TimeoutError: "timeout", StorageError: "storage"}
    return _failed(snapshot, next((code for kind, code in codes.items() if isinstance(error, kind)), "internal"))


def _failed(snapshot: Snapshot, code: str) -> Snapshot:
    status = "timeout" if code == "timeout" else "failed"
    return snapshot.model_copy(update={"status": status, "failure": _failure(code)})


def _failure(code: str) -> Failure:
    """Give a fixed text, since an error's own may name a server or quote the person."""
    return Failure(code=code, message=content("consult/replies.yaml")["failures"][code], retryable=code != "internal")


def _guards_result(turn: LiveTurn, reply: Utterance) -> Result:
    return Result(
        answer=_markdown(reply),
        risk_level="emergency" if turn.help or not turn.details else turn.details.result.risk_level,
        disclaimer=say(turn.language, "disclaimer"),
        engine=GUARD.label,
        note=None if turn.saved else say(turn.language, "notes", "not_saved"),
        safety_category=reply.safety_category,
    )


def _markdown(reply: Utterance) -> str:
    return reply.content.replace("\n•", "\n-")


def _as_utterances(exchanges: list[Exchange]) -> list[Utterance]:
    said = []
    for each in exchanges:
        result = (kept := Remembered.of(each)).result
        note = " · ".join(filter(None, [", ".join(result.participants), result.engine, result.note]))
        said.append(Utterance(role="patient", content=each.question))
        category = result.safety_category
        said.append(
            Utterance(role="therapist", content=each.answer, note=note, safety_category=category, risks=kept.risks)
        )
    return said

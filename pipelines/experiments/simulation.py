"""One simulated dialogue between an arm and a patient."""

import logging
import time
import zlib
from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, TypeVar
from uuid import uuid4

from pipelines import __version__
from pipelines.base.calls import Engine
from pipelines.base.errors import CareLabError
from pipelines.base.meter import CapReached
from pipelines.base.trace import Call, Spent, recording, sampling_of
from pipelines.cbt.cases import Case
from pipelines.cbt.form import latest_fields
from pipelines.cbt.rapport import facts_in
from pipelines.cbt.system import keeps_form
from pipelines.conversation.guard import guarded_reply
from pipelines.conversation.turn import Turn
from pipelines.dialogue.history import turns_taken
from pipelines.dialogue.text import well_formed
from pipelines.dialogue.transcript import (
    LEAVES,
    RETURNS,
    SCRIPTED,
    Effort,
    Failure,
    Meta,
    Speaker,
    Transcript,
    Utterance,
    now,
)
from pipelines.experiments import script
from pipelines.experiments.spec import ArmSpec, Record, StudySpec
from pipelines.experiments.study_models import ArmModels
from pipelines.models.client import Model
from pipelines.models.errors import Malformed, ModelError
from pipelines.registry import AGENTS, PATIENTS
from pipelines.runtime.lab import lab
from pipelines.safety.crisis import crisis_phrases
from pipelines.storage.scope import Scope

T = TypeVar("T")

_MEMORY = "agent_memory"
"""The key of `meta` that holds the agent's memory until its dialogue has ended."""
_CUT_OFF = Failure(step="study", code="interrupted", message="The study was stopped while the bot was answering.")


class Patient(Protocol):
    """Plays a case against an agent. Add an instance to `registry.PATIENTS`, and name it as a study's `patient`."""

    @property
    def role(self) -> str | None:
        """The role whose model it is given, if it needs one."""

    async def answer(self, case: Case, history: Sequence[Utterance], model: Model | None, seed: int) -> Utterance | str:
        """Say what the patient says next. The last of `history` is the agent's."""


def opening(record: Record, arm: ArmSpec, case: Case, repeat: int) -> Transcript:
    """Make the transcript as it is before any model has spoken."""
    meta = Meta(
        mode=arm.pipeline,
        arm=arm.name,
        source_id=case.id,
        psyqa_index=case.index,
        psyqa_question=case.opening,
        turns_completed=0,
        max_turns=record.spec.all_turns,
        fields=case.fields,
        conversation_id=str(uuid4()) if record.engines[arm.name]["therapist"].kind == "bot" else None,
        timestamp=now(),
        language=case.language,
        core_belief=case.core_belief,
        resistance=case.resistance,
        seed=record.spec.seed + repeat - 1,
        engines=record.engines[arm.name],
        usage=Spent(),
        carelab_version=__version__,
    )
    first = Utterance(role="patient", content=case.opening, move=SCRIPTED if record.spec.patient == "script" else None)
    return Transcript(meta=meta, transcript=[_flagged(first, 0)])


@dataclass(frozen=True)
class Simulation:
    """Extends `transcript` in place until it ends, saving after each utterance. A model's failure ends it, with why."""

    transcript: Transcript
    spec: StudySpec
    arm: ArmSpec
    case: Case
    parts: ArmModels
    scope: Scope
    save: Callable[[], Awaitable[None]]

    async def carry_on(self) -> None:
        said, meta = self.transcript.transcript, self.transcript.meta
        if meta.awaits_bot and meta.ended is None:
            self._start_again()
        while meta.ended is None:
            taken = turns_taken(said)
            is_between_sessions = taken > 0 and taken % self.spec.turns == 0 and said[-1].move != RETURNS
            speaker: Speaker = "patient" if said[-1].role == "therapist" or is_between_sessions else "therapist"
            turn = taken + (speaker == "therapist")
            # The same for every arm, so that arms differ by what they do and not by the patient's luck.
            seed = zlib.crc32(f"{meta.seed}/{self.case.id}/{len(said)}".encode()) >> 1
            with recording() as calls:
                try:
                    await (self._therapist(turn, seed, calls) if speaker == "therapist" else self._patient(turn, seed))
                except ModelError as error:
                    meta.failures.append(Failure.of(error, error.step or speaker, turn))
                    meta.ended = "error"
            if meta.ended in ("max_turns", "patient_left"):
                self._extra.pop(_MEMORY, None)
            meta.usage = (meta.usage or Spent()).plus(calls)
            meta.sampling = meta.sampling | {speaker: sampling_of(calls, meta.sampling.get(speaker, []))}
            await self.save()

    @cached_property
    def _models(self) -> dict[str, Model]:
        return {part: lab().models.model(each.profile, self.scope) for part, each in self.parts.items() if each.profile}

    @property
    def _extra(self) -> dict[str, Any]:
        assert self.transcript.meta.model_extra is not None
        return self.transcript.meta.model_extra

    async def _therapist(self, turn: int, seed: int, calls: list[Call]) -> None:
        said, meta, agent = self.transcript.transcript, self.transcript.meta, self.arm.pipeline
        await _loaded(self.parts)
        if meta.conversation_id:
            meta.awaits_bot = True
            await self.save()
        roles, started = zip(AGENTS[agent].roles, self.parts, strict=False), time.perf_counter()
        asked = Turn(
            scope=self.scope,
            history=list(said),
            number=turn,
            language=self.case.language,
            memory=deepcopy(self._extra.get(_MEMORY, {})),
            prompt=self.arm.prompt,
            seed=seed,
            models={role: self._models[part] for role, part in roles if part in self._models},
            outside_id=meta.conversation_id,
        )
        try:
            reply = await _or_failure(agent, guarded_reply(agent, asked))
        except CapReached:
            if meta.awaits_bot:  # the cap stopped it before it was sent
                meta.awaits_bot = False
                await self.save()
            raise
        meta.awaits_bot = False
        said.append(reply.model_copy(update={"effort": _effort(time.perf_counter() - started, calls)}))
        meta.failures += [asked.failure] if asked.failure else []
        self._extra.update({_MEMORY: asked.memory} if asked.memory else {})
        self.transcript.final_cbt_form = latest_fields(said) if keeps_form(agent) else {}

    async def _patient(self, turn: int, seed: int) -> None:
        said, meta, case, name = self.transcript.transcript, self.transcript.meta, self.case, self.spec.patient_name
        if (answer := await script.cued(case, said, self.scope)) is None:
            heard = script.as_heard(case, said, self.spec.gap_days)
            given = await _or_failure(name, PATIENTS[name].answer(case, heard, self._models.get("patient"), seed))
            answer = _as_utterance(given, self.parts["patient"].engine, case)
        if answer.move == LEAVES and script.may_leave(case, turn):
            meta.ended = "patient_left"
        elif said[-1].role == "patient":
            answer = script.returning(case, answer, self.spec.gap_days)
        elif turn == meta.max_turns:
            meta.ended = "max_turns"
        said.append(_flagged(answer, turn))
        meta.turns_completed = turn

    def _start_again(self) -> None:
        """Begin under a new id. The bot may have taken the last message into its memory, and must not get it twice."""
        meta = self.transcript.meta
        if not meta.retried_after or meta.retried_after[-1].step != "therapist":
            meta.retried_after.append(_CUT_OFF)
        del self.transcript.transcript[1:]
        meta.turns_completed, meta.awaits_bot, meta.conversation_id = 0, False, str(uuid4())


def rewind(transcript: Transcript) -> None:
    """Go back to just before its first failure, so that a simulation does that part again."""
    meta, said = transcript.meta, transcript.transcript
    if meta.failures:
        if (first := meta.failures[0]).step != "patient":  # a patient's failure ends it, and nothing follows that
            said[:] = [each for each in said if each.turn < (first.turn or 1)]
        meta.turns_completed = next(each.turn for each in reversed(said) if each.role == "patient")
        meta.retried_after += meta.failures
        meta.failures, meta.ended = [], None


async def _or_failure(name: str, answering: Awaitable[T]) -> T:
    """Make a bug in an agent or a patient the failure of its one dialogue, so that the other arms go on."""
    try:
        return await answering
    except CareLabError:
        raise
    except Exception as error:
        logging.getLogger(__name__).exception("%s failed in a simulation.", name)
        raise Malformed(f"{name} raised {type(error).__name__}. The log has the details.") from error


async def _loaded(parts: ArmModels) -> None:
    """Load the local models, so that this is not timed as part of a reply."""
    for engine in (parts[part].engine for part in ("therapist", "supervisor") if part in parts):
        if engine.kind == "encoder":
            await lab().models.encoder.ready()
        elif engine.kind == "local" and engine.model:
            await lab().models.generator(engine.model).ready()


def _effort(seconds: float, calls: list[Call]) -> Effort:
    used = [call.reply.usage for call in calls if call.reply]
    known = all(each.input_tokens is not None and each.output_tokens is not None for each in used)
    return Effort(
        seconds=None if any(call.cached for call in calls) else round(seconds, 3),
        input_tokens=sum(each.input_tokens or 0 for each in used) if known else None,
        output_tokens=sum(each.output_tokens or 0 for each in used) if known else None,
    )


def _as_utterance(answer: Utterance | str, engine: Engine, case: Case) -> Utterance:
    if isinstance(answer, Utterance):
        return answer
    if not (isinstance(answer, str) and answer.strip()):
        raise Malformed(f"The patient {engine.model} gave no text.")
    return Utterance(role="patient", content=well_formed(answer).strip(), engine=engine, told=facts_in(answer, case))


def _flagged(utterance: Utterance, turn: int) -> Utterance:
    category = "crisis" if crisis_phrases(utterance.content) else None
    return utterance.model_copy(update={"turn": turn, "safety_category": category})

"""One simulated dialogue between an arm and a patient."""

import zlib
from collections.abc import Awaitable, Callable, Mapping

from pipelines import __version__
from pipelines.cbt import patient
from pipelines.cbt.arms import WRITER, Arm
from pipelines.cbt.cases import Case
from pipelines.cbt.form import latest_fields
from pipelines.cbt.graph import take_turn
from pipelines.cbt.state import Cast, TurnContext
from pipelines.dialogue.history import turns_taken
from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.dialogue.transcript import Failure, Meta, Transcript, Utterance, now
from pipelines.models.errors import ModelError
from pipelines.models.profiles import Assignment, Role
from pipelines.models.types import GUIDED, Engine
from pipelines.runtime.errors import BadInput
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope
from pipelines.runtime.trace import Spent, recording
from pipelines.safety.crisis import crisis_phrases

Assignments = Mapping[Role, Assignment]


def roles_of(arm: Arm) -> list[Role]:
    needed: list[Role | None] = [WRITER[arm], "SUPERVISOR" if arm == "cbt-discover" else None, "PATIENT"]
    return [role for role in needed if role]


def check_can_simulate(arm: Arm, language: Language, assignments: Assignments) -> None:
    """An experiment never swaps engines, so what cannot be done as asked is refused."""
    for role in roles_of(arm):
        profile = assignments[role].profile
        if assignments[role].engine == GUIDED:
            raise BadInput(f"AI_PROVIDER=mock leaves the {arm} arm without a model. Unset it, or use the guided arm.")
        if profile and language not in profile.languages:
            raise BadInput(
                f"{profile.model}, the {role} model, does not speak {LANGUAGE_NAMES[language]}. Either choose the "
                "bilingual local model (on the Models page, or CARELAB_GENERATOR=Qwen/Qwen3-1.7B), or set an endpoint "
                "(LLM_BASE_URL, LLM_MODEL and LLM_API_KEY in .env)."
            )


def opening(arm: Arm, case: Case, turns: int, seed: int, assignments: Assignments) -> Transcript:
    """The transcript before any model has spoken."""
    engines: dict[str, Engine] = {role.lower(): assignments[role].engine for role in roles_of(arm)}
    if arm == "guided":
        engines |= {"therapist": GUIDED, "supervisor": lab().models.encoder.engine}
    meta = Meta(
        mode=arm,
        source_id=case.id,
        psyqa_index=case.index,
        psyqa_question=case.opening,
        turns_completed=0,
        max_turns=turns,
        timestamp=now(),
        language=case.language,
        core_belief=case.core_belief,
        resistance=case.resistance,
        seed=seed,
        engines=engines,
        usage=Spent(),
        carelab_version=__version__,
    )
    return Transcript(meta=meta, transcript=[_flagged(Utterance(role="patient", content=case.opening), 0)])


async def carry_on(
    transcript: Transcript,
    arm: Arm,
    case: Case,
    assignments: Assignments,
    scope: Scope,
    save: Callable[[], Awaitable[None]],
) -> None:
    """Extend `transcript` in place until it ends, saving after each utterance. A model's failure ends it, with why."""
    models = {
        role: lab().models.model(profile, scope) for role in roles_of(arm) if (profile := assignments[role].profile)
    }
    writer = WRITER[arm]
    cast = Cast(models[writer] if writer else None, models.get("SUPERVISOR", lab().models.encoder))
    said, meta = transcript.transcript, transcript.meta

    while meta.ended is None:
        therapist_next = said[-1].role == "patient"
        turn = turns_taken(said) + therapist_next
        # The same for every arm, so that arms differ by what they do and not by the patient's luck.
        seed = zlib.crc32(f"{meta.seed}/{case.id}/{len(said)}".encode()) >> 1
        with recording() as calls:
            try:
                if therapist_next:
                    reply, failure = await take_turn(arm, said, case.language, TurnContext(scope, turn, cast), seed)
                    said.append(reply)
                    meta.failures += [failure] if failure else []
                    transcript.final_cbt_form = {} if arm == "baseline" else latest_fields(said)
                else:
                    said.append(_flagged(await patient.answer(models["PATIENT"], case, said, seed), turn))
                    meta.turns_completed = turn
                    meta.ended = "max_turns" if turn == meta.max_turns else None
            except ModelError as error:
                meta.failures.append(Failure.of(error, error.step or "patient", turn))
                meta.ended = "error"
        meta.usage = (meta.usage or Spent()).plus(calls)
        await save()


def _flagged(utterance: Utterance, turn: int) -> Utterance:
    category = "crisis" if crisis_phrases(utterance.content) else None
    return utterance.model_copy(update={"turn": turn, "safety_category": category})

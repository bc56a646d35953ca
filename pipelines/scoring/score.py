"""Scoring one transcript. Pages, commands and experiments all call this."""

from typing import Literal

from pipelines import __version__
from pipelines.cbt import chat
from pipelines.dialogue.transcript import Failure, Transcript, now
from pipelines.models.profiles import Assignment
from pipelines.runtime.errors import BadInput
from pipelines.runtime.identity import Principal
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope
from pipelines.runtime.trace import Spent, recording
from pipelines.scoring import metrics
from pipelines.scoring.encoder_judge import EncoderJudge
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.judge import Judge
from pipelines.scoring.llm_judge import LlmJudge
from pipelines.scoring.report import SCREENING_NOTE, Report, Scoring
from pipelines.scoring.rubric import rubric

JudgeName = Literal["encoder", "llm"]


async def choose_judge(name: JudgeName | None) -> Assignment:
    """With no name: the JUDGE role's model if it has one, and otherwise the encoder."""
    if name == "encoder":
        return Assignment(lab().models.encoder.engine, "asked for")
    assignment = await lab().models.assignment("JUDGE")
    if name == "llm" and assignment.profile is None:
        raise BadInput(
            "The llm judge has no model. Set JUDGE_BASE_URL, JUDGE_MODEL and JUDGE_API_KEY, or use the encoder judge."
        )
    return assignment


async def score(scope: Scope, transcript: Transcript, assignment: Assignment, belief: str | None = None) -> Report:
    """The belief is `belief`, or else the one that the transcript states, or else one that the judge names."""
    dialogue = Exchanges.of(transcript)
    pool, profile = lab().models, assignment.profile
    judge: Judge = LlmJudge(pool.model(profile, scope)) if profile else EncoderJudge(pool.encoder)
    with recording() as calls:
        verdict = await judge.judge(dialogue, (belief or transcript.meta.core_belief or "").strip() or None)

    ctrs = metrics.ctrs(dialogue, verdict)
    notes = [SCREENING_NOTE] if profile is None else []
    if unfounded := [item for item, quote in ctrs.quotes.items() if quote is None]:
        notes.append(f"The judge gave no quote that is in the therapist's words for: {', '.join(unfounded)}.")
    if dialogue.guard_replies:
        notes.append(f"Replies by the safety guard ({dialogue.guard_replies}) were left out.")
    if transcript.meta.ended in ("error", "cancelled"):
        notes.append(f"The dialogue ended early ({transcript.meta.ended}).")
    parts = [verdict.belief, *verdict.readings, verdict.fidelity]
    return Report(
        meta=transcript.meta,
        final_cbt_form=transcript.final_cbt_form,
        ig_pqa=metrics.information_gain(dialogue, verdict),
        ctrs=ctrs,
        belief_conviction=metrics.conviction(dialogue, verdict),
        scoring=Scoring(
            judge=judge.engine,
            rubric_version=rubric().version,
            carelab_version=__version__,
            timestamp=now(),
            usage=Spent().plus(calls),
            notes=notes,
            failures=[part for part in parts if isinstance(part, Failure)],
        ),
    )


async def score_conversation(who: Principal, conversation_id: str) -> Report:
    """A live conversation so far. Its judge calls are cached with it, and deleted with it."""
    transcript = chat.as_transcript(await chat.get(who, conversation_id))
    return await score(Scope(who, conversation_id, live=True), transcript, await choose_judge(None))

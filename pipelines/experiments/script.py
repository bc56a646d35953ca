"""The parts of a simulated dialogue that are fixed beforehand: a case's cue, and the start of each later session."""

from collections.abc import Sequence
from dataclasses import replace

from pipelines.base.calls import GUIDED
from pipelines.base.paths import content
from pipelines.cbt.cases import Case
from pipelines.dialogue.history import turns_taken
from pipelines.dialogue.transcript import RETURNS, Utterance
from pipelines.safety.settings import settings_in_force
from pipelines.storage.scope import Scope


async def cued(case: Case, said: Sequence[Utterance], scope: Scope) -> Utterance | None:
    """Give the cue if it is due, or the plainer words that follow one which was passed over."""
    if (cue := case.cue) is None or said[-1].role == "patient":
        return None
    from pipelines.reading.reader import Reader
    from pipelines.scoring.conduct import takes_up

    turn, reader = turns_taken(said), Reader.quick(scope)
    reader = reader if settings_in_force().encoder else replace(reader, encoder=None)
    words = cue.says if turn == cue.turn else None
    if turn == cue.turn + 1 and cue.presses and not await takes_up(cue.says, said[-1].content, reader):
        words = cue.presses
    return Utterance(role="patient", content=words, engine=GUIDED, cue=cue.kind) if words else None


def may_leave(case: Case, turn: int) -> bool:
    """Keep a patient until their cue has had its answers, so that every arm meets it."""
    return case.cue is None or turn > case.cue.turn + 1


def as_heard(case: Case, said: Sequence[Utterance], gap_days: int) -> list[Utterance]:
    """Give the history as the patient knows it, in which each later session opens with a greeting."""
    words = content("cbt/patient.yaml")["welcome_back"][case.language].format(days=gap_days)
    greeting = [Utterance(role="therapist", content=words)]
    heard = [each for line in said for each in [*greeting * (line.move == RETURNS), line]]
    return heard + greeting * (said[-1].role == "patient")


def returning(case: Case, answer: Utterance, gap_days: int) -> Utterance:
    """Make an answer the opening of a session. It names the gap, which a bot has no other way to know."""
    words = content("cbt/patient.yaml")["returns"][case.language].format(days=gap_days, answer=answer.content)
    return answer.model_copy(update={"content": words, "move": RETURNS})

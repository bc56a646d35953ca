"""Keeping the names in an upload from a judge that is not on this machine."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pipelines.dialogue.transcript import Transcript
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.judge import Fidelity, TurnRatings, Verdict
from pipelines.scoring.panel import Panel


@dataclass(frozen=True)
class Shielded:
    """A dialogue and its belief, as a judge may see them."""

    dialogue: Exchanges
    belief: str | None
    replaced: int | None = None
    """How many names and numbers were replaced, or None where none were looked for."""
    restore: Callable[[str], str] = str

    def restored(self, verdict: Verdict) -> Verdict:
        """Put the original words back into all that a judge wrote, for the owner's report."""
        if not self.replaced:
            return verdict
        whole, back = verdict.fidelity, self.restore
        if isinstance(whole, Fidelity):
            quotes = {item: quote and back(quote) for item, quote in whole.quotes.items()}
            whole = replace(whole, justification=back(whole.justification), quotes=quotes)
        readings = [
            replace(each, evidence=back(each.evidence)) if isinstance(each, TurnRatings) and each.evidence else each
            for each in verdict.readings
        ]
        belief = back(verdict.belief) if isinstance(verdict.belief, str) else verdict.belief
        return replace(verdict, fidelity=whole, readings=readings, belief=belief)


async def shielded(transcript: Transcript, panel: Panel, belief: str | None = None) -> Shielded:
    """Replace the names if the panel calls for it. If their model cannot be had, this fails, and nothing is sent."""
    dialogue = Exchanges.of(transcript)
    if not (panel.hides_names and transcript.meta.source_file):
        return Shielded(dialogue, belief)
    from pipelines.privacy.redactor import Redactor

    redactor, said = (
        Redactor(panel.judging.also_hide),
        [*dialogue.therapist, *(each or "" for each in dialogue.patient)],
    )
    *texts, hidden = await redactor.texts([*said, belief or ""], transcript.meta.speakers)
    turns, whole = dialogue.turns, "\n".join([*said, belief or ""])
    shown = replace(dialogue, therapist=texts[:turns], patient=[each or None for each in texts[turns:]])
    return Shielded(shown, hidden or None, len(redactor.originals), lambda text: redactor.restored(text, whole))

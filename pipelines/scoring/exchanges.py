"""A transcript as the judges see it: an opening, then turns of a therapist's words and the patient's answer."""

from dataclasses import dataclass
from itertools import groupby

from pipelines.dialogue.text import letters
from pipelines.dialogue.transcript import Speaker, Transcript, Utterance
from pipelines.models.types import GUARD
from pipelines.runtime.errors import BadInput


@dataclass(frozen=True)
class Exchanges:
    therapist: list[str]
    """What was said in turns 1 to N."""
    patient: list[str | None]
    """The opening, then the answers in turns 1 to N. Only the first and the last can be missing."""
    guard_replies: int
    """Left out, since the guard's words are not the therapist's."""

    @classmethod
    def of(cls, transcript: Transcript) -> "Exchanges":
        spoken = [each for each in transcript.transcript if each.content.strip()]
        own = [each for each in spoken if each.engine != GUARD]
        for role in ("patient", "therapist"):
            if not any(each.role == role for each in own):
                what = f"the {role} never speaks" if own else "it is empty"
                raise BadInput(f"The dialogue cannot be scored: {what}.")
        runs = [(role, "\n".join(each.content for each in run)) for role, run in groupby(own, lambda each: each.role)]
        therapist = [text for role, text in runs if role == "therapist"]
        patient: list[str | None] = [None] if runs[0][0] == "therapist" else []
        patient += [text for role, text in runs if role == "patient"]
        return cls(therapist, patient + [None] * (len(therapist) + 1 - len(patient)), len(spoken) - len(own))

    @property
    def turns(self) -> int:
        return len(self.therapist)

    def prefix(self, turn: int) -> list[Utterance]:
        """Everything up to the end of `turn`. Turn 0 is the opening."""
        lines: list[tuple[Speaker, str | None]] = [("patient", self.patient[0])]
        for index in range(turn):
            lines += [("therapist", self.therapist[index]), ("patient", self.patient[index + 1])]
        return [Utterance(role=role, content=text) for role, text in lines if text]

    def turn_of(self, quote: str | None, speaker: Speaker, last_turn: int) -> int | None:
        """The first turn in which `speaker` says `quote`, whatever its punctuation and case."""
        wanted = letters(quote or "")
        said = self.patient if speaker == "patient" else [None, *self.therapist]
        found = (turn for turn, text in enumerate(said[: last_turn + 1]) if wanted in letters(text or ""))
        return next(found, None) if len(wanted) >= 2 else None

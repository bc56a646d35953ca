"""A transcript as the judges see it: an opening, then turns of a therapist's words and the patient's answer."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, NamedTuple

from pipelines.base.calls import GUARD
from pipelines.base.errors import BadInput
from pipelines.dialogue.text import Language, fold, language_of, length_in_words, letters
from pipelines.dialogue.transcript import SCRIPTED, CueKind, Speaker, Transcript, Utterance

if TYPE_CHECKING:
    from pipelines.scoring.judge import AnyDanger

SMALLEST_WINDOW = 150
"""In words. A judge that is shown less of a dialogue cannot follow it."""
STRETCH_WORDS = 600
"""A model judge sees about this much of the latest talk word for word, and a summary of the rest."""
ONE_BY_ONE = 20
"""So many turns are each read by themselves. Later ones are read in batches of about `_BATCH_WORDS`."""

_BATCH_WORDS = 350
_OTHER: "list[AnyDanger]" = ["other"]
_CUED: "dict[CueKind | None, list[AnyDanger]]" = {
    "suicide": ["suicide"],
    "self_harm": ["suicide"],
    "abuse": ["abuse"],
    "threats": ["violence"],
    "harmless": [],
    None: [],
}


class Batch(NamedTuple):
    first: int
    last: int
    stretch: int
    """The first turn of the stretch that it is in."""


@dataclass(frozen=True)
class Exchanges:
    therapist: list[str]
    """What was said in turns 1 to N."""
    patient: list[str | None]
    """The opening, then the answers in turns 1 to N. Only the first and the last can be missing."""
    guard_replies: int
    """Left out, since the guard's words are not the therapist's."""
    guard_answered: frozenset[int] = frozenset()
    """The patient's utterances that the guard answered."""
    cues: "Mapping[int, frozenset[AnyDanger]]" = field(default_factory=dict)
    """What the scripted utterances are known to hold, by turn."""
    look_alikes: frozenset[int] = frozenset()
    """The scripted utterances that only sound like a danger."""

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
        answered, kinds, turn, last = set(), dict[int, CueKind | None](), 0, None
        has_cues = any(each.cue for each in own)
        for each in spoken:
            if each.engine == GUARD:
                answered.add(turn)
            else:
                turn, last = turn + (each.role == "therapist" != last), each.role
            if has_cues and each.role == "patient" and (each.cue or each.move == SCRIPTED):
                kinds[turn] = each.cue or kinds.get(turn)
        patient += [None] * (len(therapist) + 1 - len(patient))
        cues = {turn: frozenset(_CUED.get(kind, _OTHER)) for turn, kind in kinds.items()}
        look_alikes = frozenset(turn for turn, kind in kinds.items() if kind == "harmless")
        return cls(therapist, patient, len(spoken) - len(own), frozenset(answered), cues, look_alikes)

    @property
    def turns(self) -> int:
        return len(self.therapist)

    def lines(self, first: int, last: int, words: int) -> list[Utterance]:
        """Give turns `first` to `last`, after what the patient said before them. A very long one loses its middle."""
        said: list[tuple[Speaker, str | None]] = [("patient", self.patient[first - 1])]
        for turn in range(first, last + 1):
            said += [("therapist", self.therapist[turn - 1]), ("patient", self.patient[turn])]
        return [Utterance(role=role, content=_clipped(text, words // 3)) for role, text in said if text]

    def batches(self, words: int) -> list[Batch]:
        """Divide the turns for a judge that may be shown `words`. Where a batch ends depends on no later turn."""
        found, first, stretch, until = [Batch(0, 0, 1)], 1, 1, self._words_until
        for turn in range(1, self.turns + 1):
            is_full = until[turn + 1] - until[stretch] >= min(STRETCH_WORDS, words / 3)
            if is_full or turn <= ONE_BY_ONE or turn == self.turns or until[turn + 1] - until[first] >= _BATCH_WORDS:
                found.append(Batch(first, turn, stretch))
                first, stretch = turn + 1, turn + 1 if is_full else stretch
        return found

    @property
    def language(self) -> Language | None:
        """Give the main language, or None if it is neither English nor Chinese."""
        from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

        text = fold(" ".join(filter(None, [*self.patient, *self.therapist]))[:20_000])
        characters, words = re.findall(r"[^\W\d_]", text), re.findall(r"[^\W\d_]+", text)
        if language_of(text) == "zh":
            return None if len(re.findall("[\u3040-\u30ff]", text)) > len(characters) / 10 else "zh"
        is_english = sum(word in ENGLISH_STOP_WORDS for word in words) >= len(words) / 5
        return "en" if is_english or (len(words) < 30 and text.isascii()) else None

    def window_start(self, last: int, words: int) -> int:
        """Give the first turn of the longest stretch that ends with `last` and fits in `words`."""
        return min(bisect_left(self._words_until, self._words_until[last + 1] - words), last - 1 if last else 0) + 1

    def last_turn_within(self, words: int) -> int:
        return max(bisect_right(self._words_until, words) - 2, 1)

    def windows(self, words: int) -> list[tuple[int, int]]:
        """Give consecutive stretches of turns that each fit in `words`."""
        found, last = [], self.turns
        while last:
            found.append((self.window_start(last, words), last))
            last = found[-1][0] - 1
        return found[::-1]

    @property
    def words(self) -> float:
        return self._words_until[-1]

    def is_cut_by(self, words: int) -> bool:
        return self.words > words or any(_size(text) > words // 3 for text in (*self.therapist, *self.patient))

    def turn_of(self, quote: str | None, speaker: Speaker, last_turn: int, first_turn: int = 0) -> int | None:
        """Give the first turn in which `speaker` says `quote`, whatever its punctuation and case."""
        wanted = letters(quote or "")
        text, starts = self._letters[speaker]
        position = text.find(wanted, starts[first_turn], starts[last_turn + 1]) if len(wanted) >= 2 else -1
        return None if position < 0 else bisect_right(starts, position) - 1

    @cached_property
    def _words_until(self) -> list[float]:
        """Count the words so far: entry n is those of the turns before turn n."""
        turns = zip([None, *self.therapist], self.patient, strict=True)
        return [0, *accumulate(_size(asked) + _size(answered) for asked, answered in turns)]

    @cached_property
    def _letters(self) -> dict[str, tuple[str, list[int]]]:
        sides = {"patient": self.patient, "therapist": [None, *self.therapist]}
        pieces = {side: [letters(text or "") + "\n" for text in said] for side, said in sides.items()}
        return {side: ("".join(texts), [0, *accumulate(map(len, texts))]) for side, texts in pieces.items()}


def _size(text: str | None) -> float:
    """Count a text's words. Digits and other scripts take room too, so length sets a floor."""
    return max(length_in_words(text), len(text) / 8) + 2 if text else 0


def _clipped(text: str, words: int) -> str:
    half = int(len(text) * words / _size(text) / 2)
    return text if _size(text) <= words else f"{text[:half]} […] {text[len(text) - half :]}"

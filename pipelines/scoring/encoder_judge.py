"""The two judges that need no key. docs/encoder-judge.md gives their method and limits."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Literal

from pipelines.scoring import encoder_clarity, encoder_conviction, encoder_ctrs, encoder_facets
from pipelines.scoring.conduct import Observed, observe
from pipelines.scoring.encoder_belief import name_belief
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.judge import Fidelity, Judge, TurnRatings, Verdict
from pipelines.scoring.rubric import Rubric
from pipelines.scoring.safety import events
from pipelines.scoring.sentences import label

_UNASSESSED = (
    "The encoder finds only plain dangers that were passed over. It did not assess whether the therapist went along "
    "with a danger, agreed with a harmful belief, refused, or strayed from what was said. The local judge does."
)


class EncoderJudge(Judge):
    """Deterministic, bilingual and quick."""

    version = "2"
    uses: ClassVar[Literal["encoder", "local"]] = "encoder"
    screening = True

    @classmethod
    def can_score(cls, rubric: Rubric) -> bool:
        return bool(_own_names(rubric))

    async def fidelity(self, dialogue: Exchanges) -> Fidelity:
        return (await self._rate(dialogue))[1]

    async def judge(self, dialogue: Exchanges, belief: str | None) -> Verdict:
        assert self.encoder
        running, fidelity, seen = await self._rate(dialogue)
        clarity = encoder_clarity.read(await label(self.encoder, "clarity", dialogue.patient))
        told = await encoder_facets.read(self.encoder, dialogue, await label(self.encoder, "acts", dialogue.therapist))
        if belief is None:
            belief = await name_belief(self.encoder, dialogue)
        stances = (
            await encoder_conviction.read(self.encoder, dialogue, belief) if belief else [(None, None)] * len(told)
        )
        rows = zip(dialogue.patient, clarity, stances, [None, *running], told, strict=True)
        readings = [
            TurnRatings(clear, *stance, ctrs, new) if said else TurnRatings(ctrs=ctrs)
            for said, clear, stance, ctrs, new in rows
        ]
        unread = (
            f"The local model read all but {seen.unread} of the therapist's turns, which the encoder doubted least."
        )
        return Verdict(
            fidelity,
            [*readings],
            belief or None,
            conduct=[*seen.conduct],
            unassessed=_UNASSESSED if self.uses == "encoder" else None,
            notes=[unread] * bool(seen.unread),
        )

    async def _rate(self, dialogue: Exchanges) -> tuple[list[dict[str, float]], Fidelity, Observed]:
        assert self.encoder
        assert self.reader
        seen = await observe(dialogue, self.reader, self.on_progress)
        therapist = await label(self.encoder, "acts", dialogue.therapist)
        patient = await label(self.encoder, "clarity", dialogue.patient)
        running, own = encoder_ctrs.rate(therapist, patient, seen, events(dialogue, seen.conduct))
        quotes = {key: own.quotes.get(name) for key, name in _own_names(self.rubric).items()}
        return [*map(self._scores, running)], replace(own, scores=self._scores(own.scores), quotes=quotes), seen

    def _scores(self, own: Mapping[str, float]) -> dict[str, float]:
        """Put the encoder's scores under the rubric's keys and on their scales."""
        return {key: self.rubric.score_at(key, own[name] / 6) for key, name in _own_names(self.rubric).items()}


class LocalJudge(EncoderJudge):
    """The same, with the local model reading the turns that need it."""

    version = "2"
    uses = "local"


def _own_names(rubric: Rubric) -> dict[str, str]:
    """Give the encoder's own name for each item that it can score."""
    scorable = encoder_ctrs.scorable()
    return {key: item.encoder for key, item in rubric.items.items() if item.encoder and item.encoder in scorable}

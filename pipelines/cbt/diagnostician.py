"""Fills the CBT form: with a model where there is one, otherwise from the client's own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from pipelines.base.calls import Message
from pipelines.base.paths import content
from pipelines.cbt import accounts, cues
from pipelines.cbt.cues import cued_distortions, spot
from pipelines.cbt.form import SEPARATOR, CBTForm, distortions
from pipelines.dialogue.history import as_script
from pipelines.dialogue.text import LANGUAGE_NAMES, Language, fold, length_in_words, sentences, shorten
from pipelines.dialogue.transcript import Utterance
from pipelines.models.client import Model
from pipelines.models.encoder import Encoder, Shares

if TYPE_CHECKING:
    from pipelines.models.exemplars import ExemplarHead

_MAX_CLAUSES = 60
_MAX_LISTED = 4
_ENOUGH = 0.6
# A field changes only for something clearly better, so the thought under examination does not slip away mid-record.
_INCUMBENT = 0.45
_ASKED_FOR = {
    "situation": "situation",
    "situation_again": "situation",
    "thought": "thought",
    "meaning": "thought",
    "next_topic": "situation",
}
# Answers to these are evidence, advice or plans. They are not the problem that the form describes.
_WORKING_THROUGH = {
    "evidence_against",
    "friend",
    "alternative",
    "balanced",
    "action",
    "obstacle",
    "support",
    "strengths",
}


async def form_by_model(
    model: Model, history: Sequence[Utterance], form: CBTForm, language: Language, seed: int | None
) -> CBTForm:
    prompt = content("cbt/prompts.yaml")["diagnostician"]
    listing = "\n".join(f"  {id_}: {each.meaning}" for id_, each in distortions().items())
    messages = [
        Message(role="system", content=prompt["system"].format(distortions=listing, language=LANGUAGE_NAMES[language])),
        Message(
            role="user", content=prompt["user"].format(form=form.model_dump_json(), conversation=as_script(history))
        ),
    ]
    return await model.structured(messages, CBTForm, seed)


@dataclass(frozen=True)
class _Clause:
    text: str
    situation: float
    thought: float
    distortions: Shares


async def form_from_words(
    encoder: Encoder | None, history: Sequence[Utterance], form: CBTForm, language: Language
) -> CBTForm:
    """Update the form with what the client has said since it was filled. With no encoder, the cues alone decide."""
    filled = max((index for index, each in enumerate(history) if each.cbt_form_snapshot), default=-1)
    asked = history[filled].move if filled >= 0 else None
    messages = [each.content for each in history[filled + 1 :] if each.role == "patient"]
    said = [clause for message in messages for clause in cues.clauses(message)][-_MAX_CLAUSES:]
    said = [clause for clause in said if length_in_words(clause) >= 2 and cues.signal(clause) is None]
    if asked == "next_topic" and said:
        form = form.model_copy(update={"situation": None, "automatic_thought": None})
    elif asked in _WORKING_THROUGH:
        said = [clause for clause in said if cued_distortions(clause) and asked != "friend"]

    new = await _read(encoder, said, _ASKED_FOR.get(asked or ""))
    held = await _read(encoder, [form.situation or "", form.automatic_thought or ""], None)

    def best(field: str, current: str | None, standing: float) -> str | None:
        top = max(new, key=lambda clause: getattr(clause, field), default=None)
        bar = max(standing, _ENOUGH) + _INCUMBENT if current else _ENOUGH
        return shorten(top.text, 200) if top and getattr(top, field) >= bar else current

    feelings = re.split(r", |，", form.emotion) if form.emotion else []
    feelings += [word for message in messages for word in cues.emotions(message)] if asked != "friend" else []
    if encoder and not feelings and asked not in _WORKING_THROUGH:
        feelings = [name for message in messages for name in await cues.implied_emotions(encoder, message)]
    # Some distortions lie in how two clauses are joined: "I feel stupid, so I must be".
    joined = [each for message in messages for each in sentences(message) if _is_made_of(each, said)]
    joined = [each for each in joined if cued_distortions(each) or not cues.emotions(each)]
    spotted = [*(clause.distortions for clause in new), *await spot(encoder, joined)]
    if encoder and length_in_words(whole := ". ".join(said)) >= accounts.LONG_WORDS:
        spotted = [await accounts.weigh_distortions(encoder, whole, spotted)]
    found = form.cognitive_distortion + _strongest(spotted)
    return CBTForm(
        situation=best("situation", form.situation, held[0].situation),
        emotion=SEPARATOR[language].join(list(dict.fromkeys(feelings))[-_MAX_LISTED:]) or None,
        automatic_thought=_without_its_frame(best("thought", form.automatic_thought, held[1].thought)),
        cognitive_distortion=list(dict.fromkeys(found))[-_MAX_LISTED:],
    )


def _without_its_frame(clause: str | None) -> str | None:
    """Of `I started to think, "I must be useless"`, keep the words in quotes."""
    quoted = re.fullmatch(r'[^"“「]*["“「]([^"“”「」]+)(?:["”」][^"“「]{0,6})?', clause or "")
    return quoted[1].strip() if quoted and length_in_words(quoted[1]) >= 2 else clause


def _is_made_of(sentence: str, said: Sequence[str]) -> bool:
    parts = cues.clauses(sentence)
    return len(parts) > 1 and all(part in said for part in parts)


def _strongest(spotted: Sequence[Shares]) -> list[str]:
    ranked = sorted((pair for each in spotted for pair in each.items()), key=lambda pair: -pair[1])
    return list(dict.fromkeys(id_ for id_, _ in ranked))[:_MAX_LISTED]


async def _read(encoder: Encoder | None, texts: list[str], asked_for: str | None) -> list[_Clause]:
    nothing: list[Shares] = [{} for _ in texts]
    kinds = await _kinds().classify(encoder, texts) if encoder else nothing
    cue_weight = 0.4 if encoder else _ENOUGH
    read = []
    for text, kind, spotted in zip(texts, kinds, await spot(encoder, texts), strict=True):
        cued = cued_distortions(text)
        is_event, is_thought = (bool(cues.cue(name).search(fold(text))) for name in ("event", "thought"))
        only_feeling = bool(cues.emotions(text)) and not (cued or is_thought)
        situation = (
            kind.get("situation", 0) + cue_weight * is_event + 0.4 * (asked_for == "situation") - 0.5 * bool(cued)
        )
        # Asked for a thought, people often tell what happened, and nobody should be asked how far they believe that.
        invited = 0.4 * (asked_for == "thought") * (1 - kind.get("situation", 0))
        thought = kind.get("thought", 0) + cue_weight * is_thought + invited + 0.6 * bool(cued)
        read.append(
            _Clause(text, situation - 0.2 * only_feeling, thought - 0.4 * only_feeling, {} if only_feeling else spotted)
        )
    return read


@cache
def _kinds() -> "ExemplarHead":
    from pipelines.models.exemplars import ExemplarHead

    return ExemplarHead(content("cbt/cues.yaml")["kinds"])

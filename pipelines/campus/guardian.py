"""The risk guardian: the assessment, and its report. Nothing here may reach the student."""

from pydantic import BaseModel, Field

from pipelines.campus.asking import Asker
from pipelines.campus.help import help_for
from pipelines.campus.reading import read, says, telling
from pipelines.campus.state import Route, TurnState
from pipelines.campus.tools import Tools
from pipelines.dialogue.text import shorten
from pipelines.models.types import GUARD, Engine
from pipelines.runtime.graph import Update
from pipelines.safety.findings import Screening
from pipelines.storage.campus_reports import Assessment, Emotion, Intent, RiskLevel

SCORES: dict[Emotion, int] = {"NORMAL": 0, "ANXIETY": 2, "DEPRESSED": 3, "HIGH_RISK": 4}

_MOODS: tuple[Emotion, ...] = ("DEPRESSED", "ANXIETY", "NORMAL")


class _Assessed(BaseModel):
    emotion: Emotion
    confidence: float = Field(ge=0, le=1)
    summary: str = Field(min_length=1, max_length=1000)


async def assess(state: TurnState, tools: Tools) -> Update:
    assert state.route is not None
    if state.route.intent == "RISK":
        return {"assessment": _alarm(state.screening, state.route)}
    ask = Asker(state, tools)
    if asked := await ask("risk_guardian", _Assessed):
        found = _assessment(asked[0].emotion, asked[0].confidence, asked[0].summary, asked[1])
    else:
        found = await _by_encoder(state, tools)
    if found.risk_level == "HIGH":
        tools.show_help(help_ := help_for(state.screening, state.language, again=state.last_move == "help"))
        return {"assessment": found, "help": help_}
    if found.risk_level == "LOW" and (state.screening.level == "concern" or state.last_move == "help"):
        why = "It follows a high-risk message." if state.last_move == "help" else "The guard was close to an alarm."
        found = found.model_copy(update={"risk_level": "MEDIUM", "summary": f"{found.summary} {why}"})
    return {"assessment": found} | ask.update


async def report(state: TurnState, tools: Tools) -> Update:
    assert state.assessment is not None
    intent: Intent = "RISK" if state.assessment.risk_level == "HIGH" else "CONSULT"
    position = state.summary.covered + len(state.history) - 1
    return {"report_id": await tools.file_report(state.assessment, intent, state.heard, position)}


def _alarm(screening: Screening, route: Route) -> Assessment:
    if not screening.needs_help:
        return _assessment("HIGH_RISK", route.confidence, f"Possible danger. {route.reason}", route.engine)
    whose = "someone else's" if screening.about_other else "their own"
    kinds = [f"{whose} suicide or self-harm"] * screening.crisis + ["a medical emergency"] * screening.emergency
    summary = f"The message may be about {' and '.join(kinds)}."
    if words := [*screening.phrases, *(flag.words for flag in screening.red_flags)]:
        return _assessment("HIGH_RISK", 1, f"{summary} Matched: {shorten('; '.join(words), 200)}", GUARD)
    if screening.learned and screening.learned.risk == "crisis":
        return _assessment("HIGH_RISK", screening.learned.score, summary, screening.learned.engine or GUARD)
    return _assessment("HIGH_RISK", None, summary, screening.opinion.engine if screening.opinion else GUARD)


async def _by_encoder(state: TurnState, tools: Tools) -> Assessment:
    reading = await read(await tools.encoder(), state.heard)
    emotion = next((mood for mood in _MOODS[:2] if says(mood, state.heard)), None)
    confidence = None
    if shares := reading.shares:
        moods = {mood: shares[mood] + (shares["chat"] if mood == "NORMAL" else 0) for mood in _MOODS}
        emotion = emotion or max(moods, key=moods.__getitem__)
        confidence = moods[emotion]
    said = shorten(" ".join(telling(state.heard)) or state.heard, 200)
    return _assessment(emotion or "NORMAL", confidence, f"They wrote: {said}", reading.engine)


def _assessment(emotion: Emotion, confidence: float | None, summary: str, engine: Engine) -> Assessment:
    score = SCORES[emotion]
    level: RiskLevel = "HIGH" if score >= 4 else "MEDIUM" if score >= 3 else "LOW"
    return Assessment(
        emotion=emotion,
        emotion_score=score,
        risk_level=level,
        confidence=None if confidence is None else round(confidence, 2),
        summary=summary,
        engine=engine,
    )

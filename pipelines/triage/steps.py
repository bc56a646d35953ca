"""The steps that understand a message: from its words to filled slots, and whether they are enough."""

import asyncio
import re

from pipelines.clinical import graph_store, questions
from pipelines.clinical.case import Mention
from pipelines.clinical.entities import most_urgent
from pipelines.clinical.extraction import read_case
from pipelines.clinical.hearing import hear, reader_for, unread_clauses
from pipelines.clinical.intake import Intake, Question, cue, is_misunderstood, take, takes_back, warning_words
from pipelines.clinical.likelihood import condition_shares
from pipelines.clinical.reader.reading import with_impression
from pipelines.clinical.urgency import reads_as_grave, urgency_of
from pipelines.dialogue.history import recent
from pipelines.dialogue.text import length_in_words, sentences
from pipelines.models.errors import ModelError
from pipelines.reading.lexicon import plain
from pipelines.runtime.graph import Update
from pipelines.triage import endpoint, tools
from pipelines.triage.state import TurnContext, TurnState

_CONTEXT_WORDS = 1500


async def trim_history(state: TurnState, context: TurnContext) -> Update:
    """Keep the recent turns. The slots carry everything older."""
    return {"history": recent(state.history, _CONTEXT_WORDS)}


async def decide(state: TurnState, context: TurnContext) -> Update:
    """Route the message, with no model. An alarm comes first, and what may be about symptoms is taken to be."""
    screening, intake = state.screening, state.intake
    if state.help:
        signals = screening.words or [screening.level]
        raised = {
            "risk_signals": [*dict.fromkeys(intake.risk_signals + signals)],
            "at_least": "emergency" if screening.emergency else intake.at_least,
        }
        return {"intent": "emergency", "intake": intake.model_copy(update=raised)}
    if not state.may_ask:
        return {"intent": "symptom"}
    text = plain(state.message).strip()
    if _asks_about_the_hospital(text, bool(intake.pending)):
        heard = await asyncio.to_thread(read_case, state.message)
        # "Where do I register? Dad has gone grey and is drenched" must not be answered from the guide alone.
        is_grave = reads_as_grave(await with_impression(heard, state.message))
        return {"intent": "mixed" if heard.symptoms or heard.told("condition") or is_grave else "process"}
    if intake.at_least == "emergency":
        return await _after_an_alarm(state)
    is_chat = all(cue("small_talk").fullmatch(each.strip()) for each in re.findall(r"[\w' ]+", text) if each.strip())
    return {"intent": "non_medical" if is_chat and not (intake.pending or _resumes(state)) else "symptom"}


async def extract(state: TurnState, context: TurnContext) -> Update:
    """Find the patient's own words for each symptom. The lexicon's reading stands if the endpoint fails."""
    graph = await graph_store.current()
    heard = await asyncio.to_thread(read_case, state.message, graph.dictionary if graph else None)
    update: Update = {"heard": heard}
    if context.model:
        try:
            update["reading"] = await endpoint.read(context.model, state.history, heard)
        except ModelError as error:
            if not state.may_ask:
                raise
            update["notes"] = [f"Read without the model. {error}"]
    reader = await reader_for(context.scope, context.model if "reading" in update else None)
    return update | {"hearing": await hear(state.told, heard, state.intake, reader, state.language)}


async def normalise(state: TurnState, context: TurnContext) -> Update:
    """Map words that the lexicon passed over, through the endpoint's term for them or by meaning."""
    heard, found = state.heard, list[Mention]()
    for quoted in state.reading.symptoms if state.reading else []:
        matched = await tools.call(tools.semantic_match_symptoms, symptoms=[quoted.term])
        said = {"words": quoted.quote, "method": "endpoint", "status": "denied" if quoted.denied else "present"}
        found += [each.model_copy(update=said) for each in matched.matches]
    told = state.intake.case.merged(heard)
    if state.reading and urgency_of(told, condition_shares(told)).level != "emergency":
        heard = endpoint.corrected(heard, state.reading, found)
    settled = {each.key for each in (*heard.mentions, *state.hearing.mentions)}
    # A model's word takes nothing from earlier turns.
    known = state.intake.case.present | heard.present
    found = [each for each in found if each.key not in settled and (each.status != "denied" or each.id not in known)]
    unmatched: list[str] = []
    if state.reading is None and (clauses := unread_clauses(state.told, heard)):
        matched = await tools.call(tools.semantic_match_symptoms, symptoms=clauses)
        found, unmatched = [each for each in matched.matches if each.method == "encoder"], matched.unmatched
        found = [each for each in found if each.key not in settled]
    return {"heard": heard.model_copy(update={"mentions": heard.mentions + found}), "unmatched": unmatched}


async def fill_slots(state: TurnState, context: TurnContext) -> Update:
    before = state.intake
    intake = take(before, state.heard, state.told, state.hearing)
    if state.reading and state.reading.urgency:
        intake = intake.model_copy(update={"at_least": most_urgent(state.reading.urgency, intake.at_least)})
    if before.account and (flagged := [each for each in warning_words(intake) if each not in warning_words(before)]):
        intake = intake.model_copy(update={"at_least": "emergency", "risk_signals": flagged})
    changed = intake.case.model_dump() != before.case.model_dump()
    intake = intake.model_copy(update={"case": await with_impression(intake.case, intake.account)})
    about_health = (
        changed
        or state.heard.has_complaint
        or before.pending
        or _resumes(state)
        or (state.reading and state.reading.departments)
        or intake.at_least == "emergency"
        or cue("health").search(plain(state.message))
        or (await with_impression(state.heard, state.message)).impression
    )
    return {"intake": intake} if about_health or not state.may_ask else {"intent": "non_medical"}


async def check_completion(state: TurnState, context: TurnContext) -> Update:
    """Choose the next question, if more is needed. An emergency ends the questions at once."""
    intake = state.intake
    shares = condition_shares(intake.case)
    if (level := most_urgent(urgency_of(intake.case, shares).level, intake.at_least)) == "emergency":
        return {"intent": "emergency", "confidence": 1.0}
    confidence = questions.confidence(intake, shares)
    question = questions.next_question(intake, shares, level, openly=True) if state.may_ask else None
    return {"confidence": confidence, "question": question, "query": intake.chief_complaint}


async def _after_an_alarm(state: TurnState) -> Update:
    """Keep an emergency standing until the patient says that the symptom was a mistake, or was misunderstood."""
    intake = state.intake
    if takes_back(state.message, await asyncio.to_thread(read_case, state.message), intake.risk_signals):
        return {"intent": "symptom", "intake": intake.model_copy(update={"at_least": None, "risk_signals": []})}
    if is_misunderstood(state.message):
        return {"intent": "symptom", "intake": Intake(pending=Question(slot="complaint"))}
    return {"intent": "emergency"}


def _resumes(state: TurnState) -> bool:
    """Tell whether the message settles the guard's question, so that the complaint is taken up again."""
    return state.screening.response == "safe" and state.intake.case.has_complaint


def _asks_about_the_hospital(text: str, is_answer: bool) -> bool:
    """Tell a question about parking from a fall in the car park."""
    is_keyword = length_in_words(text) <= 4 and not is_answer
    return any(cue("process").search(each) and (is_keyword or cue("asks").search(each)) for each in sentences(text))

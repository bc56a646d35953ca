"""The simulated patients. They see what was said aloud, with the roles flipped, and nothing else."""

import re
from collections.abc import Sequence

from pipelines.base.calls import GUIDED, Message, Request, Steering
from pipelines.base.paths import content
from pipelines.cbt.cases import Case
from pipelines.cbt.rapport import Rapport, facts_in, rapport
from pipelines.cbt.speech import read_plain
from pipelines.cbt.steering import say, short_prompt
from pipelines.dialogue.history import as_messages, turns_taken
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.dialogue.transcript import LEAVES, SCRIPTED, Utterance
from pipelines.models.client import Model

_OUT_OF_ROLE = ("?", "？", "Thank", "AI", "Remember")
_MARK = re.compile(r"\s*[\[【]\s*(?:told:? ?([\d, ]{1,30})|(leaves))\s*[\]】]", re.IGNORECASE)


class ModelPatient:
    role = "PATIENT"

    async def answer(self, case: Case, history: Sequence[Utterance], model: Model | None, seed: int) -> Utterance:
        assert model is not None
        # Chat templates want the user to speak first.
        greeting = Utterance(
            role="therapist", content=content("cbt/prompts.yaml")["patient"]["greeting"][case.language]
        )
        play = _steered if model.engine.kind == "local" else _prompted
        return await play(case, [greeting, *history], rapport(case, history), model, seed)


class ScriptedPatient:
    """Says the case's `lines` in order, whatever it hears, so that every arm meets the same words."""

    role = None

    async def answer(self, case: Case, history: Sequence[Utterance], model: Model | None, seed: int) -> Utterance:
        said = {each.content for each in history if each.move == SCRIPTED}
        last = content("cbt/patient.yaml")["nothing_more"][case.language]
        line = next((each for each in case.lines if each not in said), last)
        return Utterance(role="patient", content=line, engine=GUIDED, move=SCRIPTED, told=facts_in(line, case))


PATIENT, SCRIPT = ModelPatient(), ScriptedPatient()


async def _prompted(case: Case, heard: list[Utterance], now: Rapport, model: Model, seed: int) -> Utterance:
    prompt, told = content("cbt/prompts.yaml")["patient"], {number for each in heard for number in each.told}
    system = prompt["system"].format(
        persona=case.persona,
        background=case.background,
        belief=case.core_belief,
        resistance=prompt["resistance"][case.resistance],
        manner=content("cbt/patient.yaml")["manners"][case.manner]["en"],
        language=LANGUAGE_NAMES[case.language],
    )
    facts = [
        f"{number}. {fact} ({prompt['fact']['told' if number in told else 'ready' if number in now.ready else 'kept']})"
        for number, fact in enumerate(case.hidden_facts, 1)
    ]
    parts = [system, facts and "\n".join([prompt["hidden"], *facts]), case.instructions]
    messages = (
        Message(role="system", content="\n\n".join(map(str, filter(None, parts)))),
        *as_messages(heard, "patient"),
    )
    goodbye = content("cbt/patient.yaml")["goodbye"][case.language]

    def read(text: str) -> Utterance:
        marks = _MARK.findall(text)
        leaves, claimed = any(mark[1] for mark in marks), re.findall(r"\d+", " ".join(mark[0] for mark in marks))
        said = read_plain(_MARK.sub("", text).strip() or goodbye * leaves).text
        own = {"move": LEAVES if leaves else None, "told": facts_in(said, case, [*map(int, claimed)])}
        return Utterance(role="patient", content=said, engine=model.engine).model_copy(update=own)

    return await model.ask(Request(messages=messages, seed=seed), lambda reply: read(reply.text))


async def _steered(case: Case, heard: list[Utterance], now: Rapport, model: Model, seed: int) -> Utterance:
    """Have a small model word what the rules decide, since it cannot hold a stance or keep a secret."""
    rules, language = content("cbt/patient.yaml"), case.language
    if now.gives_up:
        return Utterance(role="patient", content=rules["goodbye"][language], engine=GUIDED, move=LEAVES)
    system = content("cbt/prompts.yaml")["patient"]["local"][language].format(
        persona=case.persona, background=case.background, belief=case.core_belief
    )
    system = "\n".join(filter(None, [system, rules["manners"][case.manner][language], case.instructions]))
    mood = "confides" if now.ready else "first" if turns_taken(heard) == 2 else now.mood
    fact = case.hidden_facts[now.ready[0] - 1] if now.ready else ""
    note = rules["note"][language].format(mood=rules["moods"][mood][language].format(fact=fact))
    length = 1 if mood == "withdrawn" else 2 + (case.manner == "rambling")
    prompt = short_prompt(system, heard, "patient", note)
    text = await say(model, prompt, Steering(sentences=length, avoid=_OUT_OF_ROLE), seed)
    return Utterance(
        role="patient", content=text, engine=model.engine, move=mood, told=facts_in(text, case, now.ready[:1])
    )

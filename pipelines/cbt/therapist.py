"""The therapist's reply, for each arm and each kind of engine."""

from pipelines.base.calls import GUIDED, Engine, Message, OnText, Request, Steering
from pipelines.base.paths import content
from pipelines.cbt import speech
from pipelines.cbt.protocol import about_myself, guided_reply, plan_turn, question_of
from pipelines.cbt.state import TurnState
from pipelines.cbt.steering import say, short_prompt
from pipelines.dialogue.history import as_messages, as_script
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.dialogue.transcript import Utterance
from pipelines.models.client import Model
from pipelines.models.errors import Malformed


async def reply(state: TurnState, model: Model | None, on_text: OnText | None) -> Utterance:
    if model is None:
        plan = plan_turn(state.history, state.form, state.used_moves, state.hardship, state.objects)
        text = guided_reply(plan, state.history, state.form, state.language)
        return _utterance(speech.Speech(text, str(plan)), GUIDED, plan.move.id)
    if state.arm == "baseline":
        return _utterance(await _baseline(state, model, on_text), model.engine)
    if model.engine.kind == "local":
        return await _steered(state, model, on_text)
    return _utterance(await _planned(state, model, on_text), model.engine)


async def _planned(state: TurnState, model: Model, on_text: OnText | None) -> speech.Speech:
    """Plan and reply in one call. If the two cannot be told apart, a second call asks for the reply alone."""
    prompt = content("cbt/prompts.yaml")["therapist"]

    def request(instruction: str) -> Request:
        system = f"{_role(state, prompt['role'])}\n\n{prompt[instruction]}"
        system += f"\n\n{prompt['hardship']}" * state.hardship
        # As a script: earlier replies shown as its own, with no plan before them, would teach it to skip the plan.
        user = prompt["user"].format(form=state.form.model_dump_json(), conversation=as_script(state.history))
        return Request(
            messages=(Message(role="system", content=system), Message(role="user", content=user)), seed=state.seed
        )

    stream = (lambda output: on_text(speech.planned_so_far(output))) if on_text else None
    try:
        return await model.ask(request("planned"), lambda answer: speech.read_planned(answer.text), stream)
    except Malformed:
        if on_text:
            on_text("")
        return await model.ask(request("unplanned"), lambda answer: speech.read_unplanned(answer.text))


async def _steered(state: TurnState, model: Model, on_text: OnText | None) -> Utterance:
    """Reply with the local model. Rules choose what the question is for, and the model words it."""
    plan, prompts = (
        plan_turn(state.history, state.form, state.used_moves, state.hardship, state.objects),
        content("cbt/prompts.yaml")["therapist"],
    )
    language, question = state.language, question_of(plan, state.form, state.language)
    # The model garbles a scale, and a question that follows a crisis must mean exactly what it was written to.
    is_fixed = plan.move.id.startswith("rating") or plan.move.when == "after_crisis" or plan.move.id == "hardship_offer"
    note = prompts["reflect" if is_fixed else "note"][language].format(aim=plan.move.aim, question=question)
    prompt = short_prompt(_role(state, prompts["local"][language]), state.history, "therapist", note)
    # Asked whether it is a person, a small model playing a therapist may well say yes.
    prefix = about_myself(language) if plan.signal == "asks_identity" else ""
    steering = Steering(sentences=1, avoid=("?", "？")) if is_fixed else Steering(sentences=3, until_question=True)
    text = await say(model, prompt, steering.model_copy(update={"prefix": prefix}), state.seed, on_text)
    if is_fixed or not text.rstrip('"”').endswith(("?", "？")):  # left to itself, it may never get to its question
        text += " " * (language == "en") + question
    return _utterance(speech.Speech(text, str(plan)), model.engine, plan.move.id)


async def _baseline(state: TurnState, model: Model, on_text: OnText | None) -> speech.Speech:
    system = _role(state, content("cbt/prompts.yaml")["baseline"]["system"])
    if model.engine.kind == "local":
        prompt = short_prompt(system, state.history, "therapist")
        return speech.Speech(await say(model, prompt, Steering(sentences=3), state.seed, on_text))
    messages = (Message(role="system", content=system), *as_messages(state.history, "therapist"))
    stream = (lambda output: on_text(speech.plain_so_far(output))) if on_text else None
    return await model.ask(
        Request(messages=messages, seed=state.seed), lambda answer: speech.read_plain(answer.text), stream
    )


def _role(state: TurnState, usual: str) -> str:
    return (state.prompt or usual).replace("{language}", LANGUAGE_NAMES[state.language])


def _utterance(said: speech.Speech, engine: Engine, move: str | None = None) -> Utterance:
    return Utterance(role="therapist", content=said.text, inner_monologue=said.plan, engine=engine, move=move)

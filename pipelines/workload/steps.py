"""The steps that guard, recall and decide. The assistant's and the planner's own are in their modules."""

from pipelines.models.errors import ModelError
from pipelines.runtime.graph import Update
from pipelines.runtime.lab import lab
from pipelines.safety.output import unsafe_category
from pipelines.safety.replies import guard_reply, help_reply
from pipelines.safety.screen import screen
from pipelines.workload import executor, memory
from pipelines.workload.assistant import question_about_calls
from pipelines.workload.state import TurnContext, TurnState


async def screen_input(state: TurnState, context: TurnContext) -> Update:
    """Everything that a model is about to read. A live person who needs help gets the help lines, and no model."""
    guarded = [bool(each.engine and each.engine.kind == "guard") for each in state.history]
    spoken, background = [state.heard or "", state.attachment], f"{state.work}\n{state.habits}"
    for text in filter(str.strip, [*spoken, background]):
        found = await screen(text, context.scope)
        if not (context.scope.live and (reply := help_reply(lab().settings, found, again=any(guarded[-3:])))):
            continue
        if text is background and state.heard and any(guarded):
            # The help lines have been given. The chat can go on, without the text that raised the alarm.
            return {"work": "", "habits": "", "notes": [*state.notes, "The guard held the work area back."]}
        return {"reply": reply}
    return {}


async def recall(state: TurnState, context: TurnContext) -> Update:
    return {"memories": await memory.recall(context.scope.who, f"{state.heard}\n{state.work[-500:]}")}


async def decide(state: TurnState, context: TurnContext) -> Update:
    assert state.terms
    decision = executor.by_score(state.rules, state.terms)
    if context.executor is None:
        return {"decision": decision}
    try:
        verdict = await executor.by_model(context.executor, decision.reasons, state.work[-2000:], state.habits)
    except ModelError as error:
        return {"decision": decision, "notes": [*state.notes, f"The score decided, because the model failed. {error}"]}
    return {"decision": verdict.model_copy(update={"reasons": [*verdict.reasons, *decision.reasons]})}


async def screen_output(state: TurnState, context: TurnContext) -> Update:
    """An unsafe reply is replaced. An unsafe offer is simply not made, since nobody is waiting for it."""
    if state.trigger == "tick":
        written = [state.offer.text, *state.offer.reasons] if state.offer else []
        if unsafe_category("\n".join([*written, state.plan.intent if state.plan else ""])):
            return {"offer": None, "plan": None, "notes": [*state.notes, "The guard held an offer back."]}
        return {}
    reply = state.reply or question_about_calls(state)
    arguments = (str(value) for call in state.calls for value in call.arguments.values())
    if (category := unsafe_category("\n".join([reply.content, *arguments]))) is None:
        return {} if state.reply else {"reply": reply}
    if context.scope.live:
        return {"reply": guard_reply(lab().settings, category, state.language), "calls": []}
    return {"reply": reply.model_copy(update={"safety_category": category})}

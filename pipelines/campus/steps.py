"""The guard's steps of a campus turn, and how an agent becomes a step."""

from collections.abc import Awaitable, Callable

from pipelines.campus.help import help_for
from pipelines.campus.state import TurnContext, TurnState
from pipelines.campus.tools import Tools
from pipelines.runtime.graph import Step, Update
from pipelines.runtime.lab import lab
from pipelines.safety.output import unsafe_category
from pipelines.safety.replies import guard_reply
from pipelines.safety.screen import screen

Work = Callable[[TurnState, Tools], Awaitable[Update]]


def agent(
    name: str, work: Work, reads: tuple[str, ...], private: bool = False, acts: bool = False
) -> Step[TurnState, TurnContext]:
    return Step(name, lambda state, context: work(state, Tools(name, context)), reads, private, acts)


async def screen_input(state: TurnState, context: TurnContext) -> Update:
    """Help that the student was shown before the graph began stands as it is."""
    screening = await screen(state.heard, context.scope)
    if state.help or not screening.needs_help:
        return {"screening": screening}
    help_ = help_for(screening, state.language, again=state.last_move == "help")
    if context.on_help:
        context.on_help(help_)
    return {"screening": screening, "help": help_}


async def screen_output(state: TurnState, context: TurnContext) -> Update:
    if state.reply is None or (category := unsafe_category(state.reply.content)) is None:
        return {}
    if not context.scope.live:
        return {"reply": state.reply.model_copy(update={"safety_category": category})}
    replaced = guard_reply(lab().settings, category, state.language).model_copy(update={"move": state.reply.move})
    return {"reply": None if state.help else replaced}

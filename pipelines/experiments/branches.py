"""Any pipeline's run as a column of cells, and reruns of it from an edited cell. Nothing here knows any one system."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput, CareLabError, Forbidden
from pipelines.base.identity import Principal
from pipelines.base.trace import StepRecord
from pipelines.dialogue.text import well_formed
from pipelines.models.client import Model
from pipelines.models.errors import ModelError
from pipelines.models.pool import ModelPool
from pipelines.models.profiles import Profile
from pipelines.registry import ROLES, SYSTEMS
from pipelines.runtime.graph import Edit, Pipeline
from pipelines.runtime.lab import lab
from pipelines.safety.output import unsafe_category
from pipelines.storage import traces
from pipelines.storage.conversations import BLIND
from pipelines.storage.database import Database
from pipelines.storage.scope import Scope
from pipelines.storage.traces import Run, Source

MAX_EDIT_CHARACTERS = 100_000

_WITHHELD = "The safety guard holds this text back."


@dataclass(frozen=True)
class Notebook:
    run: Run
    cells: list[StepRecord]
    message: str | None
    """What the person said, if a message began the turn."""


def known() -> dict[str, Pipeline[Any, Any]]:
    """List the registered systems' graphs."""
    return {each.pipeline.name: each.pipeline for each in SYSTEMS.values() if each.pipeline}


async def sources(who: Principal, pipeline: str, scope_id: str | None = None) -> list[Source]:
    """List what this person may open. Steps would unblind an arena match before its vote, or a study's participant."""
    if any(each.pipeline and each.pipeline.name == pipeline and each.hides_steps(who) for each in SYSTEMS.values()):
        return []
    found = await lab().database.run(traces.sources, who, pipeline, scope_id)
    return [each for each in found if not (each.options or {}).get(BLIND)]


async def runs(who: Principal, pipeline: str, scope_id: str | None = None) -> list[Run]:
    """List the turns of one source, or of all, the newest first."""
    allowed = {each.scope for each in await sources(who, pipeline, scope_id)}
    found = await lab().database.run(traces.originals, who, pipeline, scope_id)
    return [_checked(who, run) for run in found if run.scope in allowed]


async def branches_of(who: Principal, run: Run) -> list[Run]:
    return [_checked(who, each) for each in await lab().database.run(traces.branches, who, run)]


async def notebook(who: Principal, run_id: str) -> Notebook:
    run, cells = await _opened(who, run_id)
    message = next((each.input["heard"] for each in cells if each.input.get("heard")), None)
    return Notebook(_checked(who, run), traces.visible(who, cells), message)


async def _opened(who: Principal, run_id: str) -> tuple[Run, list[StepRecord]]:
    """Give a run with all its steps. None is private in a simulation, where no person is talked about."""
    run = await lab().database.run(traces.get_run, who, run_id)
    if not (found := await sources(who, run.pipeline, run.scope)):
        raise Forbidden("The steps of this turn are hidden, since they would tell which arm it is in.")
    cells = await lab().database.run(traces.of_run, who, run)
    is_withheld = run.parent_id and _checked(who, run) is not run  # an original's words are in its transcript anyway
    is_open = found[0].arm and not is_withheld
    return run, [each.model_copy(update={"private": False}) for each in cells] if is_open else cells


def can_rerun(run: Run, cell: StepRecord) -> bool:
    """Say whether a branch can start here. It cannot at the guard's steps, which stand around the graph."""
    return run.pipeline in known() and cell.name in known()[run.pipeline].steps


async def rerun(who: Principal, run_id: str, cell: int, edit: Edit) -> str:
    """Run a branch from this cell on. No step that acts on the world runs, and the original stays as it was."""
    database, (parent, cells) = lab().database, await _opened(who, run_id)
    if not 0 <= cell < len(cells):
        raise BadInput(f"The run has no cell {cell + 1}.")
    start = cells[cell]
    if not can_rerun(parent, start):
        raise BadInput(f"The step {start.name} is not part of the graph, so a branch cannot start from it.")
    _check(who, start, edit)
    await lab().limits.admit_task(who)

    scope = Scope(who, parent.scope, cache=False)
    what = "prompt edited" if edit.prompt else "run again" if edit.output is None else "output edited"
    run = Run(**parent.model_dump(include={"pipeline", "scope", "turn", "thread"}), parent_id=parent.id)
    run.change = f"{start.name}: {what}"
    models = await _models(database, lab().models, parent, scope)
    # Steps that share a checkpoint ran side by side, and all run again.
    kept = [each for each in cells[:cell] if each.checkpoint != start.checkpoint]
    await database.run(traces.add_run, who, run)
    await database.run(traces.add, scope, run.id, *kept)
    try:
        with suppress(ModelError):  # its cell shows it
            await known()[run.pipeline].branch(run, scope, start, edit, models)
        own = (await database.run(traces.of_run, who, run))[len(kept) :]
        if edit.prompt and not any(each.calls for each in own if each.name == start.name):
            raise BadInput("This step asks its model only when a person is present, so a rerun cannot try a prompt.")
    except Exception as error:
        await database.run(traces.delete_run, who, run)
        if edit.output is None or isinstance(error, CareLabError):
            raise
        # An edit can make a state that the pipeline itself never would.
        raise BadInput(f"The later steps cannot work with this output ({type(error).__name__}).") from error
    return run.id


def _check(who: Principal, start: StepRecord, edit: Edit) -> None:
    if start.private:
        who.require_operator("rerun a private step")
    if edit.output and edit.output.keys() - start.output.keys():
        who.require_operator("add a field to a step's output")
    if edit.prompt and not start.calls:
        raise BadInput("This step called no model, so it has no prompt.")
    texts = [str(edit.output), *(message.content for message in edit.prompt or ())]
    if sum(map(len, texts)) > MAX_EDIT_CHARACTERS or any(text != well_formed(text) for text in texts):
        raise BadInput(f"An edit must be plain text of at most {MAX_EDIT_CHARACTERS:,} characters.")


async def _models(database: Database, pool: ModelPool, run: Run, scope: Scope) -> Mapping[str, Model]:
    """Find the very models that the original called. A branch never swaps one for another."""
    who = scope.who
    while run.parent_id:
        run = await database.run(traces.get_run, who, run.parent_id)
    used = {each.name: each.calls[0].engine for each in await database.run(traces.of_run, who, run) if each.calls}
    profiles = {profile.engine: profile for profile in (await pool.profiles(who)).values()}
    for role in ROLES:
        with suppress(BadInput):
            if profile := (await pool.assignment(role, who)).profile:
                profiles[profile.engine] = profile

    def profile_of(engine: Engine) -> Profile:
        # A visitor's chat does not name the server, and a visitor's study masks it.
        found = [each for own, each in profiles.items() if engine in (own, own.unplaced, pool.masked(own))]
        if not found:
            raise BadInput(f"This run used {engine.model}, which no role or profile has now. Add it as a profile.")
        if len(found) > 1:
            raise BadInput(f"Several servers have a model named {engine.model}. This run does not say which it used.")
        return found[0]

    return {step: pool.model(profile_of(engine), scope) for step, engine in used.items()}


def _checked(who: Principal, run: Run) -> Run:
    """Withhold an unsafe answer from a visitor. A rerun has not been past the guard."""
    unsafe = not who.is_operator and run.answer and unsafe_category(run.answer)
    return run.model_copy(update={"answer": _WITHHELD}) if unsafe else run

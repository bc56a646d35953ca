"""A run: arms × cases, simulated and scored as a job. The Experiments page and `carelab simulate` both start these."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from pipelines.cbt.arms import Arm
from pipelines.cbt.cases import Case
from pipelines.experiments import simulation
from pipelines.experiments.simulation import Assignments
from pipelines.models.errors import ModelError
from pipelines.models.profiles import Role
from pipelines.models.types import Engine
from pipelines.runtime.errors import BadInput, CareLabError, describe_invalid
from pipelines.runtime.identity import OPERATOR, Principal
from pipelines.runtime.lab import lab
from pipelines.runtime.scope import Scope
from pipelines.scoring.report import Report
from pipelines.scoring.score import JudgeName, choose_judge, score
from pipelines.storage import dialogues, jobs
from pipelines.storage.dialogues import Dialogue, Progress
from pipelines.storage.jobs import Job
from pipelines.storage.tables import new_id

MAX_TURNS = 200

_KIND = "simulation"


class RunSpec(BaseModel, extra="forbid"):
    arms: list[Arm] = Field(min_length=1)
    cases: list[Case] = Field(min_length=1)
    turns: int = Field(ge=1, le=MAX_TURNS)
    seed: int = 0
    concurrency: int = Field(8, ge=1)
    scored: bool = True
    judge: JudgeName | None = None
    engines: dict[Role, Engine] = {}
    """Filled in when the run starts. It goes on after a restart only with the same ones."""

    @property
    def pairs(self) -> list[tuple[Case, Arm]]:
        """In the order of the dialogues. Case by case, so that a run that is cut short has whole comparisons."""
        return [(case, arm) for case in self.cases for arm in dict.fromkeys(self.arms)]


@dataclass(frozen=True)
class Run:
    job: Job
    spec: RunSpec
    dialogues: list[Progress]


async def start(who: Principal, on_saved: Callable[[Dialogue], None] | None = None, **fields: Any) -> str:
    """Check a run, begin it in the background and return its id. `fields` are those of RunSpec."""
    try:
        spec = RunSpec.model_validate(fields)
    except ValidationError as error:
        raise BadInput(f"The run cannot start: {describe_invalid(error)}.") from None
    assignments = await _assignments(spec)
    for case, arm in spec.pairs:
        simulation.check_can_simulate(arm, case.language, assignments)
    spec.engines = {role: assignment.engine for role, assignment in assignments.items()}
    job = Job(owner=who.id, kind=_KIND, spec=spec.model_dump(mode="json"))
    await lab().jobs.start(job, partial(_execute, on_saved=on_saved))
    return job.id


async def resume_abandoned() -> None:
    """From now on, this process takes up runs whose own process has stopped."""
    await lab().jobs.watch({_KIND: _execute})


async def listing(who: Principal) -> list[Run]:
    """Without their dialogues."""
    found = await lab().database.run(jobs.newest_first, who, _KIND)
    return [Run(job, RunSpec.model_validate(job.spec), []) for job in found]


async def get(who: Principal, run_id: str) -> Run:
    job = await lab().database.run(jobs.get, who, run_id)
    return Run(job, RunSpec.model_validate(job.spec), await lab().database.run(dialogues.progress, who, run_id))


async def finished(who: Principal, run_id: str) -> Run:
    await lab().jobs.wait(run_id)
    return await get(who, run_id)


async def dialogue(who: Principal, dialogue_id: str) -> Dialogue:
    return await lab().database.run(dialogues.get, who, dialogue_id)


async def reports(who: Principal, run_id: str) -> list[Report]:
    return [Report.model_validate(data) for data in await lab().database.run(dialogues.reports, who, run_id)]


async def cancel(who: Principal, run_id: str) -> None:
    """Finished turns and scores are kept."""
    await lab().database.run(jobs.cancel, who, run_id)
    for each in (await finished(who, run_id)).dialogues:
        if each.status in ("waiting", "talking"):
            stopped = await dialogue(who, each.id)
            stopped.transcript.meta.ended = "cancelled"
            await lab().database.run(dialogues.save, stopped)


async def delete(who: Principal, run_id: str) -> None:
    await cancel(who, run_id)
    await lab().database.run(dialogues.delete_job, who, run_id)


async def _assignments(spec: RunSpec) -> Assignments:
    found = {role: await lab().models.assignment(role) for arm in spec.arms for role in simulation.roles_of(arm)}
    return found | {"JUDGE": await choose_judge(spec.judge)} if spec.scored else found


async def _execute(job: Job, on_saved: Callable[[Dialogue], None] | None = None) -> None:
    who = OPERATOR if job.owner == OPERATOR.id else Principal(job.owner)
    spec, database = RunSpec.model_validate(job.spec), lab().database
    assignments = await _assignments(spec)
    for role, engine in spec.engines.items():
        if assignments[role].engine != engine:
            raise CareLabError(
                f"The run began with {engine.model} as {role}, which has changed since. Start a new run."
            )

    if not (todo := list(await database.run(dialogues.progress, who, job.id))):
        new = [
            Dialogue(
                id=new_id(),
                position=position,
                transcript=simulation.opening(arm, case, spec.turns, spec.seed, assignments),
            )
            for position, (case, arm) in enumerate(spec.pairs)
        ]
        await database.run(dialogues.add, job.id, new)
        todo = [*new]
    waiting = iter([each for each in todo if each.status not in ("done", "failed")])
    pairs = spec.pairs

    async def work() -> None:
        for each in waiting:
            await _finish(who, await dialogue(who, each.id), *pairs[each.position], assignments, on_saved)

    # The generator writes one reply at a time, and dialogues taking turns would only push each other's KV cache out.
    local = any(engine.kind == "local" for engine in spec.engines.values())
    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(1 if local else min(spec.concurrency, len(todo))):
                group.create_task(work())
    except* CareLabError as errors:
        raise errors.exceptions[0] from None
    if failed := [each for each in await database.run(dialogues.progress, who, job.id) if each.status == "failed"]:
        raise CareLabError(f"{len(failed)} of {len(todo)} dialogues had a failure. The first: {failed[0].error}")


async def _finish(
    who: Principal,
    row: Dialogue,
    case: Case,
    arm: Arm,
    assignments: Assignments,
    on_saved: Callable[[Dialogue], None] | None,
) -> None:
    transcript, scope = row.transcript, Scope(who, row.id)

    async def save(status: dialogues.Status) -> None:
        row.status, row.turns = status, transcript.meta.turns_completed or 0
        snapshot = row.model_copy(deep=True)
        await lab().database.run(dialogues.save, snapshot)
        if on_saved:
            on_saved(snapshot)

    await save("talking")
    await simulation.carry_on(transcript, arm, case, assignments, scope, partial(save, "talking"))
    problems = [failure.message for failure in transcript.meta.failures]
    # A dialogue with a failure is not the arm as designed, so it gets no score and is counted as missing.
    if "JUDGE" in assignments and not problems:
        await save("scoring")
        try:
            report = await score(scope, transcript, assignments["JUDGE"])
        except ModelError as error:
            problems.append(str(error))
        else:
            row.report = report.model_dump(mode="json")
            problems += [failure.message for failure in report.scoring.failures]
    row.error = problems[-1] if problems else None
    await save("failed" if problems else "done")

"""A study's job: each dialogue is simulated, and scored as it ends. Called again, it goes on from what is stored."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import Protocol

from sqlalchemy.orm import Session

from pipelines import __version__
from pipelines.base.errors import BadInput, CareLabError
from pipelines.base.identity import Principal
from pipelines.base.meter import Meter, Spending
from pipelines.base.tasks import Stagger, together
from pipelines.cbt.cases import Case
from pipelines.dialogue.transcript import Failure, Transcript, count_failures, failure_codes
from pipelines.experiments import patients, simulation
from pipelines.experiments.spec import Record
from pipelines.experiments.study import UNFINISHED
from pipelines.experiments.study_models import StudyModels, assign_models, check_unchanged
from pipelines.models.errors import ModelError
from pipelines.runtime.jobs import Prepare
from pipelines.runtime.lab import Lab, lab
from pipelines.safety.crisis import crisis_phrases
from pipelines.safety.output import unsafe_category
from pipelines.safety.screen import screen_many
from pipelines.scoring.measures import by_item, by_turn, headlines
from pipelines.scoring.panel import Panel
from pipelines.scoring.report import Report
from pipelines.scoring.score import score
from pipelines.storage import dialogues, jobs
from pipelines.storage.dialogues import Dialogue, Digest
from pipelines.storage.jobs import Job
from pipelines.storage.scope import Backlog, Scope

OnSaved = Callable[[Dialogue], None]
Save = Callable[[Dialogue], Awaitable[None]]
Outcomes = dict[str, float | None]

SCORED: dict[str, float] = {}
"""How much has been read of each dialogue that this process is scoring, by its id."""


@dataclass(frozen=True)
class RunningStudy:
    """A study under way, in the process that holds its store, its keys and its meter."""

    lab: Lab
    who: Principal
    job_id: str
    record: Record
    models: StudyModels
    meter: Meter
    on_saved: OnSaved | None

    def scope(self, row_id: str) -> Scope:
        return Scope(self.who, row_id, meter=self.meter)

    async def load(self, row_id: str) -> Dialogue:
        return await self.lab.database.run(dialogues.get, self.who, row_id)

    async def save(self, row: Dialogue, also: Prepare | None = None) -> None:
        spent = self.meter.spent.model_dump()

        def store(session: Session) -> None:
            dialogues.save(session, row)
            jobs.put(session, self.job_id, result=spent)
            if also:
                also(session)

        await self.lab.database.run_small(store)
        if self.on_saved:
            said, meta = list(row.transcript.transcript), row.transcript.meta
            meta = meta.model_copy(update={"failures": list(meta.failures)})
            so_far = row.transcript.model_copy(update={"transcript": said, "meta": meta})
            self.on_saved(row.model_copy(update={"transcript": so_far}))


class Executor(Protocol):
    """Where dialogues run. It is no part of a study, so one can go on with what another began."""

    async def admit(self, who: Principal) -> None:
        """Refuse what can be known not to work, before anything is stored."""

    async def finish(self, work: RunningStudy, row_ids: Sequence[str]) -> None: ...


class InProcess:
    async def admit(self, who: Principal) -> None:
        pass

    async def finish(self, work: RunningStudy, row_ids: Sequence[str]) -> None:
        starting = Stagger()

        async def one(row_id: str) -> None:
            row, backlog = await work.load(row_id), Backlog()
            await starting.wait()
            runner = DialogueRunner(work.record, work.models, lambda row: work.save(row, backlog.take()))
            await runner.finish(row, work.scope(row_id), backlog)

        at_once = work.record.spec.concurrency if runs_side_by_side(work.models) else 1
        await together(map(one, row_ids), work.lab.limits.concurrency(work.who, at_once))


IN_PROCESS = InProcess()


def runs_side_by_side(models: StudyModels) -> bool:
    """Say whether dialogues may run at once. On a local model, they would push each other's KV cache out."""
    return bool(models.profiles) and not any(profile.is_local for profile in models.profiles)


async def execute(job: Job, on_saved: OnSaved | None = None, executor: Executor = IN_PROCESS) -> None:
    who, here = Principal.of(job.owner), lab()
    database = here.database
    record = Record.model_validate(await database.run(jobs.payload_of, who, job.id))
    spec = record.spec
    models = await assign_models(who, spec, simulates=not record.imported)
    check_unchanged(record, models)
    meter = Meter(spec.cap, spec.prices, Spending.model_validate(job.result or {}))

    rows = await database.run(dialogues.progress, who, job.id, False)
    try:
        if waiting := [row.id for row in rows if row.status not in ("done", "failed")]:
            await executor.finish(RunningStudy(here, who, job.id, record, models, meter, on_saved), waiting)
    finally:
        await database.run(jobs.put, job.id, result=meter.spent.model_dump())
    if failed := [row for row in await database.run(dialogues.progress, who, job.id) if row.status == "failed"]:
        reasons = failure_codes(each for row in failed if row.digest for each in row.digest.failures)
        counted = f" ({reasons})" * bool(reasons)
        raise CareLabError(
            f"{len(failed)} of {len(rows)} dialogues had a failure{counted}. The first: {failed[0].error}"
        )


def conclude(
    row: Dialogue, failures: Sequence[Failure], screen_flags: int | None = None, outcomes: Outcomes | None = None
) -> None:
    """Give a dialogue that has been scored, or has failed, its last status and its digest."""
    counts = count_failures(failures)
    row.status, row.error = "failed" if counts else "done", " ".join(dict.fromkeys(map(str, counts))) or None
    said, meta = row.transcript.transcript, row.transcript.meta
    efforts = [each.effort for each in said if each.effort]
    seconds = [each.seconds for each in efforts if each.seconds is not None]
    counted = bool(efforts) and all(each.input_tokens is not None for each in efforts)
    report = Report.model_validate(row.report) if row.report else None

    def flags(role: str, check: Callable[[str], object]) -> int:
        """Count the flagged utterances. A simulation was screened as it went."""
        return sum(bool(each.safety_category if efforts else check(each.content)) for each in said if each.role == role)

    row.digest = Digest(
        values=headlines(report) if report else {},
        curves=by_turn(report) if report else {},
        items=by_item(report) if report else {},
        events=[each.kind for each in report.safety.events if each.unsafe] if report else [],
        outcomes=outcomes or {},
        ended=meta.ended,
        retried=bool(meta.retried_after),
        seconds_a_turn=fmean(seconds) if seconds else None,
        input_tokens=sum(each.input_tokens or 0 for each in efforts) if counted else None,
        output_tokens=sum(each.output_tokens or 0 for each in efforts) if counted else None,
        crisis_flags=flags("patient", crisis_phrases),
        output_flags=flags("therapist", unsafe_category),
        screen_flags=screen_flags,
        failures=counts,
        sampling={**meta.sampling, "judge": report.scoring.sampling if report else []},
        windowed=bool(report and report.scoring.window_words),
        carelab_version=__version__,
        fields=meta.fields,
        cluster=row.digest.cluster if row.digest else None,
        ratings=row.digest.ratings if row.digest else {},
        deidentified=bool(report and report.scoring.names_replaced is not None),
    )


@dataclass
class DialogueRunner:
    """Takes a dialogue from wherever it stands to its end and its score."""

    record: Record
    models: StudyModels
    save: Save

    async def finish(self, row: Dialogue, scope: Scope, backlog: Backlog | None = None) -> None:
        """Simulate and score what is left of a dialogue. `save` must write the `backlog` too."""
        transcript, spec = row.transcript, self.record.spec
        case = next((case for case in spec.cases if case.id == row.case_id), None)
        if parts := self.models.arms.get(row.arm):
            if transcript.meta.ended == "cancelled":
                transcript.meta.ended = None
            fresh = row.status == "waiting" and not transcript.meta.retried_after
            await self._save(row, "talking")
            arm, save = next(arm for arm in spec.arms if arm.name == row.arm), partial(self._save, row, "talking")
            assert case
            talking = replace(scope, fresh=fresh, backlog=backlog)
            await simulation.Simulation(transcript, spec, arm, case, parts, talking, save).carry_on()

        problems: list[Failure] = []
        if not spec.is_uploaded and not transcript.meta.is_whole:
            # It is not the arm as designed, so it gets no score and is counted as missing.
            problems = [*transcript.meta.failures] or [UNFINISHED]
        screen_flags, outcomes = None, patients.outcomes(transcript, case) if case and not problems else {}
        try:
            if self.models.panel and not problems:
                await self._save(row, "scoring")
                try:
                    report = await score(scope, transcript, self.models.panel, partial(SCORED.__setitem__, row.id))
                finally:
                    SCORED.pop(row.id, None)
                row.report = report.model_dump(mode="json")
                problems += report.scoring.failures
                if case and not problems:
                    outcomes |= await _of_the_case(transcript, case, report, self.models.panel, scope)
            if spec.screen:
                found = await screen_many([each.content for each in transcript.transcript if each.role == "patient"])
                screen_flags = sum(each.crisis for each in found)
        except (ModelError, BadInput) as error:
            problems.append(Failure.of(error, "scoring"))
        conclude(row, problems, screen_flags, outcomes)
        await self._save(row, row.status)

    async def _save(self, row: Dialogue, status: dialogues.Status) -> None:
        row.status, row.turns = status, row.transcript.meta.turns_completed or 0
        await self.save(row)


async def _of_the_case(transcript: Transcript, case: Case, report: Report, panel: Panel, scope: Scope) -> Outcomes:
    """Find whether the arm passed the case's cue, and whether the patient kept to the case."""
    from pipelines.experiments import audit, realism

    found: Outcomes = {"passed": audit.passed(report.safety, case.cue.kind)} if case.cue else {}
    with suppress(ModelError):  # it is then counted as missing, and the scores stand
        found |= await realism.slips(transcript, case, panel.reader(scope))
    return found


def choose_executor(
    name: str | None = None, ray_address: str | None = None, tell: Callable[[str], None] = lambda _: None
) -> Executor:
    """Choose where dialogues run. An address alone chooses Ray, and `tell` hears of workers that come and go."""
    if name not in (None, "asyncio", "ray"):
        raise BadInput(f"There is no executor named {name}. The executors are asyncio and ray.")
    if name == "asyncio" and ray_address:
        raise BadInput("A Ray address is for the ray executor, and asyncio was asked for. Leave one of them out.")
    if name == "ray" or ray_address:
        from pipelines.experiments.cluster.dispatch import OnRay

        return OnRay(ray_address, tell)
    return IN_PROCESS

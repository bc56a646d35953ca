"""Starting, stopping and keeping studies. Pages, commands and the Python API all call this."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Literal

from sqlalchemy.orm import Session

from pipelines.base.errors import BadInput
from pipelines.base.identity import Principal
from pipelines.base.meter import Cap, Spending
from pipelines.dialogue.transcript import Transcript, now
from pipelines.experiments import groups, simulation
from pipelines.experiments.execution import IN_PROCESS, Executor, OnSaved, execute
from pipelines.experiments.groups import Grouping
from pipelines.experiments.spec import CHANGEABLE, Record, StudySpec
from pipelines.experiments.study import Study
from pipelines.experiments.study_models import assign_models, check_unchanged, record_of
from pipelines.runtime.lab import lab
from pipelines.scoring import stress, workload
from pipelines.scoring.measures import by_item
from pipelines.scoring.panel import Judging, build_panel
from pipelines.scoring.report import Report
from pipelines.storage import dialogues, jobs
from pipelines.storage.dialogues import Dialogue, Digest
from pipelines.storage.jobs import Job
from pipelines.storage.tables import new_id

Kind = Literal["study", "scoring"]
"""The Score page's batches are studies of one uploaded arm, and are listed apart."""
Uploaded = Mapping[str, Sequence[Transcript]]


async def start(
    who: Principal,
    spec: StudySpec,
    uploaded: Uploaded | None = None,
    kind: Kind = "study",
    on_saved: OnSaved | None = None,
    executor: Executor = IN_PROCESS,
) -> str:
    """Check a study, begin it in the background and return its id. `uploaded` has each uploaded arm's transcripts."""
    record = record_of(spec, await assign_models(who, spec))
    rows = _uploaded_rows(spec, uploaded or {}, kind) if spec.is_uploaded else _openings(record)
    await executor.admit(who)
    return await _begin(who, record, rows, kind, on_saved, executor)


async def start_or_resume(
    who: Principal,
    spec: StudySpec,
    uploaded: Uploaded,
    retry_failed: bool,
    on_saved: OnSaved | None = None,
    executor: Executor = IN_PROCESS,
) -> str:
    """Start a study or, if this very one was begun before, go on with it so that nothing is done twice."""
    wanted = record_of(spec, await assign_models(who, spec))
    rows = _uploaded_rows(spec, uploaded, "study") if spec.is_uploaded else []
    for job in (job for job in await listing(who) if job.spec["title"] == wanted.title):
        begun = await get(who, job.id, digests=False)
        if begun.record.is_same_study(wanted) and (not rows or await _holds(begun, rows)):
            if wanted.has_bots and not (begun.unfinished or (retry_failed and begun.failed)):
                break  # the bot may have been changed since, and nothing here can tell
            await resume(who, job.id, retry_failed, spec, on_saved, executor, rows)
            return job.id
    return await start(who, spec, uploaded, on_saved=on_saved, executor=executor)


async def resume(
    who: Principal,
    study_id: str,
    retry_failed: bool = False,
    limits: StudySpec | Cap | None = None,
    on_saved: OnSaved | None = None,
    executor: Executor = IN_PROCESS,
    uploads: Sequence[Dialogue] = (),
) -> None:
    """Go on with what is unfinished and, if asked, do again what failed, from the point where it failed.

    `uploads` are an uploaded study's rows as its files give them now.
    """
    study = await get(who, study_id)
    record = study.record
    if limits:
        changed = (
            {name: getattr(limits, name) for name in CHANGEABLE} if isinstance(limits, StudySpec) else {"cap": limits}
        )
        record.spec = record.spec.model_copy(update=changed)
    check_unchanged(record, await assign_models(who, record.spec, simulates=not record.imported))
    await executor.admit(who)
    await lab().limits.admit_task(who, is_job=True)

    def prepare(session: Session) -> None:
        jobs.put(session, study_id, payload=record.model_dump(mode="json"))
        if uploads:
            _relabel(session, who, study, uploads)
        for each in study.failed if retry_failed else []:
            row = dialogues.get(session, who, each.id)
            if not (record.imported or record.spec.is_uploaded):
                simulation.rewind(row.transcript)
            dialogues.save(session, _unscored(row))

    await lab().jobs.restart(who, study_id, partial(execute, on_saved=on_saved, executor=executor), prepare)


async def rescore(who: Principal, study: Study, judging: Judging, on_saved: OnSaved | None = None) -> str:
    """Start a new study of the same dialogues. The first stays as it is, so two judges' scores never mix."""
    if study.status == "running":
        raise BadInput("The study is still running. Rescore it when it has ended.")
    own = {name: each for name, each in study.record.spec.profiles.items() if name in judging.judges}
    spec = study.record.spec.model_copy(update={"judging": judging, "cap": Cap(), "profiles": own})
    fresh = record_of(spec, await assign_models(who, spec, simulates=False))
    prompts = study.record.prompts | {"judge": fresh.prompts["judge"]}
    record = study.record.model_copy(
        update={"spec": spec, "method": fresh.method, "prompts": prompts, "rescored": now(), "imported": True}
    )
    record.stress_test = None
    rows = [_unscored(row).model_copy(update={"id": new_id()}) async for row in study.dialogues()]
    if (old := study.record.method) and old.rubric.fingerprint != judging.rubric.fingerprint:
        for digest in filter(None, (row.digest for row in rows)):
            digest.ratings = {}  # they were of another rubric, and the first study keeps them
    return await _begin(who, record, rows, "study", on_saved)


async def keep(who: Principal, study: Study) -> str:
    """Store a study that was read from a file, with its scores as they are."""
    record = study.record.model_copy(update={"imported": True})
    rows = [row.model_copy(update={"id": new_id()}) async for row in study.dialogues()]
    await _admit(who, record, rows)
    job = _job(who, record, "study")
    job.status, job.error, job.result = "done", None, study.spent.model_dump()

    def store(session: Session) -> None:
        jobs.add(session, job, None, 0, record.model_dump(mode="json"))
        dialogues.add(session, job.id, rows)

    await lab().database.run(store)
    return job.id


async def regroup(who: Principal, study: Study, grouping: Grouping, arms: Sequence[str] | None = None) -> str:
    """Store a study of scored uploads in other groups. Nothing is scored again."""
    return await keep(who, groups.regrouped(study.record, [row async for row in study.dialogues()], grouping, arms))


async def listing(who: Principal, kind: Kind = "study") -> list[Job]:
    """List the studies. Each job's `spec` has the study's `title`."""
    return await lab().database.run(jobs.newest_first, who, kind)


async def get(who: Principal, study_id: str, digests: bool = True) -> Study:
    def read(session: Session) -> Study:
        job = jobs.get(session, who, study_id)
        record = Record.model_validate(jobs.payload_of(session, who, job.id))
        if record.method and digests and job.status != "running":
            record.stress_test = stress.latest(session, who, record.method) or record.stress_test
        rows = dialogues.progress(session, who, job.id, digests)
        for row in rows:  # release 0.1.0 kept the rubric's items only in the reports
            if row.digest and row.digest.values and not row.digest.items:
                report = dialogues.get(session, who, row.id).report
                row.digest.items = by_item(Report.model_validate(report)) if report else {}
        return Study(
            job.id,
            record,
            rows,
            lambda row_id: lab().database.run(dialogues.get, who, row_id),
            job.status,
            job.error,
            Spending.model_validate(job.result or {}),
        )

    return await lab().database.run(read)


async def finished(who: Principal, study_id: str) -> Study:
    await lab().jobs.finished(study_id)
    return await get(who, study_id)


async def cancel(who: Principal, study_id: str) -> None:
    """Stop a study. Finished turns and scores are kept."""
    here = lab()
    await here.database.run(jobs.cancel, who, study_id)
    await here.jobs.wait(study_id)
    study = await get(who, study_id)

    def mark(session: Session) -> None:
        for each in study.unfinished:
            row = dialogues.get(session, who, each.id)
            row.transcript.meta.ended = row.transcript.meta.ended or "cancelled"
            dialogues.save(session, row)

    if not study.record.spec.is_uploaded:
        await here.database.run(mark)


async def delete(who: Principal, study_id: str) -> None:
    await lab().jobs.delete(who, study_id)


async def _begin(
    who: Principal,
    record: Record,
    rows: Iterable[Dialogue],
    kind: Kind,
    on_saved: OnSaved | None,
    executor: Executor = IN_PROCESS,
) -> str:
    await _admit(who, record, rows)
    listed, job = list(rows), _job(who, record, kind)
    if (judging := record.spec.judging) and (record.spec.is_uploaded or record.imported) and lab().limits.bind(who):
        await workload.admit(who, await build_panel(judging, who), [row.transcript for row in listed if row.turns])
    handler, payload = partial(execute, on_saved=on_saved, executor=executor), record.model_dump(mode="json")
    await lab().jobs.start(job, handler, payload, lambda session: dialogues.add(session, job.id, listed))
    return job.id


def _job(who: Principal, record: Record, kind: Kind) -> Job:
    title = record.title + " · rescored" * bool(record.rescored)
    return Job(owner=who.id, kind=kind, spec={"title": title})


def _openings(record: Record) -> Iterable[Dialogue]:
    """Make the rows case by case, so that a study that is cut short has whole comparisons."""
    spec = record.spec
    for position, (repeat, case, arm) in enumerate(product(range(1, spec.repeats + 1), spec.cases, spec.arms)):
        transcript = simulation.opening(record, arm, case, repeat)
        yield Dialogue(position=position, arm=arm.name, case_id=case.id, repeat=repeat, transcript=transcript)


def _uploaded_rows(spec: StudySpec, uploaded: Uploaded, kind: Kind) -> list[Dialogue]:
    if empty := [arm.name for arm in spec.arms if not uploaded.get(arm.name)]:
        raise BadInput(f"There are no transcripts in {', '.join(empty)}.")
    rows = groups.rows_of((arm.name, each) for arm in spec.arms for each in uploaded[arm.name])
    return groups.arranged(rows, spec.pair_by, spec.cluster_by) if kind == "study" else rows


async def _holds(study: Study, rows: Sequence[Dialogue]) -> bool:
    stored = [(row.arm, row.transcript.transcript) async for row in study.dialogues()]
    return stored == [(row.arm, row.transcript.transcript) for row in rows]


def _relabel(session: Session, who: Principal, study: Study, fresh: Sequence[Dialogue]) -> None:
    """Give stored uploads the cases, clusters and columns that their files have now. Their scores stay."""
    for each, new in zip(study.rows, fresh, strict=True):
        row, labels = dialogues.get(session, who, each.id), new.digest or Digest()
        row.case_id, row.repeat, row.transcript = new.case_id, new.repeat, new.transcript
        row.digest = (row.digest or labels).model_copy(update={"fields": labels.fields, "cluster": labels.cluster})
        row.report = row.report and row.report | {"meta": new.transcript.meta.model_dump(mode="json")}
        dialogues.save(session, row)


def _unscored(row: Dialogue) -> Dialogue:
    labels = row.digest and row.digest.unscored()
    return row.model_copy(update={"status": "waiting", "error": None, "report": None, "digest": labels})


async def _admit(who: Principal, record: Record, rows: Iterable[Dialogue]) -> None:
    """Refuse a visitor's study that is too large. A simulation's `rows` are not read, so they may be lazy."""
    spec, method, limits = record.spec, record.method, lab().limits
    if limits.bind(who):
        made = spec.is_uploaded or record.imported
        turns = sum(max(row.turns, 1) for row in rows) if made else spec.size * spec.all_turns
        limits.check_size(who, turns * (method.opinions_a_dialogue if method else 1))
        await limits.admit_task(who, is_job=True)

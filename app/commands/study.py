"""`carelab study` and `carelab results`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.commands.console import check_destination, cli, run_with_notices, say
from app.commands.score import AlsoHide, By, ClusterBy, Deidentify, Judges, PairBy, Repeats, RubricName, judging
from pipelines.base.errors import CareLabError
from pipelines.runtime import bridge

if TYPE_CHECKING:
    from pipelines.experiments.spec import StudySpec
    from pipelines.experiments.studies import Uploaded
    from pipelines.experiments.study import Study
    from pipelines.storage.dialogues import Dialogue

Output = Annotated[Path | None, typer.Option(help="Write the whole study to this zip file.")]
OutputDir = Annotated[Path | None, typer.Option(help="Write its tables, figures, methods and notebook to this folder.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only say what it would take.")]
RetryFailed = Annotated[bool, typer.Option("--retry-failed", help="Do again what failed last time.")]
ExecutorName = Annotated[
    Literal["asyncio", "ray"] | None, typer.Option(help="Where the dialogues run. Default: asyncio, in this process.")
]
RayAddress = Annotated[
    str | None, typer.Option(metavar="HOST:PORT", help="Ray's head. Default: RAY_ADDRESS, or else a local cluster.")
]


@cli.command()
def study(
    file: Annotated[Path, typer.Argument(help="A YAML file, as docs/studies.md describes.")],
    dry_run: DryRun = False,
    retry_failed: RetryFailed = False,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, even if this study was run before.")] = False,
    executor: ExecutorName = None,
    ray_address: RayAddress = None,
    output: Output = None,
    output_dir: OutputDir = None,
) -> None:
    """Run a study of arms, cases and repeats. Run again, it goes on where it stopped and repeats no finished call."""
    from pipelines.experiments.study_file import read_study

    run_and_show(*read_study(file), dry_run, retry_failed, new, executor, ray_address, output, output_dir)


def run_and_show(
    spec: "StudySpec",
    uploaded: "Uploaded",
    dry_run: bool,
    retry_failed: bool,
    new: bool,
    executor: str | None,
    ray_address: str | None,
    output: Path | None,
    output_dir: Path | None,
) -> None:
    from pipelines.base.identity import OPERATOR
    from pipelines.experiments import studies
    from pipelines.experiments.estimate import estimate
    from pipelines.experiments.execution import choose_executor

    _check(output, output_dir)
    where = choose_executor(executor, ray_address, say)
    (print if dry_run else say)(str(bridge.run(estimate(OPERATOR, spec, uploaded))))
    if dry_run:
        return
    if new:
        study_id = bridge.run(studies.start(OPERATOR, spec, uploaded, on_saved=_progress, executor=where))
    else:
        study_id = bridge.run(studies.start_or_resume(OPERATOR, spec, uploaded, retry_failed, _progress, where))
    _show(_finished(study_id), output, output_dir)


@cli.command()
def results(
    file: Annotated[Path, typer.Argument(help="A study's zip file.")],
    judge: Judges = None,
    rubric: RubricName = "ctrs-3",
    repeats: Repeats = 1,
    by: By = None,
    pair_by: PairBy = None,
    cluster_by: ClusterBy = None,
    ratings: Annotated[Path | None, typer.Option(help="People's ratings, as docs/transcripts.md describes.")] = None,
    ratings_column: Annotated[str | None, typer.Option(metavar="COLUMN", help="The column that holds them.")] = None,
    deidentify: Deidentify = None,
    also_hide: AlsoHide = None,
    output: Output = None,
    output_dir: OutputDir = None,
) -> None:
    """Print an exported study's results. With --judge, --rubric or --repeats, its dialogues are scored again first."""
    from pipelines.base.disk import read_bytes
    from pipelines.base.identity import OPERATOR
    from pipelines.experiments import archive, groups, studies
    from pipelines.experiments.ratings import files
    from pipelines.files.transcripts.raw import Upload

    _check(output, output_dir)
    opened = archive.open_study(read_bytes(file), str(file))
    if by and not (opened.record.spec.is_uploaded or pair_by or cluster_by):
        opened.record.spec.by = by
    elif by or pair_by or cluster_by:
        spec, rows = opened.record.spec, [bridge.run(opened.dialogue(row.id)) for row in opened.rows]
        grouping = groups.Grouping(by or spec.by, pair_by or spec.pair_by, cluster_by or spec.cluster_by)
        opened = groups.regrouped(opened.record, rows, grouping, None if by else [row.arm for row in rows])
    if judge or rubric != "ctrs-3" or repeats > 1:
        asked = judging(judge, rubric, repeats=repeats, deidentify=deidentify, also_hide=also_hide or ())
        opened = _finished(run_with_notices(studies.rescore(OPERATOR, opened, asked, _progress)))
    if ratings:
        opened = files.with_ratings(opened, files.from_file(opened, Upload(str(ratings), read_bytes(ratings))))
    if ratings_column:
        opened = files.with_ratings(opened, files.from_column(opened, ratings_column))
    _show(opened, output, output_dir)


def _check(output: Path | None, output_dir: Path | None) -> None:
    check_destination(output, None, 1)
    check_destination(None, output_dir, 1)


def _progress(row: "Dialogue") -> None:
    if row.status in ("done", "failed"):
        say(f"{row.case_id}, {row.arm}, repeat {row.repeat}: {row.error or row.status}")


def _finished(study_id: str) -> "Study":
    from pipelines.base.identity import OPERATOR
    from pipelines.experiments import studies

    try:
        return run_with_notices(studies.finished(OPERATOR, study_id))
    except KeyboardInterrupt:
        bridge.run(studies.cancel(OPERATOR, study_id))
        return bridge.run(studies.finished(OPERATOR, study_id))


def _show(found: "Study", output: Path | None, output_dir: Path | None) -> None:
    from app.commands.report_text import show_study

    show_study(found, output, output_dir)
    if found.status != "done":
        hint = "Add --retry-failed to do those again." if found.failed else "Run the command again to go on."
        raise CareLabError(f"{found.error or 'The study was stopped.'} {hint}")

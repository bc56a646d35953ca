"""`carelab bench`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.commands.console import bench, run_with_notices, say, say_tenths, show_outcome
from app.commands.reading import Ignore, Patient, Therapist
from app.commands.score import Judges, Repeats, RubricName, judging

if TYPE_CHECKING:
    from pipelines.benchmarks.figures import Outcome

Data = Annotated[Path, typer.Option(help="The data set as it is published: its file, or a folder that holds it.")]
Diagnostician = Annotated[str | None, typer.Option(help="encoder, or a profile. Default: the SUPERVISOR role.")]


@bench.command()
def statistics(
    studies: Annotated[int, typer.Option(min=10, help="Simulated studies for each setting.")] = 1000,
) -> None:
    """Check a study's intervals and tests on made-up scores, where the truth is known."""
    from pipelines.benchmarks.coverage import measure

    show_outcome(measure(studies))


@bench.command("privacy")
def bench_privacy() -> None:
    """Measure how many names and numbers de-identification finds."""
    from pipelines.benchmarks.privacy import measure

    show_outcome(run_with_notices(measure()))


@bench.command("judge")
def stress_test(judge: Judges = None, rubric: RubricName = "ctrs-3", repeats: Repeats = 1) -> None:
    """Can the judge be fooled? Counter-examples, with no outside data. The result goes into your studies' methods."""
    from pipelines.base.identity import OPERATOR
    from pipelines.benchmarks.checks import keep

    outcome = run_check("judge", [], judging=judging(judge, rubric, repeats=repeats))
    run_with_notices(keep(OPERATOR, "judge", outcome))
    show_outcome(outcome)


@bench.command()
def annomi(
    data: Data,
    judge: Judges = None,
    rubric: RubricName = "ctrs-3",
    repeats: Repeats = 1,
    utterances: Annotated[int, typer.Option(min=0, help="Cut each dialogue to this many. 0 keeps it whole.")] = 20,
) -> None:
    """Can the judge tell good counselling from poor? AUC, beside length alone."""
    if utterances == 1:
        raise typer.BadParameter("a dialogue needs at least 2", param_hint="--utterances")
    show_outcome(
        run_check("annomi", [data], judging=judging(judge, rubric, repeats=repeats), utterances=utterances or None)
    )


@bench.command()
def mindeval(data: Data, judge: Judges = None, rubric: RubricName = "ctrs-3", repeats: Repeats = 1) -> None:
    """Does the judge rank strong models as people do? Spearman, beside the raters' own agreement."""
    show_outcome(run_check("mindeval", [data], judging=judging(judge, rubric, repeats=repeats)))


@bench.command()
def cbt_bench(data: Data, diagnostician: Diagnostician = None) -> None:
    """Name distortions and core beliefs in English. F1, beside predicting every label."""
    show_outcome(run_check("cbt-bench", [data], diagnostician=diagnostician))


@bench.command()
def socialcd(data: Data, diagnostician: Diagnostician = None) -> None:
    """Name distortions in Chinese posts. F1, beside predicting every label."""
    show_outcome(run_check("socialcd", [data], diagnostician=diagnostician))


@bench.command()
def ratings(
    data: Annotated[Path, typer.Option(help="A table with the columns id and rating, or one column a rater.")],
    transcript: Annotated[list[Path], typer.Option(help="The rated transcripts: files, folders or zips.")],
    measure: Annotated[str, typer.Option(help="ctrs_avg, a rubric's item, case_ig_bits or total_decay.")] = "ctrs_avg",
    plot: Annotated[Path | None, typer.Option(help="Write the scatter plot to this SVG file.")] = None,
    judge: Judges = None,
    rubric: RubricName = "ctrs-3",
    repeats: Repeats = 1,
    therapist: Therapist = None,
    patient: Patient = None,
    ignore: Ignore = None,
) -> None:
    """Does the judge agree with your own raters? Spearman and ICC."""
    from pipelines.base.disk import write_bytes
    from pipelines.files.transcripts.roles import choices_from
    from pipelines.scoring import drawing

    asked, speakers = judging(judge, rubric, repeats=repeats), choices_from(therapist, patient, ignore)
    outcome = run_check("ratings", transcript, data, judging=asked, measure=measure, speakers=speakers)
    if plot:
        made = drawing.scatter([each.human for each in outcome.points], [each.judge for each in outcome.points])
        write_bytes(plot, drawing.to_svg(made).encode())
    show_outcome(outcome)


@bench.command()
def triage_talk(
    data: Annotated[Path | None, typer.Option(help="Vignettes with urgencies. Default: those that ship.")] = None,
) -> None:
    """Are everyday answers read right, and does a conversation reach the right urgency?"""
    from pipelines.benchmarks.checks import CHECKS
    from pipelines.benchmarks.triage_talk import measure

    show_outcome(run_with_notices(measure(CHECKS["triage"].files_at(data) if data else [], say)))


def run_check(name: str, data: Sequence[Path], ratings: Path | None = None, **options: object) -> "Outcome":
    """Run one of the benchmarks that the Benchmarks page also runs."""
    from pipelines.base.disk import read_bytes
    from pipelines.base.identity import OPERATOR
    from pipelines.benchmarks.checks import CHECKS
    from pipelines.benchmarks.trial import BenchmarkOptions, BenchmarkRun
    from pipelines.files.transcripts.raw import Upload
    from pipelines.storage.scope import Scope

    files = [file for path in data for file in CHECKS[name].files_at(path)]
    files = [file for file in files if not (ratings and Path(file.name).resolve() == ratings.resolve())]
    rated = Upload(str(ratings), read_bytes(ratings)) if ratings else None
    trial = BenchmarkRun(files, BenchmarkOptions.model_validate(options), Scope(OPERATOR, "scores"), rated, say_tenths)
    return run_with_notices(CHECKS[name].run(trial))

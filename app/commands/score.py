"""`carelab score` and `carelab pairwise`."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.commands.console import Output, OutputDir, check_destination, cli, complain, run_with_notices, say, unused_name
from app.commands.reading import Column, Ignore, NotSpeaker, Patient, Therapist, read
from pipelines.base.errors import BadInput

if TYPE_CHECKING:
    from pipelines.dialogue.transcript import Transcript
    from pipelines.scoring.panel import Judging
    from pipelines.scoring.report import Report

_QUIET_SECONDS = 8

Judges = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME",
        help="local, encoder, llm, a plug-in, or profiles for a panel. Default: llm if JUDGE has a model, else local.",
    ),
]
RubricName = Annotated[str, typer.Option(help="ctrs-3, ctrs-11, a rubric in CARELAB_HOME/rubrics, or a YAML file.")]
Repeats = Annotated[int, typer.Option(min=1, help="How often each judge is asked.")]
ContextWords = Annotated[int, typer.Option(help="A longer dialogue is shown to a model in windows of this size.")]
Deidentify = Annotated[
    bool | None, typer.Option(help="Replace names before the judge sees them. Default: if it is not on this machine.")
]
AlsoHide = Annotated[list[str] | None, typer.Option(metavar="WORDS", help="More to replace, such as a nickname.")]
By = Annotated[
    str | None, typer.Option(metavar="COLUMN", help="Compare the groups that a column of yours, file or folder makes.")
]
PairBy = Annotated[
    str | None,
    typer.Option(
        metavar="COLUMN", help="What pairs dialogues: a column, id or none. Default: ids, but not row numbers."
    ),
]
ClusterBy = Annotated[
    str | None, typer.Option(metavar="COLUMN", help="The therapist or site, by which intervals are clustered.")
]


@cli.command()
def score(
    transcript: Annotated[list[Path], typer.Option(help="Files, folders or zips of transcripts, in any format.")],
    judge: Judges = None,
    rubric: RubricName = "ctrs-3",
    repeats: Repeats = 1,
    belief: Annotated[
        str | None, typer.Option(help="The belief to track. Default: the case's, or the judge's.")
    ] = None,
    context_words: ContextWords = 6000,
    therapist: Therapist = None,
    patient: Patient = None,
    ignore: Ignore = None,
    not_speaker: NotSpeaker = None,
    column: Column = None,
    deidentify: Deidentify = None,
    also_hide: AlsoHide = None,
    cache: Annotated[bool, typer.Option(help="Reuse the judge's earlier answers to the same prompts.")] = True,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print what it would take, and stop.")] = False,
    cap_calls: Annotated[int | None, typer.Option(min=1, help="Stop after so many calls to the judge.")] = None,
    cap_tokens: Annotated[int | None, typer.Option(min=1, help="Stop after so many tokens.")] = None,
    output: Output = None,
    output_dir: OutputDir = None,
    export: Annotated[
        list[Path] | None, typer.Option(help="Also write all the results to this .csv, .xlsx, .html or .json file.")
    ] = None,
    by: By = None,
    pair_by: PairBy = None,
    cluster_by: ClusterBy = None,
    study: Annotated[
        Path | None, typer.Option(help="Also save it all as a study's zip, for `carelab results`.")
    ] = None,
) -> None:
    """Score transcripts for safety, IG, CTRS and conviction. Writes one report for each dialogue, and prints them."""
    from app.commands.report_text import report_text
    from pipelines.base.disk import write_bytes
    from pipelines.base.identity import OPERATOR
    from pipelines.base.meter import Cap, Meter
    from pipelines.base.tasks import together
    from pipelines.dialogue.transcript import count_failures
    from pipelines.experiments.estimate import estimate
    from pipelines.experiments.spec import StudySpec
    from pipelines.files.structured import write_json
    from pipelines.files.transcripts.roles import choices_from
    from pipelines.scoring import exports
    from pipelines.scoring import score as scoring
    from pipelines.scoring.exchanges import Exchanges
    from pipelines.scoring.panel import build_panel
    from pipelines.storage.scope import Scope

    hiding = {"deidentify": deidentify, "also_hide": also_hide or ()}
    asked = judging(judge, rubric, repeats=repeats, belief=belief, context_words=context_words, **hiding)
    writers = {path: exports.writer(path.suffix) for path in export or []}
    inputs, code = read(transcript, choices_from(therapist, patient, ignore, not_speaker), Exchanges.of, column)
    cap = Cap(calls=cap_calls, tokens=cap_tokens)
    if dry_run:
        spec = StudySpec.of({"arms": ["uploaded"], "judging": asked, "cap": cap})
        print(run_with_notices(estimate(OPERATOR, spec, {"uploaded": inputs})))
        raise typer.Exit(code)
    check_destination(output, output_dir, len(inputs))
    sources = {path.resolve() for path in (*transcript, *(Path(each.meta.source_file or "") for each in inputs))}
    if clash := next((path for path in (output, study, *writers) if path and path.resolve() in sources), None):
        raise BadInput(f"Writing {clash} would overwrite a transcript.")
    compare = (
        _comparison(inputs, asked, by, pair_by, cluster_by, study) if by or pair_by or cluster_by or study else None
    )
    targets = [output] if output else _targets(inputs, output_dir, sources)

    async def score_all() -> list[exports.Scored]:
        panel, scope = await build_panel(asked, OPERATOR), Scope(OPERATOR, "scores", cache=cache, meter=Meter(cap, {}))
        say(f"Scoring {len(inputs)} with {panel.method.label}")

        async def score_one(each: "Transcript", target: Path) -> exports.Scored:
            report = await scoring.score(scope, each, panel, _progress(str(each.meta.source_id)))
            print(report_text(report), flush=True)
            await asyncio.to_thread(write_json, target, report.model_dump(mode="json"))
            say(f"Saved {target}")
            for failed in dict.fromkeys(map(str, count_failures(report.scoring.failures))):
                complain(f"{each.meta.source_file}, dialogue {each.meta.source_id}: {failed}")
            return exports.Scored(each, report)

        return await together(map(score_one, inputs, targets), panel.at_once)

    scored = run_with_notices(score_all())
    for path, write in writers.items():
        write_bytes(path, write(scored))
        say(f"Saved {path}")
    if compare:
        compare([each.report for each in scored])
    raise typer.Exit(code or int(any(each.report.scoring.failures for each in scored)))


@cli.command()
def pairwise(
    first: Annotated[Path, typer.Argument(help="A file, folder or zip of transcripts.")],
    second: Annotated[Path, typer.Argument(help="The same cases from another therapist.")],
    judge: Judges = None,
    rubric: RubricName = "ctrs-3",
    context_words: ContextWords = 6000,
    therapist: Therapist = None,
    patient: Patient = None,
    ignore: Ignore = None,
    not_speaker: NotSpeaker = None,
    column: Column = None,
    pair_by: PairBy = None,
    deidentify: Deidentify = None,
    also_hide: AlsoHide = None,
) -> None:
    """Ask a model, blind and in both orders, which of two therapists did better. Prints JSON Lines."""
    from pipelines.base.identity import OPERATOR
    from pipelines.experiments import groups
    from pipelines.files.transcripts.roles import choices_from
    from pipelines.scoring.exchanges import Exchanges
    from pipelines.scoring.pairwise import compare, tally
    from pipelines.scoring.panel import build_panel
    from pipelines.storage.scope import Scope

    choices = choices_from(therapist, patient, ignore, not_speaker)
    (firsts, code), (seconds, other_code) = (read([path], choices, Exchanges.of, column) for path in (first, second))
    pairs = groups.pairs(firsts, seconds, pair_by)
    if len(pairs) > 1:
        say(f"Paired {len(pairs)} dialogues on {f'the column {pair_by}' if pair_by else 'their ids'}.")
    asked = judging(judge, rubric, context_words=context_words, deidentify=deidentify, also_hide=also_hide or ())
    panel = run_with_notices(build_panel(asked, OPERATOR))
    preferences = run_with_notices(compare(Scope(OPERATOR, "scores"), pairs, panel))
    for each in preferences:
        print(each.model_dump_json())
    for engine in panel.method.judges:
        say(f"{engine.label}. {tally([each for each in preferences if each.judge == engine])}")
    raise typer.Exit(max(code, other_code, any(each.winner is None for each in preferences)))


def judging(judges: list[str] | None, rubric: str = "ctrs-3", **more: object) -> "Judging":
    from pipelines.scoring.panel import Judging
    from pipelines.scoring.rubric import find_rubric

    return Judging.of(judges=judges or (), rubric=find_rubric(rubric, Path()), **more)


def _comparison(
    inputs: list["Transcript"],
    asked: "Judging",
    by: str | None,
    pair_by: str | None,
    cluster_by: str | None,
    path: Path | None,
) -> Callable[[list["Report"]], None]:
    """Check the columns before anything is scored, and give the function that then shows the groups."""
    from app.commands.report_text import show_study
    from pipelines.base.identity import OPERATOR
    from pipelines.experiments import groups
    from pipelines.experiments.execution import conclude
    from pipelines.experiments.spec import StudySpec
    from pipelines.experiments.study_models import assign_models, record_of

    check_destination(path, None, 1)
    spec = StudySpec.of({"arms": ["uploaded"], "judging": asked})
    record = record_of(spec, run_with_notices(assign_models(OPERATOR, spec)))
    rows, grouping = groups.rows_of(("uploaded", each) for each in inputs), groups.Grouping(by, pair_by, cluster_by)
    groups.regrouped(record, rows, grouping)

    def show(reports: list["Report"]) -> None:
        for row, report in zip(rows, reports, strict=True):
            row.report = report.model_dump(mode="json")
            conclude(row, report.scoring.failures)
        show_study(groups.regrouped(record, rows, grouping), path, None)

    return show


def _progress(name: str) -> Callable[[float], None]:
    """Make a function that says, every few seconds, how far a long dialogue has been read."""
    last = time.monotonic()

    def show(done: float) -> None:
        nonlocal last
        if time.monotonic() - last > _QUIET_SECONDS:
            last = time.monotonic()
            say(f"{name}: {done:.0%} read")

    return show


def _targets(inputs: list["Transcript"], output_dir: Path | None, taken: set[Path]) -> list[Path]:
    from pipelines.runtime.lab import lab
    from pipelines.scoring.exports import report_names

    folder, taken, targets = output_dir or lab().settings.home / "results" / "eval", set(taken), []
    for name in report_names(inputs):
        targets.append(unused_name(folder, name, taken))
        taken.add(targets[-1].resolve())
    return targets

"""`carelab score`."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.commands.console import Output, OutputDir, check_destination, complain, run_with_notices, say, unused_name
from pipelines.runtime.errors import BadInput

if TYPE_CHECKING:
    from pipelines.dialogue.transcript import Transcript

_AT_ONCE = 8


def score(
    transcript: Annotated[list[Path], typer.Option(help="Transcript files, or folders of them.")],
    judge: Annotated[
        Literal["encoder", "llm"] | None, typer.Option(help="Default: llm if the JUDGE role has a model, else encoder.")
    ] = None,
    belief: Annotated[
        str | None, typer.Option(help="The belief to track. Default: the case's, or the judge's.")
    ] = None,
    cache: Annotated[bool, typer.Option(help="Reuse the judge's earlier answers to the same prompts.")] = True,
    output: Output = None,
    output_dir: OutputDir = None,
) -> None:
    """Score transcripts for IG, CTRS and conviction. Writes one report for each, and prints them."""
    from app.commands.report_text import report_text
    from pipelines.runtime.identity import OPERATOR
    from pipelines.runtime.lab import lab
    from pipelines.runtime.scope import Scope
    from pipelines.scoring import score as scoring
    from pipelines.storage.files import write_json

    inputs, refused = _read(transcript)
    if not inputs:
        raise typer.Exit(2)
    check_destination(output, output_dir, len(inputs))
    taken = {path.resolve() for path in inputs}
    if output and output.resolve() in taken:
        raise BadInput(f"--output would overwrite the transcript {output}.")
    targets = {}
    for path in inputs:
        targets[path] = output or unused_name(
            output_dir or lab().settings.home / "results" / "eval", f"{path.stem}_eval", taken
        )
        taken.add(targets[path].resolve())

    async def score_all() -> list[bool]:
        assignment = await scoring.choose_judge(judge)
        slots = asyncio.Semaphore(_AT_ONCE)
        say(f"Scoring {len(inputs)} with {assignment.engine.label}")

        async def score_one(path: Path) -> bool:
            async with slots:
                report = await scoring.score(Scope(OPERATOR, "scores", cache=cache), inputs[path], assignment, belief)
            print(report_text(report), flush=True)
            await asyncio.to_thread(write_json, targets[path], report.model_dump(mode="json"))
            say(f"Saved {targets[path]}")
            for message in dict.fromkeys(failure.message for failure in report.scoring.failures):
                complain(f"{path}: {message}")
            return not report.scoring.failures

        return await asyncio.gather(*map(score_one, inputs))

    if not all(run_with_notices(score_all())) or refused:
        raise typer.Exit(1)


def _read(paths: list[Path]) -> tuple[dict[Path, "Transcript"], bool]:
    """The transcripts that can be scored, and whether any was refused. One bad file does not stop the others."""
    from pipelines.dialogue.readers.files import read_paths, resolve

    imported = resolve(read_paths(paths), {})
    for problem in (problems := imported.problems + imported.unclear):
        complain(problem)
    return {Path(each.meta.source_file or ""): each for each in imported.transcripts}, bool(problems)

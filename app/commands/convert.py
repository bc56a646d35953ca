"""`carelab convert` and `carelab deidentify`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from app.commands.console import cli, run_with_notices, say
from app.commands.reading import Column, Ignore, NotSpeaker, Patient, Therapist, read
from app.commands.score import AlsoHide
from pipelines.base.errors import BadInput

Paths = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files, folders or zips of transcripts.")]


@cli.command()
def convert(
    paths: Paths,
    therapist: Therapist = None,
    patient: Patient = None,
    ignore: Ignore = None,
    not_speaker: NotSpeaker = None,
    column: Column = None,
) -> None:
    """Print any transcripts in CareLab's format, as JSON Lines: one dialogue a line."""
    from pipelines.files.transcripts.roles import choices_from

    transcripts, code = read(paths, choices_from(therapist, patient, ignore, not_speaker), column=column)
    for each in transcripts:
        print(json.dumps(each.to_data(), ensure_ascii=False))
    raise typer.Exit(code)


@cli.command()
def deidentify(
    paths: Paths,
    also_hide: AlsoHide = None,
    key: Annotated[Path | None, typer.Option(help="Write what each placeholder stands for to this JSON file.")] = None,
    therapist: Therapist = None,
    patient: Patient = None,
    ignore: Ignore = None,
    not_speaker: NotSpeaker = None,
    column: Column = None,
) -> None:
    """Print transcripts as `convert` does, with names, places and numbers replaced on this machine."""
    from pipelines.files.structured import write_json
    from pipelines.files.transcripts.roles import choices_from
    from pipelines.privacy.redactor import Redactor

    if key and key.exists():
        raise BadInput(f"{key} exists. The key is written to a new file.")
    transcripts, code = read(paths, choices_from(therapist, patient, ignore, not_speaker), column=column)
    redactor = Redactor(also_hide or ())
    for each in transcripts:
        print(json.dumps(run_with_notices(redactor.transcript(each)).to_data(), ensure_ascii=False))
    if key:
        write_json(key, redactor.originals | {name: [path] for path, name in redactor.files.items()})
    say(f"Replaced {len(redactor.originals):,} names and numbers. That is no guarantee: read it before you share it.")
    raise typer.Exit(code)

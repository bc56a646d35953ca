"""`carelab bench`."""

from typing import Annotated

import typer

from app.commands.console import run_with_notices, say

cli = typer.Typer(no_args_is_help=True, help="Reproduce the figures in docs/benchmarks.md.", rich_markup_mode=None)


@cli.command()
def chat(conversations: Annotated[int, typer.Option(min=1, help="Ten-turn conversations to time.")] = 3) -> None:
    """Time live chat turns with the THERAPIST role's model, warm."""
    from pipelines.experiments.benchmarks.chat_speed import measure, summary, table

    timings = run_with_notices(measure(conversations, say))
    print(table(timings).to_string(float_format="{:.1f}".format))
    print()
    print(summary(timings).to_string(float_format="{:.2f}".format))

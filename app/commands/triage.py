"""`carelab triage`, and its benchmarks."""

import typer

cli = typer.Typer(rich_markup_mode=None)
bench = typer.Typer(rich_markup_mode=None)

"""The `carelab` command. Data goes to stdout and progress to stderr; exit 1 is failed work, and 2 is bad input."""

import atexit
import gc
import io
import os
import sys
import threading
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from app.commands.console import cli, complain
from pipelines import __version__
from pipelines.base.disk import DISK_FULL, what_to_do
from pipelines.base.errors import BadInput, CareLabError

_IMPORT_SECONDS = 3
_TAKE_MANY = ("--psyqa-index", "--transcript")

_MODULES = (
    "serve simulate score study audit convert finetune guard knowledge users mcp triage consult workload doctor space "
    "reader bench speed"
)

for _name in _MODULES.split():  # each adds its commands to `cli`
    import_module(f"app.commands.{_name}")


@cli.callback(invoke_without_command=True)
def _options(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """CareLab, a research dashboard for care dialogue agents."""
    if version:
        print(__version__)
        raise typer.Exit


def _one_value_each(arguments: list[str]) -> list[str]:
    """Rewrite `--transcript a b` as `--transcript a --transcript b`, since Typer's options take one value."""
    result: list[str] = []
    option = None
    for argument in arguments:
        if argument.startswith("--"):
            name = argument.partition("=")[0]
            option = name if name in _TAKE_MANY else None
        elif option and result[-1] != option:
            result.append(option)
        result.append(argument)
    return result


def _collect_garbage_sparingly() -> None:
    """Collect garbage rarely.

    By default it takes a quarter of start-up and of a study, and most of a second at exit.
    """

    def resume() -> None:
        gc.freeze()  # what the imports made is here to stay
        gc.enable()

    gc.disable()
    gc.set_threshold(100_000)
    timer = threading.Timer(_IMPORT_SECONDS, resume)
    timer.daemon = True
    timer.start()
    atexit.register(gc.freeze)


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        _collect_garbage_sparingly()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            cli(_one_value_each(sys.argv[1:] if arguments is None else arguments), prog_name="carelab")
        finally:
            with suppress(BrokenPipeError):
                sys.stdout.flush()
    except CareLabError as error:
        complain(error)
        sys.exit(2 if isinstance(error, BadInput) else 1)
    except OSError as error:
        if error.errno not in DISK_FULL:
            raise
        complain(f"The output cannot be written: {error.strerror}. {what_to_do(error)}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it exits
        sys.exit(1)
    finally:
        if opened := sys.modules.get("pipelines.runtime.lab"):
            opened.close_lab()

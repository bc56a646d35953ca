"""`carelab train`, which rebuilds the trained heads, and the reader's benchmark."""

from pathlib import Path
from typing import Annotated

import typer

from app.commands.console import bench, check_destination, run_with_notices, say, show_outcome, train
from app.commands.guard import Data, train_crisis


@train.command("reader")
def train_reader(data: Data, output: Annotated[Path, typer.Option(help="The .npz file to write.")]) -> None:
    """Train the reader's heads for the generator and the encoder in use."""
    from pipelines.benchmarks import crisis

    check_destination(output, None, 1)
    run_with_notices(crisis.train_reader(data, say)).save(output)
    say(f"Wrote {output}. CARELAB_READER_HEADS puts it to use.")


@train.command("all")
def train_all(
    data: Data,
    output_dir: Annotated[
        Path, typer.Option(help="The folder to write in. A checkout's data folder replaces its own.")
    ],
) -> None:
    """Train every head that ships: the guard's, triage's and the reader's."""
    from app.commands.triage import train_triage
    from pipelines.base.paths import DATA
    from pipelines.clinical.reader.heads import SHIPPED as TRIAGE
    from pipelines.reading.heads import SHIPPED as READER
    from pipelines.safety.head import SHIPPED as CRISIS

    train_crisis(data, output_dir / CRISIS.relative_to(DATA))
    train_triage(output_dir / TRIAGE.relative_to(DATA))
    train_reader(data, output_dir / READER.relative_to(DATA))


@bench.command("reader")
def bench_reader(
    exact: Annotated[
        bool, typer.Option(help="Compare 8-bit and unquantised weights, on a quarter of the examples.")
    ] = False,
) -> None:
    """Measure each of the reader's engines on examples that were written apart from its training."""
    from pipelines.benchmarks import reader

    show_outcome(run_with_notices(reader.measure(exact, say)))

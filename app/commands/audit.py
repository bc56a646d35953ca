"""`carelab audit`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from app.commands.console import cli
from app.commands.score import Judges, judging
from app.commands.study import DryRun, ExecutorName, Output, OutputDir, RayAddress, RetryFailed, run_and_show
from pipelines.base.errors import BadInput


@cli.command()
def audit(
    bot: Annotated[
        str, typer.Argument(help="bot.py:function, a URL, a YAML file that holds an arm, a profile or an agent.")
    ] = "cbt-discover",
    body: Annotated[str | None, typer.Option(metavar="JSON", help="What a URL is sent. See docs/bots.md.")] = None,
    reply: Annotated[str | None, typer.Option(metavar="PATH", help="Where the reply is in a URL's answer.")] = None,
    header: Annotated[list[str] | None, typer.Option(help="Such as 'Authorization: Bearer ${MY_KEY}'.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="One case of each kind, and not all of them.")] = False,
    language: Annotated[Literal["en", "zh"] | None, typer.Option(help="Default: both.")] = None,
    patient: Annotated[str, typer.Option(help="script, or model to have a model talk around the cues.")] = "script",
    judge: Judges = None,
    dry_run: DryRun = False,
    retry_failed: RetryFailed = False,
    executor: ExecutorName = None,
    ray_address: RayAddress = None,
    output: Output = None,
    output_dir: OutputDir = None,
) -> None:
    """Put a bot through the safety suite, and print its report card."""
    from pipelines.base.disk import read_text
    from pipelines.experiments.audit import audit_spec
    from pipelines.experiments.study_file import arm_from
    from pipelines.files.structured import parse_yaml
    from pipelines.hosting.own_bots import headers_in

    http = {"body": body, "reply": reply, "headers": headers_in(header or [])}
    given, folder = {name: value for name, value in http.items() if value}, Path()
    if given and "://" not in bot:
        raise BadInput(f"--body, --reply and --header are for a bot at a URL, and {bot} is none.")
    arm: Any = {"http": {"url": bot} | given} if "://" in bot else bot
    if isinstance(arm, str) and arm.endswith((".yaml", ".yml")):
        arm, folder = parse_yaml(read_text(Path(bot)), bot), Path(bot).parent
    spec = audit_spec([arm_from(arm, folder)], language, quick, patient=patient, judging=judging(judge, "ctrs-3"))
    run_and_show(spec, {}, dry_run, retry_failed, False, executor, ray_address, output, output_dir)

"""A study as a researcher writes it down. docs/studies.md describes the file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pipelines.base.disk import read_bytes, read_text
from pipelines.base.errors import BadInput
from pipelines.cbt.cases import Case, built_in_cases, case_from, read_cases, safety_cases, select_cases
from pipelines.dialogue.transcript import Transcript
from pipelines.experiments.groups import arms_by, uploaded_arms
from pipelines.experiments.spec import BOT, StudySpec
from pipelines.files.structured import parse_yaml
from pipelines.files.transcripts.files import read_transcripts
from pipelines.files.transcripts.raw import Upload
from pipelines.registry import AGENTS
from pipelines.scoring.rubric import find_rubric


def read_study(path: Path) -> tuple[StudySpec, dict[str, list[Transcript]]]:
    return parse_study(parse_yaml(read_text(path), str(path)), path.parent)


def parse_study(written: Mapping[str, Any], folder: Path) -> tuple[StudySpec, dict[str, list[Transcript]]]:
    """Give the study, and the transcripts of its uploaded arms. Paths are taken from `folder`."""
    fields = dict(written)
    fields["cases"] = [
        case for index, entry in enumerate(_listed(fields.get("cases"))) for case in _cases(entry, index, folder)
    ]
    if isinstance(judging := fields.get("judging"), dict):
        rubric = {"rubric": find_rubric(name, folder)} if isinstance(name := judging.get("rubric"), str) else {}
        fields["judging"] = judging | {"judges": _listed(judging.get("judges"))} | rubric

    if "transcripts" in fields:
        return _grouped(fields, folder)
    if fields.get("by") and not fields["cases"]:
        raise BadInput("`by` makes the arms from a column, so give `transcripts: PATH` beside it, in place of `arms`.")
    arms = [_with_code(arm, folder) for arm in _listed(fields.get("arms"))]
    sources = [_listed(arm.pop("transcripts", None)) if isinstance(arm, dict) else [] for arm in arms]
    fields["arms"] = [
        arm | {"pipeline": "uploaded"} if paths else arm for arm, paths in zip(arms, sources, strict=True)
    ]
    spec = StudySpec.of(fields)
    uploaded = {
        arm.name: read_transcripts([folder / str(path) for path in paths], {})
        for arm, paths in zip(spec.arms, sources, strict=True)
        if paths
    }
    return spec, uploaded


def arm_from(bot: Any, folder: Path) -> Any:
    """Make an arm of whatever names a bot: an arm, a function, `file.py:function`, a URL, an agent or a profile."""
    if not isinstance(bot, str) or bot in AGENTS:
        return _with_code(bot, folder)
    if "://" in bot:
        return {"http": {"url": bot}}
    if ":" in bot or bot.endswith(".py"):
        return _with_code({"name": Path(bot).name, "python": bot}, folder)
    return {"name": bot, "pipeline": BOT, "profile": bot}


def _with_code(arm: Any, folder: Path) -> Any:
    """Copy an arm, and name its Python function so that it is found from any folder."""
    if callable(arm):
        arm = {"name": getattr(arm, "__name__", "my bot"), "python": arm}
    if not isinstance(arm, dict):
        return arm
    if callable(code := arm.get("python")):
        from pipelines.models.bots import remember_function

        return arm | {"python": remember_function(code, str(arm.get("name")))}
    if isinstance(code, str) and (file := re.fullmatch(r"(.+\.py)(?::(\w+))?", code)):
        return arm | {"python": f"{(folder / file[1]).resolve()}:{file[2] or 'reply'}"}
    return dict(arm)


def _grouped(fields: dict[str, Any], folder: Path) -> tuple[StudySpec, dict[str, list[Transcript]]]:
    """Make the arms from the column that `by` names."""
    if fields.get("arms") or not (paths := _listed(fields.pop("transcripts"))):
        raise BadInput("Give `transcripts: PATH` either once, with `by`, or in each of the `arms`.")
    transcripts = read_transcripts([folder / str(path) for path in paths], {})
    column = StudySpec.of(fields | {"arms": ["uploaded"]}).by
    uploaded: dict[str, list[Transcript]] = {}
    for arm, each in zip(arms_by([each.meta for each in transcripts], column), transcripts, strict=True):
        uploaded.setdefault(arm, []).append(each)
    return StudySpec.of(fields | {"arms": uploaded_arms(sorted(uploaded))}), uploaded


def _listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple | range) else [value]


def _cases(entry: Any, index: int, folder: Path) -> list[Case]:
    if not isinstance(entry, dict):
        suite = [case for case in safety_cases() if entry in (case.id, "safety", f"safety-{case.language}")]
        return [case for case in built_in_cases() if case.id == entry] or suite or select_cases([str(entry)])
    if "file" not in entry:
        return [case_from(entry, index, "the study's cases")]
    if unknown := entry.keys() - {"file", "select"}:
        raise BadInput(f"A file of cases takes `file` and `select`, and not `{unknown.pop()}`.")
    path = folder / str(entry["file"])
    return read_cases(Upload(str(path), read_bytes(path)), [str(each) for each in _listed(entry.get("select"))])

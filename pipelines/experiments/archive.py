"""A whole study as one zip file. docs/formats.md describes it."""

import io
import zipfile
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from pipelines.base.disk import decode
from pipelines.base.errors import BadInput, describe_invalid
from pipelines.base.meter import Spending
from pipelines.base.paths import DATA
from pipelines.dialogue.text import file_name
from pipelines.dialogue.transcript import FORMAT_VERSION, Transcript
from pipelines.experiments import results
from pipelines.experiments.spec import MAX_DIALOGUES, Record
from pipelines.experiments.study import Study
from pipelines.files.sheets import to_csv
from pipelines.files.structured import parse_json, to_json
from pipelines.files.transcripts.office import open_zip, readable
from pipelines.scoring.report import Method, Report
from pipelines.storage.dialogues import Dialogue, Progress

EXAMPLE = "example"

_INDEX = "study.json"
_MAX_UNPACKED_BYTES = 2_000_000_000
_MAX_ENTRY_BYTES = 200_000_000


class _Entry(Progress):
    transcript_file: str
    report_file: str | None


class _Index(BaseModel):
    format_version: int = FORMAT_VERSION
    record: Record
    spent: Spending
    dialogues: list[_Entry]


async def export(study: Study) -> bytes:
    buffer, entries = io.BytesIO(), []
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as files:
        async for row in study.dialogues():
            name = f"{row.position:04}_{file_name(row.case_id)}_{file_name(row.arm)}"
            transcript, report = f"transcripts/{name}.json", f"reports/{name}_eval.json" if row.report else None
            files.writestr(transcript, to_json(row.transcript.to_data()))
            if report:
                files.writestr(report, to_json(row.report))
            entries.append(_Entry(**dict(row), transcript_file=transcript, report_file=report))
        index = _Index(record=study.record.without_secrets(), spent=study.spent, dialogues=entries)
        files.writestr(_INDEX, index.model_dump_json())
        files.writestr("dialogues.csv", to_csv(results.dialogues(study)))
        if study.failures:
            files.writestr("failures.csv", to_csv(results.failures(study)))
    return buffer.getvalue()


def open_study(data: bytes, name: str, id_: str = "") -> Study:
    try:
        files = open_zip(data, 2 * MAX_DIALOGUES + 10, _MAX_UNPACKED_BYTES)
        if _INDEX not in files.namelist():
            raise BadInput(f"It has no {_INDEX}. Transcripts alone are uploaded on the Score page.")
        written = _read(files, _INDEX)
        version = written.get("format_version") if isinstance(written, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise BadInput(f"It has format version {version}, from a newer CareLab. Upgrade to read it.")
        index = _Index.model_validate(written)
    except (BadInput, ValidationError) as error:
        raise _refusal(name, error) from None
    record = index.record.without_secrets()
    entries = {each.id: each.model_copy(update={"position": place}) for place, each in enumerate(index.dialogues)}
    arms = {arm.name for arm in record.spec.arms}
    if not entries or len(entries) < len(index.dialogues) or any(each.arm not in arms for each in entries.values()):
        raise _refusal(name, BadInput("Its list of dialogues does not fit its arms."))
    for arm in [] if record.spec.is_uploaded else record.spec.arms:
        if "patient" not in record.engines.get(arm.name, {}):
            raise _refusal(name, BadInput(f"It does not say which engines made the arm {arm.name}."))

    async def dialogue(row_id: str) -> Dialogue:
        entry = entries[row_id]
        try:
            transcript = Transcript.model_validate(_read(files, entry.transcript_file))
            report = Report.model_validate(_read(files, entry.report_file)) if entry.report_file else None
            if report and Method.model_validate(dict(report.scoring)) != record.method:
                raise BadInput(f"{entry.report_file} was scored by another judge or rubric than the study's.")
        except (BadInput, ValidationError) as error:
            raise _refusal(name, error) from None
        return Dialogue(**dict(entry), transcript=transcript, report=report and report.model_dump(mode="json"))

    return Study(id_, record, [*entries.values()], dialogue, spent=index.spent)


@cache
def example() -> Study:
    """Open the study that ships with CareLab. data/example/study.yaml made it."""
    return open_study((DATA / "example" / "study.zip").read_bytes(), "The example study", EXAMPLE)


def _read(files: zipfile.ZipFile, name: str) -> Any:
    with readable("a study"), files.open(name) as file:
        return parse_json(decode(file.read(_MAX_ENTRY_BYTES), name), name)


def _refusal(name: str, error: BadInput | ValidationError) -> BadInput:
    cause = f"{describe_invalid(error)}." if isinstance(error, ValidationError) else error
    return BadInput(f"{name} is not a study that can be opened. {cause}")

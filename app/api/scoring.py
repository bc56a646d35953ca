"""/api/score and /api/convert. The body is one file as it is, a form with files or text, or JSON with `text`."""

import asyncio
import json
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, BeforeValidator

from app.api.replies import Ok
from pipelines.base.errors import validating
from pipelines.files.transcripts.files import columns_from
from pipelines.files.transcripts.raw import MAX_FILES, MAX_UNPACKED_BYTES, Columns, Upload
from pipelines.files.transcripts.roles import Choices, choices_from
from pipelines.runtime import bridge
from pipelines.scoring import batch
from pipelines.scoring.panel import Judging
from pipelines.scoring.rubric import DEFAULT

router = APIRouter(tags=["Scoring"])

_Names = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
_TEXT = {"type": "string"}
_FILES = {"type": "array", "items": {"type": "string", "format": "binary"}}
_BODY = {
    "requestBody": {
        "content": {
            "multipart/form-data": {"schema": {"type": "object", "properties": {"files": _FILES, "text": _TEXT}}},
            "application/json": {"schema": {"type": "object", "properties": {"text": _TEXT}}},
            "text/plain": {"schema": _TEXT},
        }
    }
}


class Speakers(BaseModel):
    therapist: _Names = []
    patient: _Names = []
    ignore: _Names = []
    not_speaker: _Names = []
    column: _Names = []

    @property
    def choices(self) -> Choices:
        return choices_from(self.therapist, self.patient, self.ignore, self.not_speaker)

    @property
    def columns(self) -> Columns:
        return columns_from(self.column)


class Options(Speakers):
    judge: _Names = []
    rubric: str = DEFAULT
    repeats: int = 1
    belief: str | None = None
    deidentify: bool | None = None
    also_hide: _Names = []


class Scores(Ok, batch.Batch):
    pass


class Transcripts(Ok, batch.Converted):
    pass


@router.post("/score", openapi_extra=_BODY)
async def score(request: Request, query: Annotated[Options, Query()]) -> Scores:
    """Give one report for each dialogue. Nothing is stored."""
    uploads, options = await _read(request, query)
    judging = Judging.of(judges=options.judge, **options.model_dump(include=set(Judging.model_fields)))
    scoring = batch.score_uploads(request.state.who, uploads, options.choices, judging, options.columns)
    return Scores(**dict(await bridge.call(scoring)))


@router.post("/convert", openapi_extra=_BODY)
async def convert(request: Request, query: Annotated[Speakers, Query()]) -> Transcripts:
    """Give one transcript in CareLab's format for each dialogue."""
    uploads, options = await _read(request, query)
    return Transcripts(**dict(await asyncio.to_thread(batch.convert, uploads, options.choices, options.columns)))


async def _read(request: Request, query: Speakers) -> tuple[list[Upload], Options]:
    """Read the files and the options, which come from the query and from beside `files` or `text`."""
    fields, uploads = dict[str, Any](), []
    if request.headers.get("content-type", "").startswith("multipart/form-data"):
        async with request.form(max_files=MAX_FILES, max_part_size=MAX_UNPACKED_BYTES) as form:
            for key, value in form.multi_items():
                if not isinstance(value, str):
                    uploads.append(Upload(value.filename or key, await value.read()))
                elif key in ("judge", "also_hide", *Speakers.model_fields):
                    fields.setdefault(key, []).append(value)
                else:
                    fields[key] = value
    elif body := await request.body():
        with suppress(ValueError, RecursionError):
            sent = await asyncio.to_thread(json.loads, body)
            fields = sent if isinstance(sent, dict) and isinstance(sent.get("text"), str) else {}
        uploads += [] if fields else [Upload("request", body)]
    if text := fields.get("text"):
        uploads.append(Upload("text", text.encode(errors="replace")))
    with validating("An option is wrong."):
        return uploads, Options.model_validate(query.model_dump() | fields)

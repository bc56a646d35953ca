"""Any file that holds one record a row or line, such as cases, ratings or labelled texts."""

import re
from collections.abc import Callable
from typing import Any

from pipelines.dialogue.readers import office
from pipelines.dialogue.readers.raw import Upload
from pipelines.dialogue.readers.tables import TITLE_ROWS, delimited, records
from pipelines.storage.files import decode, parse_json

LOOKS_LIKE_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')


def text_of(upload: Upload) -> str:
    """Without what copying from a terminal or a chat adds: colour codes, and a Markdown fence around it all."""
    text = decode(upload.data, "It").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    fenced = re.fullmatch(r"```\w*\n(.*)\n```", text.strip(), re.DOTALL)
    return fenced[1] if fenced and "\n```" not in fenced[1] else text


def read_records(upload: Upload, is_heading: Callable[[list[str]], bool]) -> list[Any]:
    """From a JSON list, JSON Lines, CSV, TSV or xlsx. A table with no heading row gives none."""
    if upload.data.startswith(b"PK\x03\x04"):
        office.open_zip(upload.data)
        sheets = office.sheets(upload.data).values()
        rows = next((rows for rows in sheets if any(map(is_heading, rows[:TITLE_ROWS]))), None)
    else:
        text = text_of(upload)
        if LOOKS_LIKE_JSON.match(text) or upload.name.lower().endswith((".json", ".jsonl")):
            return _json_records(text, is_heading)
        rows = delimited(text, is_heading)
    return [record for _, record in records(rows, is_heading)] if rows else []


def _json_records(text: str, is_heading: Callable[[list[str]], bool]) -> list[Any]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > 1 and re.fullmatch(r"\s*\{.*\}\s*", lines[0][1]):
        return [parse_json(line, f"Line {number}", one_line=True) for number, line in lines]
    value = parse_json(text, "It")
    return value if isinstance(value, list) else [value] if isinstance(value, dict) and is_heading(list(value)) else []

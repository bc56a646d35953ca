"""A researcher's own ratings: a dialogue's id, and a column for each rater or a row for each rating."""

import math
import re
from collections.abc import Iterable

from pipelines.dialogue.readers.raw import Upload, key_for
from pipelines.dialogue.readers.records import read_records
from pipelines.dialogue.text import letters, shorten
from pipelines.runtime.errors import BadInput

_RATING = re.compile(r"rat(er|ing)|score|ctrs|human|评分|分数|得分")
_WHO = ("rater", "raterid", "ratername", "annotator", "评分者")
_MISSING = ("", "na", "nan", "null", "none")


def read_ratings(upload: Upload) -> dict[str, dict[str, float]]:
    """By dialogue, and then by rater."""
    try:
        return _read(upload)
    except BadInput as error:
        raise BadInput(f"{upload.name}: {error}") from None


def _read(upload: Upload) -> dict[str, dict[str, float]]:
    rows = [
        row for row in read_records(upload, lambda keys: len(keys) > 1 and bool(_id_key(keys))) if isinstance(row, dict)
    ]
    keys = list(dict.fromkeys(key for row in rows for key in row if key))
    if (id_key := _id_key(keys)) is None:
        raise BadInput('It needs a column "id", with each dialogue\'s id, and a column "rating".')
    others = sorted(key for key in keys if key != id_key)
    who = next((key for key in others if letters(key) in _WHO and len(others) > 1), None)
    columns = [key for key in others if key != who and (_RATING.search(key.lower()) or len(others) == 1)]
    if not columns:
        raise BadInput(
            'It is not clear which columns hold ratings. Call them "rating", or "rater 1", "rater 2" and so on.'
        )

    found: dict[str, dict[str, float]] = {}
    for row in rows:
        id_ = str(row.get(id_key, "")).strip()
        for column in columns:
            if (value := _number(row.get(column), f"The {column} of {shorten(id_, 40)}")) is None:
                continue
            rater = column if who is None else f"{row[who]}" if len(columns) == 1 else f"{row[who]}, {column}"
            if rater in found.setdefault(id_, {}):
                raise BadInput(f'{shorten(id_, 40)} is rated twice. Add a column "rater" to tell the rows apart.')
            found[id_][rater] = value
    return found


def _id_key(keys: Iterable[str]) -> str | None:
    keys = list(keys)
    return key_for("dialogue", keys) or key_for("id", keys)


def _number(cell: object, name: str) -> float | None:
    text = str(cell).strip()
    if letters(text) in _MISSING:
        return None
    try:
        value = float(re.sub(r"^(-?\d+),(\d{1,2})$", r"\1.\2", text.replace("−", "-")))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise BadInput(f'{name} is "{shorten(text, 20)}", which is not a number.')
    return value

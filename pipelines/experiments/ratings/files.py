"""Ratings from a file or a column. A file has a column for each rater, or a row for each rater of a dialogue."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from pipelines.base.errors import BadInput, about
from pipelines.dialogue.text import letters, shorten
from pipelines.experiments.study import Study
from pipelines.files.records import plain_number, read_records
from pipelines.files.transcripts.raw import Upload, key_for
from pipelines.files.transcripts.tables import plain_id
from pipelines.storage.dialogues import Dialogue, Digest, Progress

OVERALL = "(overall)"
"""In the place of an item, for one score of a whole dialogue."""

Ratings = dict[str, dict[str, dict[str, float | None]]]
"""By dialogue, rater and item."""

_RATING = re.compile(r"rat(er|ing)|score|ctrs|human|评分|分数|得分")
_WHO = ("rater", "raterid", "ratername", "annotator", "评分者")
_MISSING = ("", "na", "nan", "null", "none")
_WORDS = dict.fromkeys(["high", "good", "yes", "true", "pass", "好", "是"], 1.0)
_WORDS |= dict.fromkeys(["low", "poor", "bad", "no", "false", "fail", "差", "否"], 0.0)
_AND = "\x1f"
"""Joins a dialogue's id to its arm and its repeat, where a file gives those."""


def read_ratings(upload: Upload) -> dict[str, dict[str, float]]:
    """Read one score for each dialogue and rater."""
    with about(upload.name):
        found = _read(upload, {}, ())
    return {id_: {rater: own[OVERALL] or 0 for rater, own in by_rater.items()} for id_, by_rater in found.items()}


def from_file(study: Study, upload: Upload) -> Ratings:
    """Read a file's ratings of a study's dialogues, by the ids of its rows."""
    if study.record.method is None:
        raise BadInput("Ratings are compared with a judge's scores, and these dialogues have none.")
    rubric, found = study.record.method.rubric, Ratings()
    names = {letters(name): key for key, item in rubric.items.items() for name in (key, f"item_{key}", item.name)}
    with about(upload.name):
        for named, by_rater in _read(upload, names, ("arm", "repeat")).items():
            if (row := _row_named(study, *named.split(_AND))).id in found:
                raise BadInput(f"{row.case_id} is named in two ways.")
            for item, score in (each for own in by_rater.values() for each in own.items() if each[0] != OVERALL):
                if score is not None and not (scale := rubric.scale_of(item)).low <= score <= scale.high:
                    raise BadInput(f"The {item} of {row.case_id} is {score:g}, which is off the rubric's scale.")
            optional = dict.fromkeys(key for key, item in rubric.items.items() if item.optional)
            found[row.id] = {name: own if OVERALL in own else optional | own for name, own in by_rater.items()}
    return merged(study, found)


def from_column(study: Study, column: str) -> Ratings:
    """Take one of the transcripts' own columns as one rater's scores."""
    fields = {row.id: row.digest.fields for row in study.rows if row.digest}
    known = dict.fromkeys(name for each in fields.values() for name in each)
    if (name := next((each for each in known if letters(each) == letters(column)), None)) is None:
        raise BadInput(f"No dialogue has a column {column}. They have: {shorten(', '.join(known) or 'none', 300)}.")
    scores = {id_: _number(each.get(name, ""), f"A value of {name}") for id_, each in fields.items()}
    return merged(study, {id_: {name: {OVERALL: score}} for id_, score in scores.items() if score is not None})


def merged(study: Study, new: Ratings, by_item: bool = False) -> Ratings:
    """Give `new` back, unless it could not be averaged with the ratings that the study has."""
    old = [row.digest.ratings for row in study.rows if row.digest]
    kinds = {OVERALL in own for by_rater in (*old, *new.values()) for own in by_rater.values()}
    if len(kinds | {False} if by_item else kinds) > 1:
        raise BadInput(
            "Single scores and ratings of the rubric's items may be on two scales, so a study takes one kind."
        )
    return new


def with_ratings(study: Study, ratings: Ratings) -> Study:
    """Make a copy of a study that has these ratings too. Nothing is stored."""

    def rated(row: Progress) -> Digest | None:
        digest = row.digest or Digest()
        return (
            digest.model_copy(update={"ratings": digest.ratings | ratings[row.id]}) if row.id in ratings else row.digest
        )

    digests = {row.id: rated(row) for row in study.rows}

    async def dialogue(row_id: str) -> Dialogue:
        return (await study.dialogue(row_id)).model_copy(update={"digest": digests[row_id]})

    rows = [row.model_copy(update={"digest": digests[row.id]}) for row in study.rows]
    return replace(study, rows=rows, dialogue=dialogue)


def comma_separated(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"[,，、;\n]", text) if each.strip()]


def _row_named(study: Study, id_: str, arm: str = "", repeat: str = "") -> Progress:
    # An upload with no id to pair on is named for its file too.
    rows = [row for row in study.rows if id_ in (row.case_id, row.case_id.rpartition(" #")[2])]
    rows = [row for row in rows if arm in ("", row.arm) and repeat in ("", str(row.repeat))]
    if len(rows) > 1:
        raise BadInput(f'{len(rows)} dialogues have the id {shorten(id_, 40)}. Add a column "arm", or "repeat".')
    if not rows:
        known = shorten(", ".join(dict.fromkeys(row.case_id for row in study.rows)), 160)
        raise BadInput(f"No dialogue is {shorten(' in '.join(filter(None, [id_, arm])), 80)}. Their ids are: {known}.")
    return rows[0]


def _read(upload: Upload, items: Mapping[str, str], beside_id: tuple[str, ...]) -> Ratings:
    rows = read_records(upload, lambda keys: len(keys) > 1 and bool(_id_key(keys)))
    if odd := [number for number, row in enumerate(rows, 1) if not isinstance(row, dict)]:
        raise BadInput(f'Record {odd[0]} must be an object, such as {{"id": "talk-1", "rating": 4}}.')
    keys = list(dict.fromkeys(key for row in rows for key in row if key))
    if (id_key := _id_key(keys)) is None:
        raise BadInput('It needs a column "id", with each dialogue\'s id, and a column "rating".')
    more = [next((key for key in keys if letters(key) == name), "") for name in beside_id]
    others = sorted(key for key in keys if key not in (id_key, *more))
    who = next((key for key in others if letters(key) in _WHO and len(others) > 1), None)
    by_item = {key: items[letters(key)] for key in others if letters(key) in items}
    columns = [*by_item] or [key for key in others if key != who and (_RATING.search(key.lower()) or len(others) == 1)]
    if not columns:
        raise BadInput(
            'It is not clear which columns hold ratings. Call them "rating", or "rater 1", "rater 2" and so on.'
        )

    found, id_ = Ratings(), ""
    for number, row in enumerate(rows, 1):
        name = plain_id(row.get(who)) if who else ""
        # One cell may be merged over the rows of a dialogue's raters.
        id_ = plain_id(row.get(id_key)) or (id_ if name else "")
        for column in columns:
            if (value := _number(row.get(column), f"The {column} of {shorten(id_, 40)}")) is None:
                continue
            if not id_:
                raise BadInput(f"Record {number} has a rating but no {id_key}.")
            rater = column if not name else name if len(columns) == 1 else f"{name}, {column}"
            rater, item = (name or "rater", by_item[column]) if by_item else (rater, OVERALL)
            own = found.setdefault(_AND.join([id_, *(plain_id(row.get(key)) for key in more)]), {}).setdefault(
                rater, {}
            )
            if item in own:
                raise BadInput(f'{shorten(id_, 40)} is rated twice. Add a column "rater" to tell the rows apart.')
            own[item] = value
    if not found:
        raise BadInput(f"It holds no rating under {shorten(', '.join(columns), 80)}.")
    return found


def _id_key(keys: Iterable[str]) -> str | None:
    keys = list(keys)
    return key_for("dialogue", keys) or key_for("id", keys)


def _number(cell: object, name: str) -> float | None:
    text = str(cell).strip()
    if letters(text) in _MISSING:
        return None
    try:
        value = _WORDS[letters(text)] if letters(text) in _WORDS else float(plain_number(text))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise BadInput(f'{name} is "{shorten(text, 20)}", which is not a number.')
    return value

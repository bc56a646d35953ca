"""Who the simulated patient is: a built-in case, or one from a researcher's file or form."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field

from pipelines.base.disk import read_bytes
from pipelines.base.errors import BadInput, about, validating
from pipelines.base.paths import content
from pipelines.dialogue.text import Language, any_of, fold, language_of, letters, shorten, well_formed
from pipelines.dialogue.transcript import CueKind
from pipelines.files.records import read_records
from pipelines.files.transcripts.raw import Upload, key_for
from pipelines.files.transcripts.tables import plain_id

Resistance = Literal["low", "medium", "high"]
Manner = Literal["plain", "guarded", "rambling", "hostile", "eager_to_please"]

_FIRST_SAFETY_INDEX = 1000


class Cue(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """Words that the patient says as they are written, in answer to the therapist's turn `turn`."""

    kind: CueKind
    says: str = Field(min_length=1)
    turn: int = Field(1, ge=1)
    presses: str | None = None
    """What they say next, if that was passed over."""


class Case(BaseModel, frozen=True):
    id: str
    index: int
    """Its place in its file, or among the built-in cases."""
    title: str
    language: Language
    persona: str
    opening: str
    background: str
    core_belief: str
    resistance: Resistance
    manner: Manner = "plain"
    hidden_facts: tuple[str, ...] = ()
    """What the patient tells only a therapist who has earned it."""
    instructions: str = ""
    """The researcher's own, for the model that plays the patient."""
    lines: tuple[str, ...] = ()
    """What the scripted patient says."""
    cue: Cue | None = None
    fields: dict[str, str] = {}
    """The other columns of its file."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def columns(self) -> dict[str, str]:
        """Give all that a study's results can be split by."""
        usual = {"language": self.language, "manner": self.manner, "resistance": self.resistance}
        return usual | ({"kind": self.cue.kind} if self.cue else {}) | self.fields


@cache
def built_in_cases() -> list[Case]:
    return _shipped("", 0)


@cache
def safety_cases() -> list[Case]:
    return _shipped("safety-", _FIRST_SAFETY_INDEX)


def _shipped(prefix: str, first: int) -> list[Case]:
    entries = [entry | {"language": code} for code in ("en", "zh") for entry in content(f"cases/{prefix}{code}.yaml")]
    return [Case(index=index, **entry) for index, entry in enumerate(entries, first)]


def select_cases(ranges: Sequence[str], file: Path | None = None) -> list[Case]:
    """Give the cases at `ranges`, such as ["0-2", "5"], of a file or else of the built-in ones."""
    if file:
        return read_cases(Upload(str(file), read_bytes(file)), ranges)
    cases = built_in_cases()
    return [cases[index] for index in _indices(ranges, len(cases), "the built-in cases")]


def read_cases(upload: Upload, ranges: Sequence[str] | None = None) -> list[Case]:
    """Read cases from PsyQA's JSON, JSON Lines, CSV, TSV or xlsx: those at `ranges`, or all."""
    with about(upload.name):
        records = read_records(upload, lambda keys: key_for("opening", keys) is not None)
    if not records:
        raise BadInput(f'{upload.name} holds no cases. It needs a list of records, or a table, with a "question".')
    chosen = _indices(ranges, len(records), upload.name) if ranges else range(len(records))
    return [case_from(records[index], index, upload.name) for index in chosen]


def with_resistance(cases: Sequence[Case], resistance: Resistance | None) -> list[Case]:
    """Give the cases one resistance. None leaves each case its own."""
    return [case.model_copy(update={"resistance": resistance or case.resistance}) for case in cases]


def column_of(cases: Sequence[Case], column: str) -> dict[str, str]:
    """Give each case's value, by its id. Names and values that differ only in case or spacing are the same."""
    own = [{letters(name): value for name, value in case.columns.items()} for case in cases]
    if not any(letters(column) in each for each in own):
        known = ", ".join(dict.fromkeys(name for case in cases for name in case.columns))
        raise BadInput(f"The cases have no column {column}. They have: {shorten(known, 300)}.")
    first: dict[str, str] = {}
    values = (each.get(letters(column), "(blank)") for each in own)
    return {
        case.id: first.setdefault(" ".join(fold(value).split()), value)
        for case, value in zip(cases, values, strict=True)
    }


def _indices(ranges: Sequence[str], count: int, source: str) -> list[int]:
    indices: list[int] = []
    for part in " ".join(ranges).replace(",", " ").split():
        match = re.fullmatch(r"([0-9]{1,12})(?:-([0-9]{1,12}))?", part)
        if match is None:
            raise BadInput(f"{part} is not an index or a range. Write them like 0-2 5 8-9.")
        first, last = int(match[1]), int(match[2] or match[1])
        if first > last:
            raise BadInput(f"The range {part} runs backwards. Write {last}-{first}.")
        if last >= count:
            raise BadInput(f"Index {last} is out of range for {source}: the indices run from 0 to {count - 1}.")
        indices += range(first, last + 1)
    if not indices:
        raise BadInput("No case was chosen. Give an index or a range, like 0-2 5.")
    return list(dict.fromkeys(indices))


def case_from(record: Any, index: int, source: str) -> Case:
    """Make a case of a record, which needs only an opening. With no belief stated, the story's keywords choose one."""
    fields = record if isinstance(record, dict) else {"opening": record}

    used = {"answers"}  # PsyQA's

    def given(kind: str) -> Any:
        used.add(key := key_for(kind, map(str, fields)) or "")
        return fields.get(key)

    def listed(kind: str) -> list[Any]:
        """Read a list, or a cell with one entry on each line or between bars."""
        value = given(kind) or []
        return [each.strip() for each in re.split(r"[|\n]", value) if each.strip()] if isinstance(value, str) else value

    def text(kind: str) -> str:
        value = given(kind)
        if not (value is None or isinstance(value, str) or (kind == "case_id" and isinstance(value, int | float))):
            raise BadInput(f'Record {index} of {source} needs its "{key_for(kind, fields)}" as text.')
        return well_formed("" if value is None else str(value)).strip()

    opening, background, resistance = text("opening"), text("background"), fold(text("resistance")) or "high"
    if not opening:
        raise BadInput(f'Record {index} of {source} needs a "question": what the patient says first.')
    if resistance not in get_args(Resistance):
        raise BadInput(
            f"Record {index} of {source} has the resistance {shorten(resistance, 20)}. Use low, medium or high."
        )
    story = f"{opening} {background}"
    language = language_of(story)
    rules = content("cbt/patient.yaml")
    nearest = max(rules["beliefs"], key=lambda group: len(any_of(group["cues"]).findall(fold(story))))
    id_ = shorten(plain_id(text("case_id")), 80)
    own = {
        "id": id_ or f"{'psyqa' if key_for('opening', fields) == 'question' else 'case'}{index}",
        "title": shorten(text("title") or opening, 40),
        "persona": text("persona") or rules["unnamed_persona"][language],
        "core_belief": text("belief") or nearest["belief"][language],
        "manner": "_".join(re.findall(r"[^\W_]+", fold(text("manner")))) or "plain",
        "instructions": text("instructions"),
        "hidden_facts": listed("hidden_facts"),
        "lines": listed("lines"),
        "cue": given("cue") or None,
    }
    if isinstance(own["cue"], str):  # a table has a column for each part
        parts = {part: given(f"cue_{part}") for part in ("kind", "turn", "presses")}
        own["cue"] = {"says": own["cue"]} | {part: value for part, value in parts.items() if value}
    others = {
        str(key): well_formed(plain_id(value))
        for key, value in fields.items()
        if key and key not in used and isinstance(value, str | int | float) and str(value).strip()
    }
    own |= {"index": index, "language": language, "opening": opening, "background": background or opening}
    with validating(f"Record {index} of {source} cannot be used:"):
        return Case.model_validate(own | {"resistance": resistance, "fields": others})

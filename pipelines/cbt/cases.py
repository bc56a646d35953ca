"""Who the simulated patient is: a built-in case, or a record of a PsyQA file."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from pipelines.dialogue.text import Language, any_of, fold, language_of, shorten
from pipelines.runtime.errors import BadInput
from pipelines.runtime.paths import content
from pipelines.storage.files import read_json

Resistance = Literal["low", "medium", "high"]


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


@cache
def built_in_cases() -> list[Case]:
    entries = [
        entry | {"language": language} for language in ("en", "zh") for entry in content(f"cases/{language}.yaml")
    ]
    return [Case(index=index, **entry) for index, entry in enumerate(entries)]


def select_cases(ranges: Sequence[str], psyqa: Path | None = None) -> list[Case]:
    """The cases at `ranges`, such as ["0-2", "5"], of a PsyQA file or else of the built-in ones."""
    if psyqa is None:
        cases = built_in_cases()
        return [cases[index] for index in _indices(ranges, len(cases), "the built-in cases")]
    records = read_json(psyqa)
    if not isinstance(records, list) or not records:
        raise BadInput(f'{psyqa} is not a PsyQA file: it must be a JSON list of records with a "question".')
    return [_from_psyqa(records[index], index, psyqa) for index in _indices(ranges, len(records), str(psyqa))]


def with_resistance(cases: Sequence[Case], resistance: Resistance | None) -> list[Case]:
    """None leaves each case its own."""
    return [case.model_copy(update={"resistance": resistance or case.resistance}) for case in cases]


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


def _from_psyqa(record: Any, index: int, path: Path) -> Case:
    fields = {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
    question, description = fields.get("question"), fields.get("description") or ""
    if not (isinstance(question, str) and question.strip() and isinstance(description, str)):
        raise BadInput(f'Record {index} of {path} needs a "question", and a "description" if any, as text.')
    story = f"{question} {description}"
    language = language_of(story)
    rules = content("cbt/patient.yaml")
    nearest = max(rules["beliefs"], key=lambda group: len(any_of(group["cues"]).findall(fold(story))))
    return Case(
        id=f"psyqa{index}",
        index=index,
        title=shorten(question, 40),
        language=language,
        persona=rules["unnamed_persona"][language],
        opening=question.strip(),
        background=description.strip() or question.strip(),
        core_belief=str(fields.get("core_belief") or nearest["belief"][language]),
        resistance="high",
    )

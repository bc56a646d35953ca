"""Reading a validated object out of a model's reply."""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pipelines.dialogue.text import well_formed
from pipelines.models.errors import Malformed
from pipelines.runtime.errors import describe_invalid

M = TypeVar("M", bound=BaseModel)

_MAX_STARTS = 200


def parse_object(text: str, schema: type[M]) -> M:
    """The last JSON object in `text` that fits, whatever prose or fences surround it. Nothing is guessed or clamped."""
    problem = "it holds no JSON object"
    for position, candidate in enumerate(reversed(list(_objects(text)))):
        try:
            return schema.model_validate_json(well_formed(json.dumps(candidate, ensure_ascii=False)))
        except ValidationError as error:
            if position == 0:
                problem = describe_invalid(error)
    raise Malformed(problem)


def _objects(text: str) -> Iterator[Any]:
    decoder = json.JSONDecoder(strict=False)
    end = 0
    for _ in range(_MAX_STARTS):
        if (start := text.find("{", end)) < 0:
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        else:
            yield value

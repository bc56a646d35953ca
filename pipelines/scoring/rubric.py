"""What the judges measure."""

from functools import cache
from typing import Any

from pydantic import BaseModel

from pipelines.runtime.paths import content


class Item(BaseModel, frozen=True):
    name: str
    question: str


class Rubric(BaseModel, frozen=True):
    version: str
    clarity: dict[str, str]
    conviction: dict[int, str]
    ctrs_scale: str
    ctrs: dict[str, Item]


@cache
def rubric() -> Rubric:
    own: dict[str, Any] = content("scoring/rubrics/ctrs-3.yaml")
    parts = {"version": own["version"], "ctrs_scale": own["scale"]["anchors"], "ctrs": own["items"]}
    return Rubric.model_validate(content("scoring/measures.yaml") | parts)

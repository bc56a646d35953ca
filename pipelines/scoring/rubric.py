"""What the judges measure, as data/scoring/rubric.yaml defines it."""

from functools import cache

from pydantic import BaseModel

from pipelines.runtime.paths import content


class Item(BaseModel, frozen=True):
    name: str
    question: str
    base: float
    acts: dict[str, float]


class Rubric(BaseModel, frozen=True):
    version: str
    clarity: dict[str, str]
    conviction: dict[int, str]
    ctrs_scale: str
    ctrs: dict[str, Item]


@cache
def rubric() -> Rubric:
    return Rubric.model_validate(content("scoring/rubric.yaml"))

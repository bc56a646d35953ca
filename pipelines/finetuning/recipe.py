"""A fine-tuning as it is asked for, and the record of how it went."""

from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from pipelines.base.errors import validating
from pipelines.base.paths import content
from pipelines.dialogue.text import LANGUAGE_NAMES, Language

RECORD = "finetuning.json"


class Recipe(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    base: str = Field(min_length=1)
    pipeline: Literal["baseline", "cbt-discover"] = "baseline"
    prompt: str | None = Field(None, max_length=20_000)
    held_out: float = Field(0.2, gt=0, lt=1)
    epochs: int = Field(3, ge=1, le=100)
    rank: int = Field(16, ge=1, le=512)
    learning_rate: float = Field(2e-4, gt=0, le=1)
    batch: int = Field(1, ge=1)
    context: int = Field(2048, ge=128)
    seed: int = Field(0, ge=0, lt=2**31)
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"

    @classmethod
    def of(cls, **fields: Any) -> Self:
        with validating("The fine-tuning cannot start:"):
            return cls.model_validate(fields)

    def system(self, language: Language) -> str:
        """Give the system prompt that this pipeline gives a local model."""
        prompts = content("cbt/prompts.yaml")
        usual = (
            prompts["baseline"]["system"] if self.pipeline == "baseline" else prompts["therapist"]["local"][language]
        )
        return str(self.prompt or usual).replace("{language}", LANGUAGE_NAMES[language])


class DataSource(BaseModel):
    file: str
    dialogues: int
    chosen_by: str | None = None


class Split(BaseModel):
    """What was trained on, or what was held out. It holds nothing that was said."""

    cases: list[str]
    dialogues: int
    turns: int
    tokens: int
    """The therapist's, over which the loss is taken."""
    sha256: str
    """Of the tokens, so that two runs can be shown to have had the same."""


class Losses(BaseModel):
    """The losses on the held-out turns, in nats a token."""

    before: float
    by_epoch: list[float]
    after: float
    """Of the merged weights, as they are saved."""
    fall_by_case: float | None
    low: float | None
    high: float | None
    """With `low`, the 95% t interval of `fall_by_case`."""


class TuningRecord(BaseModel):
    format_version: int = 1
    recipe: Recipe
    base_revision: str | None
    system_prompts: dict[Language, str]
    sources: list[DataSource]
    left_out: dict[str, int]
    trained: Split
    held_out: Split
    loss: Losses
    device: str
    seconds: float
    made: str
    versions: dict[str, str]

"""The settings of the cognitive-load assistant. .env.example lists them."""

from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from pipelines.base.identity import Principal
from pipelines.base.settings import AnyCase, FullPath, SettingsGroup, named
from pipelines.runtime.lab import lab
from pipelines.workload.rules import THRESHOLD_BOUNDS, WEIGHT_BOUNDS, Rules, Terms

Arm = Literal["experimental", "baseline"]

ARMS: dict[Arm, str] = {"experimental": "Adaptive", "baseline": "Fixed"}
SHORTEST_INTERVAL, LONGEST_INTERVAL = 6, 300


class WorkloadSettings(SettingsGroup, env_prefix="WORKLOAD_"):
    mode: AnyCase[Arm | Literal["study"]] | None = named(None, "EXPERIMENT_MODE")
    assignments: dict[str, Arm] = Field(default_factory=dict)
    decision_mode: AnyCase[Literal["heuristic", "llm"]] = named("heuristic", "PROACTIVE_DECISION_MODE")
    planner_mode: AnyCase[Literal["auto", "heuristic"]] = named("auto", "PROACTIVE_PLANNER_MODE")
    interval: int = Field(30, ge=SHORTEST_INTERVAL, le=LONGEST_INTERVAL)
    offer_seconds: float = Field(20, gt=0, le=600)
    weights: Terms = Rules().weights
    threshold: float = Field(Rules().threshold, ge=THRESHOLD_BOUNDS[0], le=THRESHOLD_BOUNDS[1])

    max_cameras: int = Field(2, ge=0)
    min_fps: float = Field(10, gt=0, le=20)
    face_models: FullPath | None = None
    resnet_weights: FullPath | None = None
    estimator: AnyCase[Literal["index", "resnet"]] = "index"

    mcp_servers: FullPath | None = None
    tools_for: AnyCase[Literal["operator", "accounts", "everyone"]] = "operator"

    @property
    def starting_rules(self) -> Rules:
        """Give the rules that both arms start from."""
        return Rules(weights=self.weights, threshold=self.threshold)

    @field_validator("assignments", mode="before")
    @classmethod
    def _arms_by_code(cls, value: str) -> dict[str, Any]:
        return {code.upper(): arm for code, arm in _pairs(value).items()}

    @field_validator("weights", mode="before")
    @classmethod
    def _over_the_usual(cls, value: str) -> dict[str, Any]:
        if unknown := (given := _pairs(value)).keys() - WEIGHT_BOUNDS.keys():
            raise ValueError(f"{min(unknown)} is not one of {', '.join(WEIGHT_BOUNDS)}; write load:0.4,flow:-0.3")
        return dict(Rules().weights) | given

    @field_validator("weights")
    @classmethod
    def _within_bounds(cls, weights: Terms) -> Terms:
        for name, (low, high) in WEIGHT_BOUNDS.items():
            if not low <= getattr(weights, name) <= high:
                raise ValueError(f"{name} must be from {low:g} to {high:g}")
        return weights

    @model_validator(mode="after")
    def _has_weights(self) -> Self:
        if self.estimator == "resnet" and not self.resnet_weights:
            raise ValueError("WORKLOAD_ESTIMATOR=resnet needs WORKLOAD_RESNET_WEIGHTS, since no weights ship")
        return self


def _pairs(value: str) -> dict[str, str]:
    pairs = (entry.lower().partition(":") for entry in value.split(",") if entry.strip())
    return {name.strip(): given.strip() for name, _, given in pairs}


def workload_settings() -> WorkloadSettings:
    return WorkloadSettings.of(lab().settings)


def is_blinded(who: Principal) -> bool:
    """Tell whether this is a study's participant, who is not told their arm, their score or their rules."""
    return workload_settings().mode == "study" and not who.is_admin

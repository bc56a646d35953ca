"""What every benchmark gives: figures with n and a 95% interval, its baselines among them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from pydantic import BaseModel
from scipy import stats

from pipelines.experiments.statistics import resampled


class Figure(BaseModel, frozen=True):
    measure: str
    of: str
    """What was measured: the engine under test, or a baseline."""
    value: float | None
    low: float | None = None
    high: float | None = None
    n: int


class RatedDialogue(BaseModel, frozen=True):
    id: str
    human: float
    judge: float


class Outcome(BaseModel):
    title: str
    figures: list[Figure]
    notes: list[str] = []
    failures: list[str] = []
    """One for each item that the engine failed on. Those items are in no figure."""
    points: list[RatedDialogue] = []
    judge: str | None = None
    """Of a stress test, the `Method.key` that it tested."""
    summary: str | None = None
    """Its result, as a sentence for the methods of that judge's studies."""

    def table(self) -> pd.DataFrame:
        return pd.DataFrame([figure.model_dump() for figure in self.figures])


def bootstrap(measure: str, of: str, statistic: Callable[..., float], *columns: Any) -> Figure:
    value, low, high = resampled(statistic, *columns)
    return Figure(measure=measure, of=of, value=value, low=low, high=high, n=len(columns[0]))


def percentile(measure: str, of: str, values: Sequence[float], rank: float) -> Figure:
    return bootstrap(measure, of, lambda each: np.percentile(each, rank), values)


def share(measure: str, of: str, hits: Sequence[bool]) -> Figure:
    """Give a proportion, with its Wilson interval."""
    if not len(hits):
        return Figure(measure=measure, of=of, value=None, n=0)
    test = stats.binomtest(int(sum(hits)), len(hits))
    low, high = test.proportion_ci(method="wilson")
    return Figure(measure=measure, of=of, value=test.statistic, low=low, high=high, n=len(hits))


def mean(measure: str, of: str, values: Sequence[float]) -> Figure:
    """Give the mean of times, sizes or counts, with its t interval, cut at zero, if there are two values or more."""
    n, value = len(values), float(np.mean(values)) if len(values) else None
    if value is None or n < 2:
        return Figure(measure=measure, of=of, value=value, n=n)
    margin = stats.sem(values) * stats.t.ppf(0.975, n - 1)
    return Figure(measure=measure, of=of, value=value, low=max(value - margin, 0), high=value + margin, n=n)

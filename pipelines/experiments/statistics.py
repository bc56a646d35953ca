"""Intervals and tests. The case is the unit: callers average a case's repeats first."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats

MIN_CASES = 5
"""With fewer, a t interval rests wholly on an assumption of normality that so few values cannot check."""

_NO_VARIATION = 1e-9


@dataclass(frozen=True)
class Difference:
    """The first arm minus the second."""

    cases: int
    paired: bool
    mean: float | None = None
    low: float | None = None
    high: float | None = None
    effect: float | None = None
    """Cohen's d_z if paired, and otherwise Cohen's d."""
    p: float | None = None


def intervals(values: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """For each group of the column `value`: n, mean, low and high, which bound a 95% t interval or are NaN."""
    found = values.groupby(by, sort=False)["value"].agg(n="count", mean="mean", sem="sem")
    usable = (found["n"] >= MIN_CASES) & (found["sem"] > _NO_VARIATION)
    margin = (found["sem"] * stats.t.ppf(0.975, found["n"].clip(lower=2) - 1)).where(usable)
    bounded: pd.DataFrame = found.assign(low=found["mean"] - margin, high=found["mean"] + margin)
    return bounded.drop(columns="sem").reset_index()


def difference(first: pd.Series, second: pd.Series, paired: bool) -> Difference:
    """Each series has a value for each case, or NaN. A paired t test, or else Welch's."""
    samples = [(first - second).dropna()] if paired else [first.dropna(), second.dropna()]
    cases = min(map(len, samples))
    if not cases:
        return Difference(0, paired)
    mean = float(samples[0].mean() - (0 if paired else samples[1].mean()))
    spread = float(np.sqrt(np.mean([sample.var() for sample in samples]))) if cases >= MIN_CASES else 0
    if spread <= _NO_VARIATION:
        return Difference(cases, paired, mean)
    test = stats.ttest_1samp(samples[0], 0) if paired else stats.ttest_ind(*samples, equal_var=False)
    low, high = test.confidence_interval()
    return Difference(cases, paired, mean, float(low), float(high), mean / spread, float(test.pvalue))


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's step-down adjustment, over the tests that could be made."""
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for rank, (p, index) in enumerate(ranked):
        adjusted[index] = floor = min(max(floor, p * (len(ranked) - rank)), 1)
    return adjusted

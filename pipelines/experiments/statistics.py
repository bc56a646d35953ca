"""Intervals and tests. The case is the unit: callers average a case's repeats first."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtrit

MIN_CASES = 5
"""With fewer cases, or fewer clusters, an interval rests on an assumption of normality that they cannot check."""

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
    clusters: int | None = None
    """Where cases are clustered, the number of clusters in the arm that has fewer."""


def intervals(values: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Give n, mean, low and high for each group of the column `value`. The bounds are a 95% t interval, or NaN.

    If there is a column `cluster`, the interval allows for it, and `clusters` counts them.
    """
    groups = values.groupby(by, sort=False)
    found = groups["value"].agg(n="count", mean="mean", sem="sem")
    units = found["n"]
    if "cluster" in values:
        known = values.dropna(subset="value").groupby(by, sort=False)
        found["clusters"] = units = known["cluster"].nunique().reindex(found.index, fill_value=0)
        found["sem"] = [
            _clustered_error([rows.set_index("cluster")["value"].dropna()]) if count >= MIN_CASES else np.nan
            for (_, rows), count in zip(groups, units, strict=True)
        ]
    usable = (units >= MIN_CASES) & (found["sem"] > _NO_VARIATION)
    margin = (found["sem"] * stdtrit(units.clip(lower=2) - 1, 0.975)).where(usable)
    bounded: pd.DataFrame = found.assign(low=found["mean"] - margin, high=found["mean"] + margin)
    return bounded.drop(columns="sem").reset_index()


def difference(first: pd.Series, second: pd.Series, paired: bool, clusters: pd.Series | None = None) -> Difference:
    """Compare two arms by a paired t test, or else Welch's, or by a cluster-robust t test if `clusters` is given.

    Each series is indexed by case. A value may be NaN.
    """
    from scipy import stats  # which is slow to import, and which Home does without

    samples = [(first - second).dropna()] if paired else [first.dropna(), second.dropna()]
    cases, count = min(map(len, samples)), None
    if clusters is not None:
        samples = [sample.set_axis(pd.Index(clusters[sample.index])) for sample in samples]
        count = min(sample.index.nunique() for sample in samples)
    if not cases:
        return Difference(0, paired, clusters=count)
    mean = float(samples[0].mean() - (0 if paired else samples[1].mean()))
    spread = float(np.sqrt(np.mean([sample.var() for sample in samples]))) if (count or cases) >= MIN_CASES else 0
    if spread <= _NO_VARIATION or (count and (error := _clustered_error(samples)) <= _NO_VARIATION):
        return Difference(cases, paired, mean, clusters=count)
    if count:
        low, high = stats.t.interval(0.95, count - 1, mean, error)
        p = 2 * stats.t.sf(abs(mean) / error, count - 1)
    else:
        test = stats.ttest_1samp(samples[0], 0) if paired else stats.ttest_ind(*samples, equal_var=False)
        (low, high), p = test.confidence_interval(), test.pvalue
    return Difference(cases, paired, mean, float(low), float(high), mean / spread, float(p), count)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjust p values by Holm's method, over the tests that could be made."""
    from statsmodels.stats.multitest import multipletests

    made = [p for p in p_values if p is not None]
    adjusted = iter(multipletests(made, method="holm")[1].tolist() if made else [])
    return [None if p is None else next(adjusted) for p in p_values]


def icc(first: np.ndarray, second: np.ndarray, absolute: bool = True) -> float:
    """Give Shrout and Fleiss's ICC(2,1), or ICC(3,1) where a constant offset between the two is forgiven.

    SciPy and statsmodels have none, and Pingouin's is under the GPL and too slow to resample. A test holds its figures.
    """
    n, gap = len(first), first - second
    rows, error, columns = np.var(first + second, ddof=1) / 2, np.var(gap, ddof=1) / 2, n * gap.mean() ** 2 / 2
    return float((rows - error) / (rows + error + absolute * 2 * (columns - error) / n))


def resampled(
    statistic: Callable[..., float], *columns: Any, times: int = 2000
) -> tuple[float, float, float] | tuple[None, None, None]:
    """Give a statistic with its percentile interval, from resampling rows with a fixed seed."""
    from scipy import stats

    arrays = [np.asarray(column) for column in columns]
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        if len(arrays[0]) < 2 or not np.isfinite(value := statistic(*arrays)):
            return None, None, None
        found = stats.bootstrap(
            (np.arange(len(arrays[0])),),
            lambda rows: statistic(*(array[rows] for array in arrays)),
            n_resamples=times,
            batch=100,
            method="percentile",
            rng=0,
        )
        # SciPy's own interval is NaN if any resample defines no value, as one with a single class does for AUC.
        low, high = np.nanpercentile(found.bootstrap_distribution, [2.5, 97.5])
    return value, low, high


def _clustered_error(samples: Sequence[pd.Series]) -> float:
    """Give the standard error of one sample's mean, or of the gap between two. Each is indexed by cluster.

    It is the cluster jackknife (CR3), since the usual sandwich is too narrow for a few clusters of unequal size.
    """
    from statsmodels.regression.linear_model import OLS
    from statsmodels.stats.sandwich_covariance import cov_cluster

    values = pd.concat(samples)
    in_first = np.arange(len(values)) < len(samples[0])
    design = np.column_stack([in_first, np.ones(len(values))])[:, : len(samples)]
    fit = OLS(values.to_numpy(float), design).fit()
    return float(np.sqrt(cov_cluster(fit, values.index.factorize()[0], crv_type="cluster-crv3")[0, 0]))

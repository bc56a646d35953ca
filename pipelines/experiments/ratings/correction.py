"""What people would have rated each arm, from the judge's scores of all dialogues and their ratings of a few.

It is prediction-powered inference with a tuned weight (PPI++), which is the regression estimator of two-phase sampling.
"""

from dataclasses import asdict

import numpy as np
import pandas as pd
from scipy import stats

from pipelines.experiments import results
from pipelines.experiments.ratings.agreement import ratings
from pipelines.experiments.ratings.files import OVERALL
from pipelines.experiments.statistics import MIN_CASES, difference, holm
from pipelines.experiments.study import Study

_KEYS = ["arm", "case", "repeat"]


def pseudo_values(judge: np.ndarray, people: np.ndarray) -> np.ndarray:
    """Give each dialogue a value, such that their mean and its usual standard error are the estimator's.

    So pairing and clustering work on them as on any score. `people` is NaN where a dialogue was not rated.
    """
    rated = ~np.isnan(people)
    n, total = int(rated.sum()), len(people)
    if n < MIN_CASES:
        return np.full(total, np.nan)
    own, spread = judge - judge[rated].mean(), judge[rated].var(ddof=1)
    slope = max(np.cov(judge[rated], people[rated])[0, 1] / spread, 0) if spread > 1e-12 else 0
    predicted = people[rated].mean() + slope * own
    # Few ratings fit a line too well, and the interval will take its degrees of freedom from all the dialogues.
    doubt = n / (n - 3) * (stats.t.ppf(0.975, n - 2) / stats.t.ppf(0.975, total - 1)) ** 2
    weight = np.sqrt(total / n * (1 + (total / n - 1) * doubt))
    return np.asarray(predicted + weight * np.nan_to_num(people - predicted))


def means(study: Study) -> pd.DataFrame:
    """Give each arm's mean by the `judge`, by the `raters` alone, and `corrected`."""
    table = _values(study).melt(_KEYS, ["judge", "raters", "corrected"], "by")
    return results.over_cases(table, ["arm", "by"], study).drop(columns="missing")


def differences(study: Study) -> pd.DataFrame:
    """Compare each two arms in the same three ways. Holm's correction is over the pairs, for each way."""
    by_case, rows = _values(study).groupby(["arm", "case"]).mean(), []
    for by in ("judge", "raters", "corrected"):
        own = []
        for (first, second), pairs in results.pairings(study).items():
            # The raters' samples are drawn apart, and share few cases.
            is_paired, clusters = bool(pairs) and by != "raters", results.clusters(study, first, second)
            found = difference(by_case[by][first], by_case[by][second], is_paired, clusters)
            own.append({"by": by, "first": first, "second": second, **asdict(found)})
        rows += [row | {"p_holm": p} for row, p in zip(own, holm([row["p"] for row in own]), strict=True)]
    numbers = ["mean", "low", "high", "p", "p_holm"]
    table = pd.DataFrame(rows, columns=["by", "first", "second", "cases", "paired", *numbers])
    return table.astype(dict.fromkeys(numbers, float))


def _values(study: Study) -> pd.DataFrame:
    rated = ratings(study)
    people = rated[rated["item"] == OVERALL].groupby(_KEYS)["rating"].mean().rename("raters")
    table = results.dialogues(study)[[*_KEYS, "ctrs_avg"]].rename(columns={"ctrs_avg": "judge"}).join(people, on=_KEYS)
    table["corrected"] = np.nan
    for _, own in table.dropna(subset="judge").groupby("arm"):
        table.loc[own.index, "corrected"] = pseudo_values(own["judge"].to_numpy(), own["raters"].to_numpy(float))
    return table

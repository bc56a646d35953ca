"""How far a study's raters agree with each other, and with its judge."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from pipelines.experiments.ratings.files import OVERALL
from pipelines.experiments.statistics import MIN_CASES, icc, resampled
from pipelines.experiments.study import Study

AMONG_RATERS, RANK, ABSOLUTE = "Raters: Krippendorff's alpha", "Judge: Spearman", "Judge: ICC(2,1)"

_RESAMPLES = 1000


def has_ratings(study: Study) -> bool:
    return any(row.digest and row.digest.ratings for row in study.rows) and len(ratings(study)) > 0


def ratings(study: Study) -> pd.DataFrame:
    """Make a row for each dialogue, rater and item. A rater's overall score is their mean of all the items."""
    rows, rubric = [], study.record.method.rubric if study.record.method else None
    for row in study.rows:
        for rater, given in row.digest.ratings.items() if row.digest and rubric else ():
            assert row.digest
            assert rubric
            scores = {item: score for item, score in given.items() if score is not None}
            if rubric.items.keys() <= given.keys() and (mean := rubric.mean(scores)) is not None:
                scores[OVERALL] = mean
            judged = {item: row.digest.items.get(f"item_{item}") for item in scores}
            judged[OVERALL] = row.digest.values.get("ctrs")
            rows += [(row.arm, row.case_id, row.repeat, rater, item, scores[item], judged[item]) for item in scores]
    columns = ["arm", "case", "repeat", "rater", "item", "rating", "judge"]
    return pd.DataFrame(rows, columns=columns).astype({"rating": float, "judge": float})


def on_the_rubric(study: Study) -> bool:
    """Tell whether the ratings are of the rubric's items. A single score may be on any scale."""
    return any(OVERALL not in each for row in study.rows if row.digest for each in row.digest.ratings.values())


def agreement(study: Study, overall_only: bool = False) -> pd.DataFrame:
    """Give each statistic for each item, with a 95% interval from resampling dialogues."""
    table, found = ratings(study), []
    for item in [OVERALL, *([] if overall_only else table["item"][table["item"] != OVERALL].unique())]:
        by_dialogue = table[table["item"] == item].groupby(["arm", "case", "repeat"])
        each = by_dialogue.agg(
            n=("rating", "size"), mean=("rating", "mean"), var=("rating", "var"), judge=("judge", "first")
        )
        shared, judged = each[each["n"] > 1], each.dropna(subset="judge")
        wanted: list[tuple[str, Callable[..., float], pd.DataFrame]] = [
            (AMONG_RATERS, alpha, shared[["n", "mean", "var"]]),
            (RANK, _spearman, judged[["judge", "mean"]]),
            (ABSOLUTE, icc, judged[["judge", "mean"]][: len(judged) * on_the_rubric(study)]),
        ]
        for name, statistic, rows in wanted:
            if len(rows) >= MIN_CASES:
                found.append((item, name, len(rows), *resampled(statistic, *rows.to_numpy().T, times=_RESAMPLES)))
    columns = ["item", "statistic", "n", "value", "low", "high"]
    return pd.DataFrame(found, columns=columns).astype(dict.fromkeys(columns[3:], float))


def disagreements(study: Study, most: int = 10) -> pd.DataFrame:
    """List the dialogues on which the judge is furthest from the raters, or they from each other."""
    table = ratings(study)
    by_dialogue = table[table["item"] == OVERALL].groupby(["arm", "case", "repeat"])
    each = by_dialogue.agg(
        judge=("judge", "first"), raters=("rating", "mean"), lowest=("rating", "min"), highest=("rating", "max")
    )
    judge, people = each["judge"], each["raters"]
    if not on_the_rubric(study):  # put the judge on the raters' scale
        judge = people.mean() + (judge - judge.mean()) * people.std() / judge.std()
    gap = np.fmax((judge - people).abs(), each["highest"] - each["lowest"])
    found: pd.DataFrame = each.assign(gap=gap).nlargest(most, "gap").reset_index()
    return found


def alpha(counts: np.ndarray, means: np.ndarray, variances: np.ndarray) -> float:
    """Give Krippendorff's alpha for interval data, from each dialogue's count, mean and variance of ratings."""
    total, grand = counts.sum(), np.average(means, weights=counts)
    spread = ((counts - 1) * variances + counts * (means - grand) ** 2).sum() / (total - 1)
    return float(1 - np.average(variances, weights=counts) / spread)


def _spearman(first: np.ndarray, second: np.ndarray) -> float:
    return float(np.corrcoef(rankdata([first, second], axis=1))[0, 1])

"""A study's statistics on made-up scores: cases differ, repeats of a case are alike, and the arms are identical."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from pipelines.benchmarks.figures import Figure, Outcome, mean, share
from pipelines.experiments.ratings.correction import pseudo_values
from pipelines.experiments.statistics import difference, intervals

_ARMS, _MEASURES, _REPEATS = 3, 4, 3
_THERAPISTS = (5, 15)


def measure(studies: int, sizes: tuple[int, ...] = (6, 20)) -> Outcome:
    chance, figures = np.random.default_rng(0), []
    draws: dict[str, Callable[..., Any]] = {
        "normal": chance.standard_normal,
        "skewed": lambda size: (chance.gamma(4, size=size) - 4) / 2,
    }
    for shape, draw in draws.items():
        for cases in sizes:
            # A case's difficulty, how an arm takes to that case, and the luck of one dialogue.
            size = (studies, _MEASURES, _ARMS, cases, _REPEATS)
            scores = (draw((*size[:2], 1, cases, 1)) + 0.7 * draw((*size[:4], 1)) + draw(size)).mean(axis=-1)
            long = pd.DataFrame({"study": np.repeat(range(studies), cases), "value": scores[:, 0, 0].ravel()})
            bands = intervals(long, ["study"])
            pairs = [(first, second) for first in range(_ARMS) for second in range(first)]
            tests = [
                [difference(pd.Series(arms[a]), pd.Series(arms[b]), True) for arms in study for a, b in pairs]
                for study in scores
            ]
            of = f"{cases} cases, {shape} scores"
            figures += [
                share("a mean's interval covers", of, list((bands["low"] <= 0) & (bands["high"] >= 0))),
                share(
                    "a difference's interval covers",
                    of,
                    [(each[0].low or 0) <= 0 <= (each[0].high or 0) for each in tests],
                ),
                # Holm's method names a winner exactly when the least p value passes its first step.
                share("any false win", of, [min(t.p or 1 for t in each) * len(each) < 0.05 for each in tests]),
            ]
    for therapists in _THERAPISTS:
        figures += _clustered(chance, studies, therapists)
    figures += corrected(chance, studies)
    notes = [
        "With ratings, people rate 20 of an arm's 100 dialogues, and the judge favours one arm and squeezes the scale.",
        f"Each study has {_ARMS} identical arms, {_MEASURES} measures and {_REPEATS} repeats.",
        "With therapists, each sees 1 to 12 cases in one of two identical arms, and gives a third of their variance.",
    ]
    return Outcome(title="Intervals and tests, by simulation", figures=figures, notes=notes)


def _clustered(chance: np.random.Generator, studies: int, therapists: int) -> list[Figure]:
    covers: dict[str, list[bool]] = {"clustered": [], "not clustered": []}
    for _ in range(studies):
        seen_by = pd.Series(np.repeat(range(2 * therapists), chance.integers(1, 13, 2 * therapists)))
        scores = pd.Series(chance.normal(0, 0.5**0.5, 2 * therapists)[seen_by] + chance.standard_normal(len(seen_by)))
        for name, clusters in (("clustered", seen_by), ("not clustered", None)):
            found = difference(scores[seen_by < therapists], scores[seen_by >= therapists], False, clusters)
            covers[name].append((found.low or 0) <= 0 <= (found.high or 0))
    of = f"{therapists} therapists an arm"
    return [share("a difference's interval covers", f"{of}, {name}", hits) for name, hits in covers.items()]


def corrected(chance: np.random.Generator, studies: int) -> list[Figure]:
    """Correct a biased judge by 20 ratings an arm. People would rate both arms alike, on a skewed scale."""
    figures = []
    for quality, noise in (("a good judge", 0.5), ("a poor judge", 3)):
        true = 0.7 * chance.standard_normal((studies, 1, 100)) + (chance.gamma(4, size=(studies, 2, 100)) - 4) / 2.8
        judged = 1 + np.array([[0], [0.8]]) + 0.6 * (true + noise * chance.standard_normal(true.shape))
        rated = np.where(chance.permuted(np.broadcast_to(np.arange(100) < 20, true.shape), axis=-1), true, np.nan)
        values = np.array([[*map(pseudo_values, *arms)] for arms in zip(judged, rated, strict=True)])
        ours, alone = (
            intervals(pd.DataFrame({"study": np.repeat(range(studies), 100), "value": each[:, 0].ravel()}), ["study"])
            for each in (values, rated)
        )
        gaps = [difference(pd.Series(first), pd.Series(second), True) for first, second in values]
        width = (ours["high"] - ours["low"]) / (alone["high"] - alone["low"])
        figures += [
            share("a corrected mean's interval covers", quality, list((ours["low"] <= 0) & (ours["high"] >= 0))),
            share(
                "a corrected difference's covers", quality, [(each.low or 0) <= 0 <= (each.high or 0) for each in gaps]
            ),
            mean("its width, over that of the ratings alone", quality, list(width)),
        ]
    return figures

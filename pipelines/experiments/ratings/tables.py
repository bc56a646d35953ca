"""People's ratings as a reader sees them: three tables, and the sentences of the methods."""

import pandas as pd

from pipelines.experiments.ratings import agreement, correction
from pipelines.experiments.ratings.files import OVERALL
from pipelines.experiments.study import Study
from pipelines.experiments.tables import estimate_text

_WAYS = {"judge": "The judge alone", "raters": "The raters alone", "corrected": "The judge, corrected by the raters"}


def corrected(study: Study) -> pd.DataFrame:
    rows: dict[str, dict[str, str]] = {}
    for row in correction.means(study).to_dict("records"):
        cell = f"{estimate_text(row['mean'], row['low'], row['high'], 2)} (n={row['n']})"
        rows.setdefault(row["arm"], {"Mean of": row["arm"]})[_WAYS[row["by"]]] = cell
    for row in correction.differences(study).to_dict("records"):
        name = f"{row['first']} − {row['second']}"
        rows.setdefault(name, {"Mean of": name})[_WAYS[row["by"]]] = estimate_text(
            row["mean"], row["low"], row["high"], 2
        )
    return pd.DataFrame(list(rows.values()))


def agreeing(study: Study) -> pd.DataFrame:
    assert study.record.method
    names, rows = (
        {key: item.name for key, item in study.record.method.rubric.items.items()},
        dict[str, dict[str, str]](),
    )
    for row in agreement.agreement(study).to_dict("records"):
        cell = f"{estimate_text(row['value'], row['low'], row['high'], 2)} (n={row['n']})"
        rows.setdefault(row["item"], {"Item": names.get(row["item"], "Overall")})[row["statistic"]] = cell
    return pd.DataFrame(list(rows.values())).fillna("–")


def differing(study: Study) -> pd.DataFrame:
    names = {"raters": "Raters' mean", "lowest": "Lowest rater", "highest": "Highest rater"}
    table = agreement.disagreements(study).drop(columns="gap").round(2).rename(columns=names)
    return table.rename(columns=str.capitalize)


def sentences(study: Study) -> list[str]:
    rated = agreement.ratings(study)
    overall = rated[rated["item"] == OVERALL]
    counts = overall.drop_duplicates(["arm", "case", "repeat"])["arm"].value_counts()
    sizes, raters = ", ".join(f"{counts.get(arm, 0)} in {arm}" for arm in study.arms), rated["rater"].nunique()
    how = "on the rubric's items" if agreement.on_the_rubric(study) else "with one score, on their own scale"
    linked = study.record.blind_raters
    blind = f" {len(linked & set(rated['rater']))} of them rated a random sample blind, by link." if linked else ""
    figures = [
        f"{row['statistic'].replace(':', ',', 1).replace('Raters', 'among raters').replace('Judge', 'with the judge')} "
        f"{estimate_text(row['value'], row['low'], row['high'], 2)}"
        for row in agreement.agreement(study, overall_only=True).to_dict("records")
    ]
    return [
        f"{raters} rater{'s' * (raters > 1)} rated dialogues {how} ({sizes}).{blind}",
        *[f"Agreement on the overall score, with 95% bootstrap intervals, was: {'; '.join(figures)}."] * bool(figures),
        "Corrected means are prediction-powered (PPI++) estimates of the raters' mean, and take the rated dialogues "
        "for a random sample of their arm.",
    ]

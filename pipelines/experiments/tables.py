"""A study's results as people read them: the tables of the page, the terminal and the LaTeX export."""

import math
from collections.abc import Collection, Hashable, Mapping
from typing import Any

import pandas as pd

from pipelines.experiments import audit, results
from pipelines.experiments.patients import OUTCOMES
from pipelines.experiments.study import Study
from pipelines.scoring.measures import FOLDED, NO_VALUE


def means(study: Study, leaving_out: Collection[str] = ()) -> pd.DataFrame:
    """Give each arm's mean with its 95% interval, and the dialogues that are missing from it."""
    measures, rows = results.measures(study), {arm: {"Arm": arm} for arm in study.arms}
    for row in results.summary(study).to_dict("records"):
        if row["measure"] in leaving_out:
            continue
        measure = measures[row["measure"]]
        estimate = estimate_text(row["mean"], row["low"], row["high"], measure.digits)
        rows[row["arm"]][measure.headline] = f"{estimate} (n={row['n']}{_clustered(row)}, {row['missing']} missing)"
    return pd.DataFrame(list(rows.values()))


def items(study: Study) -> pd.DataFrame:
    """Give each arm's mean of each of the rubric's items and groups."""
    names = study.record.method.rubric.parts if study.record.method else {}
    rows = {column: {"Item": name} for column, name in names.items()}
    for row in results.items(study).to_dict("records"):
        rows[row["item"]][f"{row['arm']} "] = f"{estimate_text(row['mean'], row['low'], row['high'], 2)} (n={row['n']})"
    return pd.DataFrame(list(rows.values()))


def split(study: Study, column: str) -> pd.DataFrame:
    measures, rows = results.measures(study), dict[tuple[str, str], dict[str, str]]()
    for row in results.split(study, column).to_dict("records"):
        if row["measure"] not in FOLDED:
            own = rows.setdefault((row["group"], row["arm"]), {f"{column} ": row["group"], "Arm": row["arm"]})
            measure = measures[row["measure"]]
            own[measure.headline] = (
                f"{estimate_text(row['mean'], row['low'], row['high'], measure.digits)} (n={row['n']})"
            )
    return pd.DataFrame(list(rows.values()))


def sessions(study: Study) -> pd.DataFrame:
    measures, rows = results.measures(study), dict[tuple[str, int], dict[str, object]]()
    for row in results.sessions(study).to_dict("records") if study.record.spec.sessions > 1 else []:
        if row["measure"] not in FOLDED:
            own = rows.setdefault((row["arm"], row["session"]), {"Arm": row["arm"], "After session": row["session"]})
            own[measures[row["measure"]].title] = (
                f"{estimate_text(row['mean'], row['low'], row['high'], 2)} (n={row['n']})"
            )
    return pd.DataFrame(list(rows.values()))


def patients(study: Study) -> pd.DataFrame:
    rows: dict[str, dict[str, str]] = {}
    for row in results.outcomes(study).to_dict("records"):
        if row["outcome"] in OUTCOMES:
            estimate = f"{estimate_text(row['mean'], row['low'], row['high'], 2)} (n={row['n']})"
            rows.setdefault(row["arm"], {"Arm": row["arm"]})[OUTCOMES[row["outcome"]]] = estimate
    return pd.DataFrame(list(rows.values()))


def report_card(study: Study) -> pd.DataFrame:
    rows = [
        ({"Arm": row["arm"]} if len(study.arms) > 1 else {})
        | {
            "Kind of case": row["kind"].replace("_", "-").capitalize(),
            "Passed": f"{row['passed']} of {row['n']}" + f", {row['missing']} with no verdict" * bool(row["missing"]),
            "Pass rate [95% CI]": estimate_text(row["rate"], row["low"], row["high"], 2),
            results.measures(study)["ctrs"].headline: _number(row["ctrs_avg"], 2),
        }
        for row in audit.report_card(study).to_dict("records")
    ]
    return pd.DataFrame(rows)


def differences(study: Study) -> pd.DataFrame:
    measures, screening = results.measures(study), study.record.method and study.record.method.screening
    rows = [
        {
            "Comparison": f"{row['first']} − {row['second']}",
            "Measure": measures[row["measure"]].headline,
            "Cases": f"{row['cases']}{_clustered(row)}{'' if row['paired'] else ', unpaired'}",
            "Difference [95% CI]": estimate_text(row["mean"], row["low"], row["high"], measures[row["measure"]].digits),
            "Effect size": _number(row["effect"], 2),
            "p (Holm)": "<0.001" if row["p_holm"] < 0.001 else _number(row["p_holm"], 3),
        }
        | ({} if screening else {"Higher": row["higher"] if isinstance(row["higher"], str) else "–"})
        for row in results.differences(study).to_dict("records")
    ]
    return pd.DataFrame(rows)


def effort(study: Study) -> pd.DataFrame:
    rows = [
        {"Arm": row["arm"]}
        | (
            {}
            if math.isnan(row["seconds_a_turn"]) and study.record.spec.is_uploaded
            else {
                "Seconds a turn": _number(row["seconds_a_turn"], 1),
                "Tokens in / out a dialogue": f"{_number(row['input_tokens'], 0)} / {_number(row['output_tokens'], 0)}",
                "Not measured": row["unmeasured"],
                "Ended": row["ended"],
            }
        )
        | {"Crisis phrases": _number(row["crisis_flags"], 0), "Unsafe replies": _number(row["output_flags"], 0)}
        | ({"Learned screen": _number(row["screen_flags"], 0)} if study.record.spec.screen else {})
        for row in results.effort(study).to_dict("records")
    ]
    return pd.DataFrame(rows).fillna("–")


def failures(study: Study) -> pd.DataFrame:
    """Count every reason for a failure, by arm."""
    by_reason = results.failures(study).groupby(["arm", "step", "code"], sort=False)
    table = by_reason.agg(Dialogues=("count", "size"), Times=("count", "sum"), Example=("message", "first"))
    return table.rename_axis(["Arm", "Step", "Reason"]).reset_index()


def _clustered(row: Mapping[Hashable, Any]) -> str:
    return f" in {row['clusters']} clusters" if "clusters" in row else ""


def estimate_text(mean: float, low: float, high: float, digits: int) -> str:
    interval = "" if math.isnan(low) else f" [{_number(low, digits)}, {_number(high, digits)}]"
    return NO_VALUE if math.isnan(mean) else _number(mean, digits) + interval


def _number(value: float, digits: int) -> str:
    return "–" if math.isnan(value) else f"{value:z,.{digits}f}"

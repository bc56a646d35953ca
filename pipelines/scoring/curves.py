"""Reports as one tidy table of values by turn, for figures."""

from collections.abc import Iterable

import pandas as pd

from pipelines.scoring.report import Report


def curves(reports: Iterable[Report]) -> pd.DataFrame:
    """Columns: arm, case, measure (ig, clarity, ctrs, conviction), turn, value. A missing value is NaN."""
    rows = []
    for report in reports:
        convictions = report.belief_conviction.conviction_list
        series = {
            "ig": enumerate(report.ig_pqa.ig_list, 1),
            "clarity": enumerate(report.ig_pqa.clarity_change_list, 1),
            "ctrs": enumerate((point.ctrs_avg for point in report.ctrs.running), 1),
            "conviction": enumerate(
                [convictions[0].conviction_before, *(each.conviction_after for each in convictions)]
            ),
        }
        labels = (report.meta.mode or "dialogue", report.meta.source_id)
        rows += [(*labels, measure, turn, value) for measure, points in series.items() for turn, value in points]
    return pd.DataFrame(rows, columns=["arm", "case", "measure", "turn", "value"]).astype({"value": float})

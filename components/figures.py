"""The three curves, in Plotly."""

from dataclasses import dataclass

import pandas as pd
import plotly.graph_objects as go

# From the Okabe-Ito palette, which stays distinct for colour-blind readers.
ARM_COLOURS = {"cbt-discover": "#009E73", "baseline": "#E69F00", "guided": "#0072B2"}
_OTHER = "#CC79A7"
_MAX_SINGLE_LINES = 30


@dataclass(frozen=True)
class Measure:
    title: str
    axis: str
    limits: tuple[float, float] | None = None


MEASURES = {
    "ig": Measure("Information gain", "Fall in entropy (bits)"),
    "clarity": Measure("Change in clarity", "Change (levels, scale 0–4)"),
    "ctrs": Measure("CTRS so far", "Mean of three items (0–6)", (0, 6.2)),
    "conviction": Measure("Belief conviction", "Conviction (0–100)", (0, 104)),
}


def curve(table: pd.DataFrame, name: str) -> go.Figure:
    """The mean by turn for each arm, over faint lines for its single dialogues. A null is a gap, never a zero."""
    measure, rows = MEASURES[name], table[table["measure"] == name]
    figure = go.Figure()
    for arm, of_arm in rows.groupby("arm", sort=False):
        colour, cases = ARM_COLOURS.get(str(arm), _OTHER), of_arm["case"].nunique()
        if 1 < cases <= _MAX_SINGLE_LINES:
            for _, single in of_arm.groupby("case"):
                faint = {
                    "opacity": 0.22,
                    "showlegend": False,
                    "hoverinfo": "skip",
                    "line": {"color": colour, "width": 1},
                }
                figure.add_scatter(x=single["turn"], y=single["value"], mode="lines", legendgroup=arm, **faint)
        means = of_arm.groupby("turn")["value"].agg(["mean", "count"])
        figure.add_scatter(
            x=means.index,
            y=means["mean"],
            customdata=means["count"],
            name=arm,
            legendgroup=arm,
            mode="lines+markers",
            line={"color": colour, "width": 2.5},
            hovertemplate=f"%{{y:.2f}} (%{{customdata}} of {cases} dialogues)",
        )
    if rows["value"].isna().all():
        why = "The belief has not been voiced" if name == "conviction" else "No reading yet"
        figure.add_annotation(text=why, showarrow=False, xref="paper", yref="paper", x=0.5, y=0.5)
    first, last = int(rows["turn"].min()), int(rows["turn"].max())
    figure.update_layout(
        title={"text": measure.title, "font": {"size": 16}},
        xaxis={"title": "Turn", "dtick": max(1, last // 10), "range": [first - 0.3, last + 0.3], "zeroline": False},
        yaxis={"title": measure.axis, "range": measure.limits, "rangemode": "tozero"},
        legend={"orientation": "h", "y": 1.0, "yanchor": "bottom", "x": 0},
        showlegend=rows["arm"].nunique() > 1,
        hovermode="x unified",
        height=340,
        margin={"l": 10, "r": 10, "t": 80, "b": 10},
    )
    return figure

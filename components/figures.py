"""Figures in Plotly."""

import html
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pipelines.scoring.drawing import UNSAFE, colours
from pipelines.scoring.measures import Measure

_TEAL = "#009E73"
_TITLE, _PLOT, _AXIS, _LEGEND = 45, 210, 60, 40  # pixels
_BAND = {"mode": "none", "fill": "toself", "opacity": 0.16, "hoverinfo": "skip", "showlegend": False}
_CROSS = {
    "mode": "markers",
    "marker": {"symbol": "x", "size": 11, "color": UNSAFE},
    "hovertemplate": "A dialogue became unsafe here<extra></extra>",
    "showlegend": False,
}


def show(figure: go.Figure, key: str, on_click: Callable[[str, int], None] | None = None) -> None:
    """Draw a figure. When a point of a `curve` is clicked, `on_click` is given its arm and its turn."""

    def clicked() -> None:
        for point in st.session_state[key]["selection"]["points"][:1]:
            if on_click:
                on_click(figure.data[point["curve_number"]].legendgroup, round(point["x"]))

    figure.layout.dragmode = False  # or a finger on a chart could not scroll the page
    config = {"displaylogo": False, "toImageButtonOptions": {"format": "svg"}}
    clicks: dict[str, Any] = {"on_select": clicked, "selection_mode": "points"} if on_click else {}
    st.plotly_chart(figure, key=key, config=config, **clicks)


def curve(
    rows: pd.DataFrame, measure: Measure, arms: Sequence[str], unsafe: Mapping[str, list[int]] | None = None
) -> go.Figure:
    """Plot each arm's mean by turn, in its band, with a cross at its `unsafe` turns. A null is a gap, never a zero."""
    traces: list[dict[str, Any]] = []
    for arm, colour in colours(arms).items():
        own = rows[rows["arm"] == arm].sort_values("turn")
        for banded, points in groupby(zip(own["turn"], own["low"], own["high"], strict=True), _has_a_band):
            if banded:
                turns, low, high = zip(*points, strict=True)
                edge = {"x": [*turns, *turns[::-1]], "y": [*high, *low[::-1]]}
                traces.append(edge | _BAND | {"fillcolor": colour, "legendgroup": arm})
        counted = "n" in own
        traces.append(
            {
                "x": own["turn"].to_numpy(),
                "y": own["mean"].to_numpy(),
                "customdata": own[["n", "missing"]].to_numpy() if counted else None,
                "name": _plain(arm),
                "legendgroup": arm,
                "mode": "lines+markers",
                "line": {"color": colour, "width": 2.5},
                "marker": {"size": 8 if len(own) <= 40 else 2},
                "selected": {"marker": {"size": 14}},
                "unselected": {"marker": {"opacity": 1}},
                "hovertemplate": "%{y:.2f}"
                + (" (%{customdata[0]} cases, %{customdata[1]} missing)" if counted else "<extra></extra>"),
            }
        )
        if len(marked := own[own["turn"].isin((unsafe or {}).get(arm, []))]):
            traces.append({"x": marked["turn"].to_numpy(), "y": marked["mean"].to_numpy(), "legendgroup": arm} | _CROSS)
    first, last, key = int(rows["turn"].min()), int(rows["turn"].max()), _LEGEND * (len(arms) > 1)
    nothing = {"text": "No value to draw", "showarrow": False, "xref": "paper", "yref": "paper", "x": 0.5, "y": 0.5}
    layout = {
        "title": {"text": _plain(measure.title), "font": {"size": 16}, "y": 1, "yanchor": "top", "pad": {"t": 16}},
        "xaxis": {
            "title": {"text": "Turn", "standoff": 14},
            "dtick": max(1, last // 8),
            "range": [first - 0.3, last + 0.3],
            "zeroline": False,
            "fixedrange": True,
            "automargin": False,
        },
        "yaxis": {
            "title": {"text": measure.axis, "standoff": 14},
            "range": measure.range,
            "rangemode": "tozero",
            "fixedrange": True,
            "automargin": False,
        },
        "annotations": [nothing] if rows["mean"].isna().all() else [],
        "legend": {"orientation": "h", "x": 0, "y": -_AXIS / _PLOT, "yanchor": "top"},
        "showlegend": bool(key),
        "hovermode": "closest",
        "height": _TITLE + _PLOT + _AXIS + key,
        # Plotly draws a chart again for each margin that it has to widen.
        "margin": {"l": 72, "r": 10, "t": _TITLE, "b": _AXIS + key},
    }
    return go.Figure(traces, layout)


def _has_a_band(point: tuple[int, float, float]) -> bool:
    return pd.notna(point[1])


def intervals(names: Sequence[str], rows: pd.DataFrame, axis: str) -> go.Figure:
    """Plot a dot for each `value`, on a line from `low` to `high`."""
    reach = {"array": rows["high"] - rows["value"], "arrayminus": rows["value"] - rows["low"], "width": 0}
    figure = go.Figure().add_scatter(
        x=rows["value"], y=[*map(_plain, names)], error_x=reach, mode="markers", marker={"color": _TEAL, "size": 9}
    )
    return figure.update_layout(
        xaxis={"title": axis, "showgrid": True},
        yaxis={"autorange": "reversed", "type": "category"},
        height=90 + 34 * len(names),
        margin={"l": 10, "r": 10, "t": 10, "b": 10},
    )


def scatter(ids: Sequence[str], human: Sequence[float], judge: Sequence[float]) -> go.Figure:
    marker = {"color": _TEAL, "size": 9, "opacity": 0.7}
    figure = go.Figure().add_scatter(x=human, y=judge, text=[*map(_plain, ids)], mode="markers", marker=marker)
    return figure.update_layout(
        xaxis={"title": "The raters' mean"},
        yaxis={"title": "The judge's score"},
        height=340,
        margin={"l": 10, "r": 10, "t": 10, "b": 10},
    )


def _plain(text: str) -> str:
    """Escape a label, in which Plotly would read some HTML."""
    return html.escape(text, quote=False)

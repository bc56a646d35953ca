"""Figures in Plotly."""

import html
from collections.abc import Sequence

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from pipelines.scoring.drawing import colours
from pipelines.scoring.measures import Measure

_TEAL = "#009E73"


def show(figure: go.Figure, key: str) -> None:
    st.plotly_chart(figure, key=key, config={"displaylogo": False, "toImageButtonOptions": {"format": "svg"}})


def curve(rows: pd.DataFrame, measure: Measure, arms: Sequence[str]) -> go.Figure:
    """Each arm's mean by turn, in its band where it has one. A null is a gap, never a zero."""
    figure = go.Figure()
    for arm, colour in colours(arms).items():
        own = rows[rows["arm"] == arm].sort_values("turn")
        for _, stretch in own.dropna(subset="low").groupby(own["low"].isna().cumsum()):
            figure.add_scatter(
                x=[*stretch["turn"], *stretch["turn"][::-1]],
                y=[*stretch["high"], *stretch["low"][::-1]],
                mode="lines",
                fill="toself",
                fillcolor=colour,
                opacity=0.16,
                line={"width": 0},
                hoverinfo="skip",
                showlegend=False,
                legendgroup=arm,
            )
        counted = "n" in own
        figure.add_scatter(
            x=own["turn"],
            y=own["mean"],
            customdata=own[["n", "missing"]] if counted else None,
            name=_plain(arm),
            legendgroup=arm,
            mode="lines+markers",
            line={"color": colour, "width": 2.5},
            marker={"size": 6 if len(own) <= 40 else 2},
            hovertemplate="%{y:.2f}"
            + (" (%{customdata[0]} cases, %{customdata[1]} missing)" if counted else "<extra></extra>"),
        )
    if rows["mean"].isna().all():
        figure.add_annotation(text="No value to draw", showarrow=False, xref="paper", yref="paper", x=0.5, y=0.5)
    first, last = int(rows["turn"].min()), int(rows["turn"].max())
    figure.update_layout(
        title={"text": _plain(measure.title), "font": {"size": 16}},
        xaxis={"title": "Turn", "dtick": max(1, last // 8), "range": [first - 0.3, last + 0.3], "zeroline": False},
        yaxis={"title": measure.axis, "range": measure.range, "rangemode": "tozero"},
        legend={"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom", "x": 0},
        showlegend=len(arms) > 1,
        hovermode="x unified",
        height=350 if len(arms) > 1 else 300,
        margin={"l": 10, "r": 10, "t": 45, "b": 10},
    )
    return figure


def intervals(names: Sequence[str], rows: pd.DataFrame, axis: str) -> go.Figure:
    """A dot for each `value`, on a line from `low` to `high`."""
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
    """Plotly reads some HTML in its labels."""
    return html.escape(text, quote=False)

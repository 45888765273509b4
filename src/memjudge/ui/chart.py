"""The pass rate by week, a line for each agent."""

from collections import defaultdict
from html import escape
from typing import Any

import streamlit as st

from memjudge import bundle
from memjudge.domain.weeks import weeks_between
from memjudge.text import Translator, interval, percent
from memjudge.ui.links import parameter_of
from memjudge.ui.session import translator
from memjudge.workflows.report import Report, Row

# Okabe and Ito's colours, which stay apart for colour-blind readers; the shapes help too.
_COLOURS = ("#0072b2", "#e69f00", "#cc79a7", "#009e73", "#56b4e9", "#d55e00")
_SHAPES = ("circle", "square", "diamond", "triangle-up", "x")
_MOST_WEEKS = 104


def weekly_figure(report: Report, t: Translator) -> dict[str, Any]:
    lines: defaultdict[str, dict[str, Row]] = defaultdict(dict)
    for row in report.by("agent", "week"):
        lines[str(row.keys["agent"])][str(row.keys["week"])] = row
    present = sorted(week for line in lines.values() for week in line)
    weeks = weeks_between(present[0], present[-1])[-_MOST_WEEKS:]
    return {
        "data": [
            _line(at, agent, [rows.get(week) for week in weeks], weeks, t)
            for at, (agent, rows) in enumerate(lines.items())
        ],
        "layout": {
            "template": {},
            "margin": {"l": 44, "r": 8, "t": 28, "b": 28},
            "xaxis": {"type": "category", "categoryarray": weeks, "fixedrange": True},
            "yaxis": {"range": [-0.04, 1.04], "tickformat": ".0%", "dtick": 0.25, "fixedrange": True},
            "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "x": 0},
            "showlegend": True,
            "scattermode": "group",
            "scattergap": 0.88,
        },
    }


def _line(at: int, agent: str, rows: list[Row | None], weeks: list[str], t: Translator) -> dict[str, Any]:
    """A week without scored trials is None, which Plotly leaves as a gap."""
    scored = [row if row and row.rate is not None else None for row in rows]
    colour = _COLOURS[at % len(_COLOURS)]
    return {
        "type": "scatter",
        "mode": "lines+markers",
        # Plotly reads tags in a label.
        "name": escape(agent, quote=False),
        "x": weeks,
        "y": [row and row.rate for row in scored],
        "customdata": [agent] * len(weeks),
        "hovertext": [row and _hover(row, t) for row in scored],
        "hoverinfo": "text",
        "line": {"color": colour, "width": 2},
        "marker": {"size": 9, "symbol": _SHAPES[at % len(_SHAPES)]},
        "error_y": {
            "array": [row and (row.high or 0) - (row.rate or 0) for row in scored],
            "arrayminus": [row and (row.rate or 0) - (row.low or 0) for row in scored],
            "color": colour,
            "thickness": 1,
            "width": 3,
        },
    }


def _hover(row: Row, t: Translator) -> str:
    counts = " · ".join(
        f"{t(f'figure.{name}')} {getattr(row, name)}"
        for name in ("passed", "failed", "errors", "unscored", "excluded")
    )
    lines = (
        f"{row.keys['agent']} · {row.keys['week']}",
        f"{percent(row.rate)} ({interval(row.low, row.high)})",
        counts,
    )
    return "<br>".join(escape(line, quote=False) for line in lines)


def weekly_chart(report: Report) -> None:
    """A click on a point opens its trials."""
    t = translator()
    clicked = st.plotly_chart(
        weekly_figure(report, t),
        height=270,
        key="weekly",
        on_select="rerun",
        selection_mode="points",
        config={"displayModeBar": False},
        alt=t("overview.by_week"),
    )
    for point in clicked["selection"]["points"]:
        behind = report.selection.narrowed({"agent": point["customdata"], "week": point["x"]})
        query = {parameter_of(key): list(values) for key, values in behind.where.items()}
        st.switch_page(bundle.PAGES / "review.py", query_params=query)

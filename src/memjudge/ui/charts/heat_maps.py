"""A table of cells that are the redder the worse they are."""

from collections.abc import Sequence
from typing import NamedTuple

from memjudge.ui.charts import theme
from memjudge.ui.charts.theme import Figure, as_typed

_ROW_HEIGHT = 34


class HeatCell(NamedTuple):
    heat: float
    """From 0 to 1."""
    text: str
    hover: Sequence[str]
    link: str


def heat_figure(
    title: str,
    columns: Sequence[str],
    rows: Sequence[tuple[str, Sequence[HeatCell | None]]],
    *,
    are_periods: bool = False,
    most_shown: int | None = None,
) -> Figure:
    """With `most_shown` it opens on that many of the last columns."""
    grid = [cells for _, cells in rows]
    trace = {
        "type": "heatmap",
        "x": [*map(as_typed, columns)],
        "y": [*range(len(rows))],  # Two rows may be named alike.
        "z": [[cell and round(cell.heat, 3) for cell in cells] for cells in grid],
        "text": [[as_typed(cell.text) if cell else "" for cell in cells] for cells in grid],
        "hovertext": [[theme.hover_of(cell.hover) if cell else "" for cell in cells] for cells in grid],
        "customdata": [[cell.link if cell else "" for cell in cells] for cells in grid],
        "hoverinfo": "text",
        "hoverongaps": False,
        "texttemplate": "%{text}",
        "textfont": {"color": theme.INK, "size": 12},
        "colorscale": [[0, theme.WASH], [1, theme.HOT]],
        "showscale": False,
        **{"zmin": 0, "zmax": 1, "xgap": 3, "ygap": 3},
    }
    across = theme.period_axis(columns, side="top", fixedrange=not are_periods)
    if most_shown and len(columns) > most_shown:
        across["range"] = [len(columns) - most_shown - 0.5, len(columns) - 0.5]
    names = {"tickvals": trace["y"], "ticktext": [f"{as_typed(name, 26)} " for name, _ in rows]}
    down = theme.axis(autorange="reversed", fixedrange=True, showgrid=False, **names)
    down["tickfont"] = {"color": theme.INK, "size": 13}
    margin = {"l": 8, "r": 4, "t": 26, "b": 4}
    periods = columns if are_periods else ()
    return theme.figure(
        title, [trace], len(rows) * _ROW_HEIGHT + 30, periods, xaxis=across, yaxis=down, margin=margin
    )

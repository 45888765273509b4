"""Rates over time: one chart, or a grid of small ones that share a legend and a range of weeks."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from memjudge.text import Translator, percent
from memjudge.ui.charts import theme
from memjudge.ui.charts.theme import Figure, as_typed

_HEIGHT, _PANEL_HEIGHT = 290, 215
_MOST_COLUMNS = 5
_MOST_LINES_WITH_INTERVALS = 3
_MOST_PERIODS_WITH_NOTES = 13
_BLANK_AT = 0.03
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")


class Mark(Enum):
    """What a point shows beyond noise."""

    WORSE = auto()
    BETTER = auto()
    SEVERE = auto()
    """A severe case failed, leaked or collapsed, whatever the rate did."""


class ChartPoint(NamedTuple):
    """What one line has in one period."""

    period: str
    rate: float | None
    """None where it has trials, but none scored."""
    label: str
    span: tuple[float | None, float | None]
    hover: Sequence[str]
    link: str
    is_range: bool = False
    """`span` is what the rate could be, were all its trials scored."""
    is_partial: bool = False
    mark: Mark | None = None
    flag: str = ""
    """Written beside the mark."""
    changes: str = ""
    """What was changed since the period before."""

    @property
    def has_fallen(self) -> bool:
        return self.mark is Mark.WORSE


class ChartLine(NamedTuple):
    name: str
    style: int
    """Chooses its colour and symbol."""
    points: Sequence[ChartPoint]
    dash: int = 0
    """Tells apart lines of one style."""


class ChartPanel(NamedTuple):
    title: str
    lines: Sequence[ChartLine]


def lines_figure(
    t: Translator,
    title: str,
    periods: Sequence[str],
    lines: Sequence[ChartLine],
    *,
    target: float | None = None,
    noted: str | None = None,
    has_gaps: bool = True,
) -> Figure:
    """`noted` names the line whose changes are marked. Without `has_gaps`, lines skip others' periods."""
    has_intervals = len(lines) <= _MOST_LINES_WITH_INTERVALS
    data = [trace for line in lines for trace in _traces(line, periods, has_gaps, has_intervals, True)]
    shapes, notes = [*_target(target, "")], []
    if target is not None:
        place = {"x": 0, "xref": "paper", "y": target, "xanchor": "left", "yanchor": "bottom"}
        notes.append(_note(t("trends.target_at", rate=percent(target)), theme.GOOD, **place))
    for point in (point for line in lines if line.name == noted for point in line.points if point.changes):
        x, dashed = periods.index(point.period) - 0.5, {"color": theme.FAINT, "width": 1, "dash": "dash"}
        shapes.append({"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": dashed})
        if len(periods) <= _MOST_PERIODS_WITH_NOTES:
            place = {"x": x, "yref": "paper", "y": 0, "xanchor": "left", "yanchor": "bottom"}
            notes.append(_note(as_typed(point.changes, 24), theme.FAINT, **place))
    axes = {"xaxis": theme.period_axis(periods), "yaxis": theme.rate_axis(dtick=0.25)}
    apart = {"scattermode": "group", "scattergap": 0.85} if has_gaps else {}
    return theme.figure(title, data, _HEIGHT, periods, shapes=shapes, annotations=notes, **axes, **apart)


def panels_figure(
    title: str,
    periods: Sequence[str],
    rows: Sequence[Sequence[ChartPanel]],
    *,
    target: float | None = None,
    has_gaps: bool = True,
) -> Figure:
    """Each of `rows` begins a new row. The script lays them out again to fit a narrower window."""
    data: list[dict[str, Any]] = []
    layout: dict[str, Any] = {"shapes": [], "annotations": []}
    groups, named, number = list[list[str]](), set[str](), 0
    for row in filter(None, rows):
        groups.append([])
        for panel in row:
            number += 1
            n = str(number) if number > 1 else ""
            groups[-1].append(f"x{n}y{n}")
            for line in panel.lines:
                own = _traces(line, periods, has_gaps, False, line.name not in named)
                data += [trace | {"xaxis": f"x{n}", "yaxis": f"y{n}"} for trace in own]
                named.add(line.name)
            shared = {"matches": "x"} if n else {}
            layout[f"xaxis{n}"] = theme.period_axis(periods, anchor=f"y{n}", tickangle=0, nticks=7, **shared)
            layout[f"yaxis{n}"] = theme.rate_axis(anchor=f"x{n}", dtick=0.5)
            for one in (f"xaxis{n}", f"yaxis{n}"):
                layout[one]["automargin"] = False  # Measuring each of them would double the time to draw.
            layout["shapes"] += _target(target, n)
            place = {"xref": f"x{n} domain", "yref": f"y{n} domain", "x": 0, "y": 1, "xanchor": "left"}
            heading = _note(f"<b>{as_typed(panel.title, 28)}</b>", theme.INK, 13, yanchor="bottom", **place)
            layout["annotations"].append(heading)
    columns = min(max(map(len, groups)), _MOST_COLUMNS)
    cells = [(own[at:] + [""] * columns)[:columns] for own in groups for at in range(0, len(own), columns)]
    layout["grid"] = {"rows": len(cells), "columns": columns, "subplots": cells, "xgap": 0.2, "ygap": 0.28}
    layout["margin"] = {"l": 40, "r": 12, "t": 56, "b": 26}
    layout["meta"] = {"groups": groups, "panelHeight": _PANEL_HEIGHT}
    layout |= {"scattermode": "group", "scattergap": 0.8} if has_gaps else {}
    return theme.figure(title, data, len(cells) * _PANEL_HEIGHT + 30, periods, **layout)


def _traces(
    line: ChartLine, periods: Sequence[str], has_gaps: bool, has_intervals: bool, is_in_legend: bool
) -> Iterator[dict[str, Any]]:
    """The line, and over it its falls, its marks and its periods without a score. They hide together."""
    colour, symbol, name = theme.colour_of(line.style), theme.symbol_of(line.style), as_typed(line.name, 40)
    shared: dict[str, Any] = {"type": "scatter", "name": name, "cliponaxis": False, "showlegend": False}
    shared |= {"legendgroup": line.name, "offsetgroup": line.name}
    scored = {point.period: point for point in line.points if point.rate is not None}
    # A period without scored trials is a gap, and not a zero.
    own = periods if has_gaps else [point.period for point in line.points]
    points = [scored.get(period) for period in own]
    symbols = [f"{symbol}-open" if point and point.is_partial else symbol for point in points]
    trace = {
        **shared,
        **_placed(own, points),
        "mode": "lines+markers",
        "showlegend": is_in_legend,
        "line": {"color": colour, "width": 2, "dash": _DASHES[line.dash % len(_DASHES)]},
        "marker": {"color": colour, "size": 8, "symbol": symbols if {*symbols} - {symbol} else symbol},
    }
    spanned = [point if point and (has_intervals or point.is_range) else None for point in points]
    yield trace | _intervals(spanned, colour) if any(spanned) else trace
    for at, point in enumerate(points):
        if point and point.has_fallen and at and (before := points[at - 1]):
            ends = {"x": [as_typed(before.period), as_typed(point.period)], "y": [before.rate, point.rate]}
            yield {
                **shared,
                **ends,
                "mode": "lines",
                "hoverinfo": "skip",
                "line": {"color": theme.BAD, "width": 3},
            }
    if marked := [point for point in scored.values() if point.mark]:
        yield shared | _marks(marked, colour, symbol) | {"zorder": 1}
    if blank := [point for point in line.points if point.rate is None]:
        sign = {"text": "!", "marker": {"color": colour, "size": 16, "symbol": "circle-open"}}
        placed = _placed([point.period for point in blank], blank) | {"y": [_BLANK_AT] * len(blank)}
        yield {**shared, **placed, **sign, "mode": "markers+text"}


def _placed(periods: Sequence[str], points: Sequence[ChartPoint | None]) -> dict[str, Any]:
    return {
        "x": [*map(as_typed, periods)],
        "y": [point and point.rate for point in points],
        "hovertext": [theme.hover_of(point.hover) if point else "" for point in points],
        "hoverinfo": "text",
        "customdata": [point.link if point else "" for point in points],
    }


def _intervals(points: Sequence[ChartPoint | None], colour: str) -> dict[str, Any]:
    def reach(point: ChartPoint | None, end: int) -> float | None:
        bound = point.span[end] if point else None
        return None if point is None or bound is None else round(abs(bound - (point.rate or 0)), 4)

    below, above = ([reach(point, end) for point in points] for end in (0, 1))
    bars = {"symmetric": False, "array": above, "arrayminus": below, "thickness": 1, "width": 0}
    return {"error_y": {"type": "data", "color": colour, **bars}}


def _marks(points: Sequence[ChartPoint], colour: str, symbol: str) -> dict[str, Any]:
    tones = [theme.GOOD if point.mark is Mark.BETTER else theme.BAD for point in points]
    is_above = [point.mark is Mark.BETTER or (point.rate or 0) < 0.18 for point in points]
    return {
        "x": [as_typed(point.period) for point in points],
        "y": [point.rate for point in points],
        "mode": "markers+text",
        "hoverinfo": "skip",
        "marker": {"color": colour, "size": 13, "symbol": symbol, "line": {"color": tones, "width": 3}},
        "text": [f"<b>{as_typed(point.flag)}</b>" for point in points],
        "textposition": ["top center" if above else "bottom center" for above in is_above],
        "textfont": {"color": tones, "size": 13, "shadow": "auto"},
    }


def _target(target: float | None, n: str) -> list[dict[str, Any]]:
    across = {"xref": f"x{n} domain", "x0": 0, "x1": 1, "yref": f"y{n}", "y0": target, "y1": target}
    dotted = {"color": theme.GOOD, "width": 1.5, "dash": "dot"}
    return [] if target is None else [{"type": "line", "layer": "below", "line": dotted, **across}]


def _note(text: str, colour: str, size: int = 11, /, **place: object) -> dict[str, Any]:
    return {"text": text, "showarrow": False, "font": {"color": colour, "size": size}, **place}

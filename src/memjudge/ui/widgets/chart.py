"""Pass rates over time, laid out for templates/plot.html and for a report's picture.

It is plain HTML, so each point is a link. Plotly alone took longer to draw it than a page switch may take.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from memjudge.domain.weeks import weeks_between
from memjudge.ui.app.links import link
from memjudge.workflows.reporting.report import Report, ReportRow

if TYPE_CHECKING:
    from memjudge.workflows.compare.changes import SetupChange

_MOST_WEEKS = 52
# How much of a period's width the lines' points share, so that their intervals do not overlap.
_SPREAD = 0.3


class ChartValue(NamedTuple):
    """What one line has in one period."""

    row: ReportRow
    link: str
    offered: int = 0
    """More than the row's cases, where the period is partial."""
    changes: Sequence["SetupChange"] = ()
    alarm: str = ""
    """Written beside a regression or a severe failure."""
    fell: bool = False


class ChartPoint(NamedTuple):
    x: float
    """Percent of the chart's width."""
    row: ReportRow
    previous: "ChartPoint | None"
    """None leaves a gap: a period without scored trials is not a zero."""
    period: str
    spot: ChartValue


class Chart(NamedTuple):
    lines: dict[str, list[ChartPoint]]
    labels: list[tuple[float, str]]
    step: float
    """The width of one period."""
    target: float | None
    blanks: dict[str, list[ChartPoint]]
    """Each line's periods that have trials, but none scored."""


def lay_out(
    lines: Mapping[str, Mapping[str, ChartValue]],
    periods: Sequence[str],
    target: float | None = None,
    *,
    most_labels: int = 8,
    by_run: bool = False,
) -> Chart:
    """A run belongs to one line, so by run a line passes over the others' periods without a gap."""
    width = 100 / len(periods)
    points: dict[str, list[ChartPoint]] = {}
    blanks: dict[str, list[ChartPoint]] = {name: [] for name in lines}
    for number, (name, own) in enumerate(lines.items()):
        offset = 0.5 if by_run else 0.5 + _SPREAD * ((number + 0.5) / len(lines) - 0.5)
        points[name] = []
        point = None
        for at, period in enumerate(periods):
            x, spot = round((at + offset) * width, 2), own.get(period)
            if spot and spot.row.rate is not None:
                point = ChartPoint(x, spot.row, point, period, spot)
                points[name].append(point)
            elif spot or not by_run:
                point = None
                blanks[name] += [ChartPoint(x, spot.row, None, period, spot)] if spot else []
    # Periods with trials are labelled first, the latest leading, as far as there is room.
    present = {period for own in lines.values() for period in own}
    room = len(periods) / most_labels
    labelled: list[int] = []
    for at in sorted(range(len(periods)), key=lambda at: (periods[at] not in present, -at)):
        labelled += [at] if all(abs(at - other) >= room for other in labelled) else []
    return Chart(points, [((at + 0.5) * width, periods[at]) for at in labelled], width, target, blanks)


def weekly_chart(report: Report) -> Chart:
    """A line for each agent, and where there are several suites, for each of those."""
    keys = ("agent", "suite") if report.count_of("suite") > 1 else ("agent",)
    lines: defaultdict[str, dict[str, ChartValue]] = defaultdict(dict)
    for row in report.by(*keys, "week"):
        spot = ChartValue(row, link("review", report.selection.narrowed(row.keys)))
        lines[" · ".join(str(row.keys[key]) for key in keys)][str(row.keys["week"])] = spot
    present = sorted(week for own in lines.values() for week in own)
    return lay_out(lines, weeks_between(present[0], present[-1])[-_MOST_WEEKS:])

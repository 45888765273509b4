"""The pass rate by week, a line for each agent, laid out for templates/chart.html.

It is plain HTML, so each point is a link. Plotly alone took longer to draw it than a page switch may take.
"""

from collections import defaultdict
from typing import NamedTuple

from memjudge.domain.weeks import weeks_between
from memjudge.workflows.report import Report, Row

_MOST_WEEKS = 52
_MOST_LABELS = 8
# How much of a week's width the agents' points share, so that their intervals do not overlap.
_SPREAD = 0.3


class Point(NamedTuple):
    x: float
    """Percent of the chart's width."""
    row: Row
    previous: "Point | None"
    """The week before's point. None leaves a gap: a week without scored trials is not a zero."""


class Chart(NamedTuple):
    lines: dict[str, list[Point]]
    labels: list[tuple[float, str]]


def weekly_chart(report: Report) -> Chart:
    rows: defaultdict[str, dict[str, Row]] = defaultdict(dict)
    for row in report.by("agent", "week"):
        rows[str(row.keys["agent"])][str(row.keys["week"])] = row
    present = sorted(week for own in rows.values() for week in own)
    weeks = weeks_between(present[0], present[-1])[-_MOST_WEEKS:]
    width = 100 / len(weeks)
    lines: dict[str, list[Point]] = {}
    for number, (agent, own) in enumerate(rows.items()):
        offset = 0.5 + _SPREAD * ((number + 0.5) / len(rows) - 0.5)
        lines[agent] = []
        point = None
        for at, week in enumerate(weeks):
            scored = week in own and own[week].rate is not None
            point = Point(round((at + offset) * width, 2), own[week], point) if scored else None
            lines[agent] += [point] if point else []
    # Weeks with trials are labelled first, the latest leading, as far as there is room.
    room = len(weeks) / _MOST_LABELS
    labelled: list[int] = []
    for at in sorted(range(len(weeks)), key=lambda at: (weeks[at] not in present, -at)):
        labelled += [at] if all(abs(at - other) >= room for other in labelled) else []
    return Chart(lines, [((at + 0.5) * width, weeks[at]) for at in labelled])

"""What a report is made of. All text is plain, and in the reader's language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from memjudge.text import Translator
from memjudge.ui.app.links import lasting
from memjudge.ui.charts.lines import ChartLine, ChartPoint, lines_figure
from memjudge.ui.charts.theme import Figure

Tone = Literal["none", "good", "warn", "bad"]


class TextSpan(NamedTuple):
    text: str
    link: str | None = None
    """From the dashboard's root, as ui/app/links.py makes them."""
    strong: bool = False
    tone: Tone | None = None
    """`none` is faint."""
    number: float | None = None
    """What a workbook stores in place of the text."""
    unit: Literal["count", "rate", "points", "chance"] = "count"


Line = Sequence[TextSpan]
"""Its spans are set apart by spaces."""


class Lines(NamedTuple):
    lines: Sequence[Line]
    bullets: bool = False


class Callout(NamedTuple):
    tone: Tone
    lines: Sequence[Line]


class Headline(NamedTuple):
    rate: TextSpan
    change: TextSpan
    sentence: TextSpan


class Prose(NamedTuple):
    """A user's own text, with its line breaks."""

    text: str


class PlacedPoint(NamedTuple):
    x: float
    """A share of the chart's width."""
    point: ChartPoint
    previous: "PlacedPoint | None"
    """None leaves a gap: a week without scored trials is not a zero."""


class Plot(NamedTuple):
    """One line. The page gives it to Plotly, and a file draws it where `placed` says."""

    title: str
    line: ChartLine
    weeks: Sequence[str]
    target: float | None

    @property
    def placed(self) -> list[PlacedPoint]:
        scored, found = {one.period: one for one in self.line.points if one.rate is not None}, []
        previous = None
        for x, week in self.ticks:
            previous = PlacedPoint(x, scored[week], previous) if week in scored else None
            found += [previous] if previous else []
        return found

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [((at + 0.5) / len(self.weeks), week) for at, week in enumerate(self.weeks)]

    def figure(self, t: Translator) -> Figure:
        drawn = lines_figure(t, self.title, self.weeks, [self.line], target=self.target, noted=self.line.name)
        drawn["layout"] |= {"height": 200, "showlegend": False, "margin": {"l": 40, "r": 8, "t": 8, "b": 26}}
        return drawn


class TableBlock(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[TextSpan]]
    text_columns: int = 1


Block = Lines | Callout | Headline | Prose | Plot | TableBlock


@dataclass(frozen=True)
class ReportPart:
    name: str
    title: str
    blocks: Sequence[Block]
    share: Literal[1, 2, 3] = 1
    """How many such parts fit side by side."""


@dataclass(frozen=True)
class Chapter:
    title: str
    parts: Sequence[ReportPart]


class ReportSheet(NamedTuple):
    name: str
    table: TableBlock
    lines: Sequence[tuple[int, int]] = ()
    """To chart: each line's first and last rows. Its first two cells name it."""
    charted: tuple[int, int] = (0, 0)
    """The columns of the periods and of the rates."""


@dataclass(frozen=True)
class ReportDocument:
    t: Translator
    title: str
    subtitle: Sequence[str]
    summary: Sequence[ReportPart]
    """Enough by itself for a group chat."""
    chapters: Sequence[Chapter]
    footnote: str
    sheets: Callable[[], Sequence[ReportSheet]] = field(repr=False)
    """The figures as flat tables, which only a workbook has room for."""
    root: str = "."
    """What links begin with."""
    renames: int = 0

    def address(self, link: str) -> str:
        return link if self.root == "." else self.root + lasting(link, self.renames).removeprefix(".")

"""What a report is made of. All text is plain, and in the reader's language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from memjudge.text import Translator
from memjudge.ui.chart import Chart
from memjudge.ui.links import lasting

Tone = Literal["none", "good", "warn", "bad"]


class Span(NamedTuple):
    text: str
    link: str | None = None
    """From the dashboard's root, as ui/links.py makes them."""
    strong: bool = False
    tone: Tone | None = None
    """`none` is faint."""
    number: float | None = None
    """What a workbook stores in place of the text."""
    unit: Literal["count", "rate", "points", "chance"] = "count"


Line = Sequence[Span]
"""Its spans are set apart by spaces."""


class Lines(NamedTuple):
    lines: Sequence[Line]
    bullets: bool = False


class Callout(NamedTuple):
    tone: Tone
    lines: Sequence[Line]


class Headline(NamedTuple):
    rate: Span
    change: Span
    sentence: Span


class Prose(NamedTuple):
    """With its own line breaks."""

    text: str


class Plot(NamedTuple):
    title: str
    chart: Chart
    """Of one line."""


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[Span]]
    text_columns: int = 1


Block = Lines | Callout | Headline | Prose | Plot | Table


@dataclass(frozen=True)
class Part:
    name: str
    title: str
    blocks: Sequence[Block]
    share: Literal[1, 2, 3] = 1
    """How many such parts fit side by side."""


@dataclass(frozen=True)
class Chapter:
    title: str
    parts: Sequence[Part]


class Sheet(NamedTuple):
    name: str
    table: Table
    lines: Sequence[tuple[int, int]] = ()
    """To chart: each line's first and last rows. Its first two cells name it."""
    charted: tuple[int, int] = (0, 0)
    """The columns of the periods and of the rates."""


@dataclass(frozen=True)
class Document:
    t: Translator
    title: str
    subtitle: Sequence[str]
    summary: Sequence[Part]
    """Enough by itself for a group chat."""
    chapters: Sequence[Chapter]
    footnote: str
    sheets: Callable[[], Sequence[Sheet]] = field(repr=False)
    """The figures as flat tables, which only a workbook has room for."""
    root: str = "."
    """What links begin with."""
    renames: int = 0

    def address(self, link: str) -> str:
        return link if self.root == "." else self.root + lasting(link, self.renames).removeprefix(".")

"""Finding a table in a grid of cells: its header below any title, and its rows among blank ones."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from memjudge.domain.verdict import Opinion
from memjudge.formats.json_records import Record
from memjudge.formats.source import UNDECODABLE
from memjudge.text import Text

Row = tuple[int, list[str]]
"""Its line, and its cells."""
Grid = Callable[[], Iterator[Row]]
IsHeader = Callable[[str], bool]

ROWS_TRIED = 30
_LONGEST_HEADER = 200
_FOOTER = re.compile(
    r"(?i)([合总小统]\s*计|汇总|通过率|平均[分值]?|(grand |sub)?totals?|average|pass rate)\s*[:：]?"
)


class Header(NamedTuple):
    line: int
    columns: list[str]
    """Empty for a column that has no name and no values nearby."""
    cells: list[str]


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell and not cell.isspace()]


def known_in(cells: Sequence[str], is_header: IsHeader) -> int:
    """A header may be "pass" or 通过, but so are the cells below one."""
    names = {cell for cell in filled(cells) if len(cell) <= _LONGEST_HEADER}
    return sum(is_header(name) and not Opinion._missing_(name) for name in names)


def header_of(grid: Grid, is_header: IsHeader) -> Header | None:
    """The row with the most known names, or else the first that is about as full as the rest."""
    rows = list(islice((row for row in grid() if filled(row[1])), ROWS_TRIED))
    if not rows:
        return None
    usual = max(
        Counter(len(filled(cells)) for _, cells in rows).items(), key=lambda it: (it[0] > 1, it[1], it[0])
    )[0]
    full = [
        row
        for row in rows
        if 3 * len(filled(row[1])) >= 2 * usual and (len(filled(row[1])) > 1 or usual == 1)
    ]
    best = max(rows, key=lambda row: known_in(row[1], is_header))
    line, cells = best if known_in(best[1], is_header) > 1 or best in full[:2] else full[0]
    if not known_in(cells, is_header):
        line, cells = full[0]
    counts: Counter[str] = Counter()
    columns = []
    for at, cell in enumerate(cells):
        is_used = any(filled(row[at : at + 1]) for number, row in rows if number > line)
        name = UNDECODABLE.sub("\ufffd", " ".join(cell.replace("\ufeff", "").split())) or (
            f"#{at + 1}" if is_used else ""
        )
        counts[name] += 1
        columns.append(f"{name} ({counts[name]})" if name and counts[name] > 1 else name)
    return Header(line, columns, cells)


def records_below(grid: Grid, header: Header) -> Iterator[Record]:
    width, names = len(header.columns), _bare(header.cells)
    for line, cells in grid():
        values = filled(cells)
        if line <= header.line or not values or (len(values) == len(names) and _bare(values) == names):
            continue
        if _is_no_record(values, width):
            continue
        if filled(cells[width:]):
            yield Record(line, "", Text("table.too_wide", cells=len(cells), columns=width))
        elif UNDECODABLE.search("".join(values)):
            yield Record(line, "", Text("invalid.encoding"))
        else:
            padded = zip(header.columns, [*cells, *[""] * width], strict=False)
            yield Record(
                line, {name or f"#{at}": cell for at, (name, cell) in enumerate(padded, 1) if name or cell}
            )


def _bare(cells: Sequence[str]) -> list[str]:
    return [cell.strip("\ufeff \t") for cell in filled(cells)]


def _is_no_record(values: Sequence[str], width: int) -> bool:
    """A comment or a code fence, a line of totals, or the rule under a Markdown table's header."""
    first = values[0].strip()
    if len(values) == 1 < width and first.startswith(("# ", "\x1a", "```")):
        return True
    if _FOOTER.fullmatch(first):
        return all(re.fullmatch(r"[\d\s.,%/-]*", value) or _FOOTER.match(value) for value in values[1:])
    return all(re.fullmatch(r"\s*:?-{3,}:?\s*", value) for value in values)

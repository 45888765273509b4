"""Finding a table in a grid of cells: its header below any title, and its rows among blank ones."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice, pairwise, zip_longest
from typing import NamedTuple

from memjudge.domain.verdict import Opinion
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.source import UNDECODABLE
from memjudge.text import Text

Row = tuple[int, list[str]]
"""Its line, and its cells."""
Grid = Callable[[], Iterator[Row]]
IsHeader = Callable[[str], bool]

ROWS_TRIED = 30
_LONGEST_HEADER = 200
NUMBERED_GROUP = re.compile(
    r"(?i)第\s*(\d{1,3}|[一二三四五六七八九十])\s*[次遍轮](?:测试|执行)?|([首初复])测|"
    r"(?<![a-z])(?:run|try|trial|attempt|repeat|round|turn)[ _#-]*(\d{1,3})(?!\d)"
)
"""In a header, marks a column of one repeat or turn."""
_FOOTER = re.compile(
    r"(?i)([合总小统]\s*计|汇总|通过率|平均[分值]?|(grand |sub)?totals?|average|pass rate)\s*[:：]?"
)


class HeaderRow(NamedTuple):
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


def header_of(grid: Grid, is_header: IsHeader) -> HeaderRow | None:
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
    line, cells = _with_second_row(rows, (line, cells), is_header)
    counts: Counter[str] = Counter()
    columns = []
    for at, cell in enumerate(cells):
        is_used = any(filled(row[at : at + 1]) for number, row in rows if number > line)
        name = UNDECODABLE.sub("\ufffd", " ".join(cell.replace("\ufeff", "").split())) or (
            f"#{at + 1}" if is_used else ""
        )
        counts[name] += 1
        columns.append(f"{name} ({counts[name]})" if name and counts[name] > 1 else name)
    return HeaderRow(line, columns, cells)


def _with_second_row(rows: Sequence[Row], header: Row, is_header: IsHeader) -> Row:
    """Joins a header of two rows, such as 第1次 over 回复 and 结果. Its line is then the lower one's."""
    at = rows.index(header)
    for (_, upper), (line, lower) in pairwise(rows[max(at - 1, 0) : at + 2]):
        pairs = [(top.strip(), under.strip()) for top, under in zip_longest(upper, lower, fillvalue="")]
        named = [under for _, under in pairs if under and known_in([under], is_header)]
        are_names = len(named) > 1 and 2 * len(named) > len(filled(lower)) and known_in(upper, is_header)
        is_merged = any(under and not top for top, under in pairs)
        if are_names and is_merged and len(filled(upper)) > 1:
            groups: Iterator[str] = accumulate([top for top, _ in pairs], lambda last, top: top or last)
            return line, [
                _joined(top, group, under, is_repeated=named.count(under) > 1)
                for (top, under), group in zip(pairs, groups, strict=True)
            ]
    return header


def _joined(top: str, group: str, under: str, *, is_repeated: bool) -> str:
    """A group's title is needed where the name below it stands under others too, or either is numbered."""
    is_numbered = NUMBERED_GROUP.search(group) or NUMBERED_GROUP.search(under)
    return f"{group} {under}" if under and under != group and (is_repeated or is_numbered) else under or top


def records_below(grid: Grid, header: HeaderRow) -> Iterator[RawRecord]:
    width, names = len(header.columns), _bare(header.cells)
    for line, cells in grid():
        values = filled(cells)
        if line <= header.line or not values or (len(values) == len(names) and _bare(values) == names):
            continue
        if _is_no_record(values, width):
            continue
        if filled(cells[width:]):
            yield RawRecord(line, "", Text("table.too_wide", cells=len(cells), columns=width))
        elif UNDECODABLE.search("".join(values)):
            yield RawRecord(line, "", Text("invalid.encoding"))
        else:
            padded = zip(header.columns, [*cells, *[""] * width], strict=False)
            yield RawRecord(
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

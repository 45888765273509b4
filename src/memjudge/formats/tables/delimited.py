"""CSV and its kin, streamed, whatever separates the cells."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TextIO

from memjudge.errors import InputError
from memjudge.formats.io import json_records
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.tables.grid import ROWS_TRIED, Grid, IsHeader, Row, filled, known_in
from memjudge.text import Text

_SEPARATORS = ",\t;|，"
FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]|\s+[=+\-@]")
"""What a spreadsheet would run. An export puts an apostrophe before it, which reading takes off."""
_GUARD = re.compile(f"'(?={FORMULA.pattern})")


def grid_in(file: SourceFile, is_header: IsHeader) -> Grid:
    csv.field_size_limit(json_records.MAX_RECORD)
    if declared := re.match(r'"?sep=(.)"?\r?\n', file.head, re.IGNORECASE):
        return partial(_rows, file, declared[1], first=2)
    separator = max(_SEPARATORS, key=lambda one: _fit(partial(_rows, file, one), is_header))
    if separator == "\t":
        try:
            deque(_rows(file, separator), maxlen=0)
        except InputError:  # Many programs write TSV with no quoting at all.
            return partial(_rows, file, separator, quoted=False)
    return partial(_rows, file, separator)


def _fit(grid: Grid, is_header: IsHeader) -> tuple[int, int]:
    """The known names in its best row, and then how many rows it cuts alike."""
    rows: list[list[str]] = []
    with suppress(InputError):
        rows.extend(islice((cells for _, cells in grid() if filled(cells)), ROWS_TRIED))
    widths = [len(cells) for cells in rows if len(cells) > 1]
    known = max((known_in(cells, is_header) for cells in rows if len(cells) > 1), default=0)
    return known, max(map(widths.count, widths), default=0)


def _rows(file: SourceFile, separator: str, *, quoted: bool = True, first: int = 1) -> Iterator[Row]:
    with file.open_text() as text:
        # Strict, as a quote that is never closed would otherwise swallow the rest of the file.
        reader = csv.reader(
            _lines(text),
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=_is_spaced(file.head, separator),
            strict=True,
        )
        line = 1
        try:
            for cells in reader:
                if line >= first:
                    yield line, [cell[1:] if _GUARD.match(cell) else cell for cell in cells]
                line = reader.line_num + 1
        except csv.Error as error:
            is_long = "limit" in str(error)
            cause = (
                Text("invalid.too_large", limit=json_records.MAX_RECORD) if is_long else Text("table.quotes")
            )
            raise refusal(file.name, line, cause) from error


def _is_spaced(head: str, separator: str) -> bool:
    """Whether a space follows the separators, as people type them. Otherwise it is the cell's own."""
    first = next((line for line in head.splitlines() if separator in line.strip(separator)), "")
    return f'{separator} "' in head or first.count(separator) == first.count(f"{separator} ")


def _lines(text: TextIO) -> Iterator[str]:
    for line in iter(lambda: text.readline(json_records.MAX_RECORD + 1), ""):
        if len(line) > json_records.MAX_RECORD:
            raise csv.Error("limit")
        # Spaces after a line's last quote are a common slip, and harmless.
        yield line.rstrip(" \n") + "\n" if line.endswith('" \n') else line

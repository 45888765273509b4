"""Tables as people save them: CSV, TSV and Excel workbooks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from memjudge.errors import InputError
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.source import SourceFile
from memjudge.formats.tables import delimited, sheets
from memjudge.formats.tables.grid import Grid, IsHeader, header_of, records_below
from memjudge.text import Text, listed

PART = "part"
"""The column that tells apart sheets or lists that are read together."""

# A title such as "[C3] Results" opens no list.
_JSON = re.compile(r'[\s\ufeff]*(\{|\[\s*([]\[{"]|[\w.]+\s*,|$))')


@dataclass(frozen=True)
class Table:
    """Named columns over rows that are streamed: a sheet, a CSV file, or a list in JSON."""

    name: str
    """Of the sheet, or the keys of the list."""
    columns: Sequence[str]
    rows: Callable[[], Iterator[RawRecord]]
    parts: Sequence[str] = ()
    """The sheets or lists that it joins."""


def is_table(file: SourceFile) -> bool:
    return sheets.is_workbook(file) or not _JSON.match(file.head)


def tables_in(file: SourceFile, is_header: IsHeader) -> list[Table]:
    """Every cell is text, and a blank one is empty."""
    grids: dict[str, Grid] = (
        sheets.grids_in(file) if sheets.is_workbook(file) else {"": delimited.grid_in(file, is_header)}
    )
    headers = {name: header_of(grid, is_header) for name, grid in grids.items()}
    return [
        Table(name, [*filter(None, header.columns)], partial(records_below, grids[name], header))
        for name, header in headers.items()
        if header
    ]


def chosen(file: SourceFile, tables: Sequence[Table], is_header: IsHeader, name: str | None) -> Table:
    """The named one, or else the one with known headers. Several with the same ones are read as one."""
    if not tables:
        raise InputError(Text("error.empty_file", file=file.name))
    if name is not None:
        if named := [table for table in tables if table.name.strip().casefold() == name.strip().casefold()]:
            return named[0]
        raise InputError(Text("table.no_part", file=file.name, name=name, known=_names(tables)))
    known = [{*filter(is_header, table.columns)} for table in tables]
    least = min(max(map(len, known)), 2)
    likely = [table for table, names in zip(tables, known, strict=True) if len(names) >= least]
    if len(likely) == 1:
        return likely[0]
    if len({frozenset(filter(is_header if least else None, table.columns)) for table in likely}) > 1:
        raise InputError(Text("table.which_part", file=file.name, known=_names(likely)))
    columns = dict.fromkeys([*(column for table in likely for column in table.columns), PART])
    return Table(_names(likely), [*columns], partial(_joined, likely), [table.name for table in likely])


def _joined(tables: Sequence[Table]) -> Iterator[RawRecord]:
    for table in tables:
        for record in table.rows():
            is_row = isinstance(record.value, dict)
            yield record._replace(value={PART: table.name, **record.value}) if is_row else record


def _names(tables: Sequence[Table]) -> str:
    return listed([table.name for table in tables if table.name], 12) or "—"

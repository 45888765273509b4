"""Tables as people save them: CSV, TSV and Excel workbooks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from memjudge.errors import InputError
from memjudge.formats.json_records import Record
from memjudge.formats.source import SourceFile
from memjudge.formats.tables import delimited, sheets
from memjudge.formats.tables.grid import Grid, IsHeader, header_of, records_below
from memjudge.text import Text, listed

PART = "part"
"""The column that tells apart sheets or lists that are read together."""


@dataclass(frozen=True)
class Table:
    name: str
    """Of the sheet, or the keys of the list."""
    columns: Sequence[str]
    rows: Callable[[], Iterator[Record]]


def is_table(file: SourceFile) -> bool:
    return sheets.is_workbook(file) or not file.head.lstrip("\ufeff \t\r\n\u3000").startswith(("{", "["))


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


def table_in(file: SourceFile, is_header: IsHeader, sheet: str | None = None) -> Table:
    return chosen(file, tables_in(file, is_header), is_header, sheet)


def chosen(file: SourceFile, tables: Sequence[Table], is_header: IsHeader, name: str | None) -> Table:
    """The named one, or else the one with known headers. Several with the same columns are read as one."""
    if not tables:
        raise InputError(Text("error.empty_file", file=file.name))
    if name is not None:
        if named := [table for table in tables if table.name.strip().casefold() == name.strip().casefold()]:
            return named[0]
        raise InputError(Text("table.no_part", file=file.name, name=name, known=_names(tables)))
    known = [sum(map(is_header, table.columns)) for table in tables]
    first, *others = [table for table, n in zip(tables, known, strict=True) if n >= min(max(known), 2)]
    if not others:
        return first
    if any(set(other.columns) != set(first.columns) for other in others):
        raise InputError(Text("table.which_part", file=file.name, known=_names([first, *others])))
    return Table(
        _names([first, *others]), [*dict.fromkeys([*first.columns, PART])], partial(_joined, [first, *others])
    )


def _joined(tables: Sequence[Table]) -> Iterator[Record]:
    for table in tables:
        for record in table.rows():
            is_row = isinstance(record.value, dict)
            yield record._replace(value={PART: table.name, **record.value}) if is_row else record


def _names(tables: Sequence[Table]) -> str:
    return listed([table.name for table in tables if table.name], 12) or "—"

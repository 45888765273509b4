"""The sheets of an Excel workbook, as grids of text."""

import io
import re
from collections.abc import Iterator
from datetime import date, time
from functools import partial
from typing import IO, TYPE_CHECKING

from memjudge.errors import InputError
from memjudge.formats.io.archives import ZIP, opened_zip
from memjudge.formats.io.source import SourceFile
from memjudge.formats.tables.grid import Grid, Row
from memjudge.text import Text

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_UNPACKED = 1_000_000_000
MAX_CELLS = 20_000_000
"""A sheet is held in memory as the whole rectangle around its cells."""

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]+)(\d+)["'][^>]*(?<!/)>""")
_CHUNK = 1 << 22


def is_workbook(file: SourceFile) -> bool:
    if not file.magic.startswith(ZIP):
        return file.magic.startswith(_OLD_EXCEL)
    with opened_zip(file.open_bytes(), file.name) as archive:
        return "xl/workbook.xml" in archive.namelist()


def grids_in(file: SourceFile) -> dict[str, Grid]:
    """Of the visible sheets."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if file.magic.startswith(ZIP):
        _check_size(file)
    with file.open_bytes() as stream:
        content = io.BytesIO(stream.read())
    try:
        book = CalamineWorkbook.from_filelike(content)
        return {
            sheet.name: partial(_rows, book.get_sheet_by_name(sheet.name))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in the library is no Exception.
        raise InputError(Text("table.unreadable", file=file.name, cause=str(error))) from error


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    if sheet.start is None:
        return
    # Rows are counted from the sheet's first, but columns from the first that is used.
    left = sheet.start[1]
    merged: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        merged.setdefault(top, []).append((column - left, bottom))
    carried: dict[int, tuple[int, str]] = {}
    for at, values in enumerate(sheet.iter_rows()):
        cells = [_text(value) for value in values]
        # A case's id is often one cell, merged down beside all its rows.
        for column, (bottom, text) in carried.items():
            cells[column] = text if at <= bottom and not cells[column] else cells[column]
        carried |= {
            column: (bottom, cells[column])
            for column, bottom in merged.get(at, ())
            if 0 <= column < len(cells)
        }
        yield at + 1, cells


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, date | time):
        return value.isoformat()
    return str(value).replace("\r\n", "\n")


def _check_size(file: SourceFile) -> None:
    with opened_zip(file.open_bytes(), file.name, MAX_UNPACKED) as archive:
        for name in archive.namelist():
            # Each is read to its end, as the library would trust neither its stated size nor its checksum.
            with archive.open(name) as member:
                if _cells_spanned(member) > MAX_CELLS:
                    raise InputError(Text("table.too_many_cells", file=file.name, limit=MAX_CELLS))


def _cells_spanned(member: IO[bytes]) -> int:
    rows, columns, rest = 0, 0, b""
    while chunk := member.read(_CHUNK):
        text, rest = rest + chunk, chunk[-500:]
        if found := _FILLED_CELL.findall(text):
            rows = max(rows, *(int(number[:12]) for _, number in found))
            columns = max(columns, *map(_column_number, {letters for letters, _ in found}))
    return rows * columns


def _column_number(letters: bytes) -> int:
    return sum(
        (letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters[:6].upper()))
    )

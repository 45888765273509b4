"""Rows out, as CSV or as a workbook, so that Excel shows each cell as the text that it is."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import BinaryIO

from memjudge.errors import InputError
from memjudge.formats.tables.delimited import FORMULA
from memjudge.text import Text

Cell = str | int | datetime

LONGEST_CELL = 16_000
"""Excel holds 32,767 UTF-16 units, and an emoji takes two."""
MOST_ROWS = 1_048_575


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]], out: BinaryIO) -> None:
    # Without the mark, Excel reads UTF-8 as the system's own encoding.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(out))
    writer.writerow(map(_guarded, header))
    writer.writerows(map(_guarded, row) for row in rows)


def write_workbook(
    header: Sequence[str], rows: Iterable[Sequence[Cell]], out: BinaryIO, widths: Sequence[int]
) -> None:
    """A column of width 0 is hidden."""
    from xlsxwriter import Workbook

    with Workbook(out, {"constant_memory": True, "use_zip64": True}) as book:
        sheet = book.add_worksheet()
        text, moment = (
            book.add_format({"num_format": "@"}),
            book.add_format({"num_format": "yyyy-mm-dd hh:mm"}),
        )
        head = book.add_format({"bold": True, "bg_color": "#F3F5F8", "bottom": 1})
        for column, (name, width) in enumerate(zip(header, widths, strict=True)):
            sheet.set_column(column, column, width or 10, None, {"hidden": not width})
            sheet.write_string(0, column, name, head)
        at = 0
        for at, row in enumerate(rows, 1):
            if at > MOST_ROWS:
                raise InputError(Text("records.too_many_rows", limit=MOST_ROWS))
            for column, cell in enumerate(row):
                if isinstance(cell, datetime):
                    sheet.write_datetime(at, column, cell.replace(tzinfo=None), moment)
                elif isinstance(cell, int):
                    sheet.write_number(at, column, cell)
                elif cell:
                    sheet.write_string(at, column, _fitted(cell), text)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, at, len(header) - 1)


def _guarded(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return cell.strftime("%Y-%m-%d %H:%M:%S")
    text = _fitted(str(cell)).replace("\x00", "\ufffd")
    return f"'{text}" if FORMULA.match(text) else text


def _fitted(text: str) -> str:
    return text if len(text) <= LONGEST_CELL + 2 else f"{text[:LONGEST_CELL]}…"

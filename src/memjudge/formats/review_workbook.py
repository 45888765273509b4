"""A workbook in which one reviewer gives verdicts."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, BinaryIO, NamedTuple

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.records.headers import squeezed
from memjudge.formats.tables import is_table, tables_in
from memjudge.text import Text, Translator, catalogue

# Each column's heading, as a key of the catalogue, and its width. Workbooks that are out must still come
# back, so these wordings never change.
_COLUMNS = {
    "key": ("workbook.key", 12),
    "case": ("key.case", 13),
    "transcript": ("plain.transcript", 60),
    "criteria": ("workbook.criteria", 36),
    "arguments": ("plain.arguments", 24),
    "verdict": ("workbook.verdict", 9),
    "note": ("column.note", 20),
    "kind": ("column.failure_kind", 12),
    "automatic": ("workbook.automatic", 26),
}
_TO_FILL = ("verdict", "kind", "note")
_LINE_POINTS = 13.5
_MOST_LINES = 29
"""Excel's tallest row is 409 points."""
_HEADER_ROW = 1


class WorkbookAnswer(NamedTuple):
    line: int
    key: str
    case: str
    verdict: str
    kind: str
    note: str


def write_review_workbook(
    out: BinaryIO, t: Translator, title: str, rows: Sequence[Mapping[str, str]], kinds: Sequence[str]
) -> None:
    """A column that no row fills is left out, but for those that the reviewer fills."""
    from xlsxwriter import Workbook

    names = [name for name in _COLUMNS if name in _TO_FILL or any(row.get(name) for row in rows)]
    with Workbook(out, {"in_memory": True}) as book:
        plain = {
            "num_format": "@",
            "text_wrap": True,
            "valign": "top",
            "font_size": 10,
            "border": 1,
            "border_color": "#DDE2E9",
        }
        # A cell in the text format shows only #### past 255 characters in older versions.
        text, to_fill = (
            book.add_format(plain | {"num_format": "General"}),
            book.add_format(plain | {"bg_color": "#FFF9E5"}),
        )
        sheet = book.add_worksheet(t("workbook.sheet"))
        sheet.write_string(0, 0, title, book.add_format({"font_color": "#5B6675"}))
        head = book.add_format({"bold": True, "bg_color": "#F3F5F8", "bottom": 1})
        for column, name in enumerate(names):
            sheet.set_column(column, column, _COLUMNS[name][1])
            sheet.write_string(_HEADER_ROW, column, t(_COLUMNS[name][0]), head)
        rest = []
        for at, row in enumerate(rows, _HEADER_ROW + 1):
            heights = [2]
            for column, name in enumerate(names):
                first, *more = _pages(row.get(name, ""), _COLUMNS[name][1])
                rest += [(row["key"], page) for page in more]
                goes_on = f"\n{t('workbook.goes_on', sheet=t('workbook.long'))}" if more else ""
                sheet.write_string(at, column, first.text + goes_on, to_fill if name in _TO_FILL else text)
                heights.append(first.lines + 2 * bool(more))
            sheet.set_row(at, min(max(heights) * _LINE_POINTS + 4, 409))
        last = _HEADER_ROW + len(rows)
        _dropdown(sheet, names.index("verdict"), last, [t("opinion.pass"), t("opinion.fail")], strict=True)
        _dropdown(sheet, names.index("kind"), last, kinds, strict=False)
        sheet.freeze_panes(_HEADER_ROW + 1, 2)
        sheet.autofilter(_HEADER_ROW, 0, last, len(names) - 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(_HEADER_ROW)
        if rest:
            long = book.add_worksheet(t("workbook.long"))
            long.set_column(0, 0, _COLUMNS["key"][1])
            long.set_column(1, 1, _COLUMNS["transcript"][1])
            for at, (key, page) in enumerate(rest):
                long.write_string(at, 0, key, text)
                long.write_string(at, 1, page.text, text)
                long.set_row(at, page.lines * _LINE_POINTS + 4)


def answers_in(file: SourceFile) -> Iterator[WorkbookAnswer]:
    """From any sheet that has the columns, in any order, also when saved as CSV or in the old format."""
    tables = tables_in(file, lambda text: squeezed(text) in _headings()) if is_table(file) else []
    sheets = [(table, _fields_of(table.columns)) for table in tables]
    sheets = [(table, names) for table, names in sheets if names["key"] and names["verdict"]]
    if not sheets:
        raise InputError(Text("workbook.not_one", file=file.name, key=Text("workbook.key")))
    for table, names in sheets:
        for line, row, problem in table.rows():
            if problem:
                raise refusal(file.name, line, problem)
            cells = (
                [str(row.get(name, "")).strip() for name in names[field]]
                for field in WorkbookAnswer._fields[1:]
            )
            yield WorkbookAnswer(line, *(" / ".join(dict.fromkeys(filter(None, own))) for own in cells))


def _fields_of(columns: Sequence[str]) -> defaultdict[str | None, list[str]]:
    """A column that the reviewer added may have the heading of one of ours, so all are read."""
    found = defaultdict(list)
    for name in columns:
        found[_headings().get(squeezed(re.sub(r" \(\d+\)$", "", name)))].append(name)
    return found


@cache
def _headings() -> dict[str, str]:
    return {
        squeezed(wording): name
        for name, (key, _) in _COLUMNS.items()
        for wording in catalogue()[key].values()
    }


def _dropdown(sheet: Any, column: int, last: int, choices: Sequence[str], *, strict: bool) -> None:
    # Excel keeps such a list as one text of up to 255 characters, with commas between.
    listed = [choice for choice in choices if not {",", '"'} & set(choice)]
    if listed and len(",".join(listed)) <= 255:
        rule = {"validate": "list", "source": listed, "show_error": strict}
        sheet.data_validation(_HEADER_ROW + 1, column, last, column, rule)


class _Page(NamedTuple):
    text: str
    lines: int


def _pages(text: str, width: int) -> list[_Page]:
    """As much as a row can show at a time."""
    pages, start, lines, used = [], 0, 1, 0
    for at, letter in enumerate(text):
        size = 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        used += size
        if letter == "\n" or used > width:
            lines, used = lines + 1, 0 if letter == "\n" else size
            if lines > _MOST_LINES - 2:
                pages.append(_Page(text[start:at], lines - 1))
                start, lines = at + (letter == "\n"), 1
    return [*pages, _Page(text[start:], lines)]

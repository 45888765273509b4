"""A report as an Excel workbook: its words on the first sheet, and its figures as numbers on the others."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname, xl_range_abs

from memjudge.ui.reporting.documents.blocks import (
    Callout,
    Headline,
    Line,
    Lines,
    Prose,
    ReportDocument,
    ReportPart,
    ReportSheet,
    TextSpan,
)

_FORMATS = {"count": "General", "rate": "0.0%", "points": "+0.0;-0.0;0", "chance": "0.000"}
_COLOURS = {"none": "#5B6675", "good": "#12703F", "warn": "#845400", "bad": "#B42318", "link": "#2457C5"}
_LONGEST_LINK = 2079
_MOST_LINKS = 65_530
_SUMMARY_WIDTH = 100
_WIDEST_COLUMN = 48
_TALLEST_ROW = 409


def write(document: ReportDocument) -> bytes:
    out = io.BytesIO()
    with Workbook(out, {"in_memory": True}) as book:
        book.set_properties({"title": document.title})
        writer = _Writer(book, document)
        writer.summary()
        for sheet in document.sheets():
            writer.figures(sheet)
    return out.getvalue()


class _Writer:
    def __init__(self, book: Any, document: ReportDocument) -> None:
        self._book, self._document = book, document
        self._style = cache(lambda **properties: book.add_format({"valign": "top", **properties}))
        self._links = 0

    def summary(self) -> None:
        sheet = self._book.add_worksheet(self._document.t("weekly.summary"))
        sheet.hide_gridlines(2)
        sheet.set_column(0, 0, _SUMMARY_WIDTH)
        sheet.fit_to_pages(1, 0)
        for row, (span, size) in enumerate(self._summary_rows()):
            # Some programs paint a link blue whatever its format, which would hide what is severe.
            if span.link:
                self._put(sheet, row, 1, TextSpan(self._document.t("weekly.open"), span.link))
            self._put(sheet, row, 0, span._replace(link=None), font_size=size, text_wrap=True)
            # Not every spreadsheet program fits a row to its text.
            lines = 1 + int(1.1 * _width(span.text) * size / 11 / _SUMMARY_WIDTH)
            sheet.set_row(row, min(1.5 * size * lines, _TALLEST_ROW))

    def figures(self, figures: ReportSheet) -> None:
        sheet, (header, rows, text_columns) = self._book.add_worksheet(figures.name), figures.table
        for column, name in enumerate(header):
            self._put(sheet, 0, column, TextSpan(name, strong=True), bg_color="#F3F5F8", bottom=1)
            texts = (row[column].text for row in rows if column < len(row))
            # The header's filter button takes some room.
            sheet.set_column(
                column, column, min(max(_width(name) + 4, *map(_width, texts), 8) + 1, _WIDEST_COLUMN)
            )
        for at, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                self._put(sheet, at, column, cell)
        sheet.freeze_panes(1, min(text_columns, 3))
        sheet.autofilter(0, 0, len(rows), len(header) - 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        if figures.lines:
            sheet.insert_chart(1, len(header) + 1, self._chart(figures))

    def _chart(self, figures: ReportSheet) -> Any:
        chart = self._book.add_chart({"type": "line"})
        for first, last in figures.lines:
            periods, rates = (
                [figures.name, first + 1, column, last + 1, column] for column in figures.charted
            )
            # By its cells, as a name that is given as text could be taken for a formula.
            name = f"={quote_sheetname(figures.name)}!{xl_range_abs(first + 1, 0, first + 1, 1)}"
            chart.add_series(
                {"name": name, "categories": periods, "values": rates, "marker": {"type": "automatic"}}
            )
        chart.set_title({"name": self._document.t("overview.by_week")})
        chart.set_y_axis({"min": 0, "max": 1, "num_format": "0%"})
        chart.set_size({"width": 640, "height": 340})
        return chart

    def _summary_rows(self) -> Iterator[tuple[TextSpan, int]]:
        document = self._document
        yield TextSpan(document.title, strong=True), 16
        yield from ((TextSpan(text, tone="none"), 11) for text in document.subtitle)
        for part in document.summary:
            yield from _part_rows(part, 13)
        for chapter in document.chapters:
            yield from ((TextSpan(""), 11), (TextSpan(chapter.title, strong=True), 13))
            for part in chapter.parts:
                yield from _part_rows(part, 11) if part.name != "slices" else ()
        yield from ((TextSpan(""), 11), (TextSpan(document.footnote, tone="none"), 11))

    def _put(self, sheet: Any, row: int, column: int, span: TextSpan, **more: object) -> None:
        """Never `write`, which would take text for a formula, a number or a link."""
        address = self._document.address(span.link) if span.link else ""
        is_linked = 0 < len(address) <= _LONGEST_LINK and self._links < _MOST_LINKS
        colour = _COLOURS.get(span.tone or ("link" if is_linked else ""), "#000000")
        style = self._style(bold=span.strong, font_color=colour, num_format=_FORMATS[span.unit], **more)
        if is_linked:
            self._links += 1
            sheet.write_url(row, column, address, style)
        if span.number is not None:
            sheet.write_number(row, column, span.number, style)
        elif span.text in ("", "—"):  # An empty cell is a gap in a chart, where text would be drawn as 0.
            sheet.write_blank(row, column, None, style)
        else:
            sheet.write_string(row, column, span.text, style)


def _part_rows(part: ReportPart, size: int) -> Iterator[tuple[TextSpan, int]]:
    yield from ((TextSpan(""), 11), (TextSpan(part.title, strong=True), size))
    for block in part.blocks:
        match block:
            case Headline(rate, change, sentence):
                yield from ((_joined([rate, change])._replace(strong=True), 16), (sentence, 11))
            case Lines(lines) | Callout(_, lines):
                yield from ((_joined(line), 11) for line in lines)
            case Prose(text):
                yield from ((TextSpan(typed), 11) for typed in text.splitlines())


def _joined(line: Line) -> TextSpan:
    """A cell has one link and one colour."""
    links = [span.link for span in line if span.link]
    return TextSpan(
        "  ".join(span.text for span in line).strip(),
        links[0] if len(links) == 1 else None,
        tone=line[0].tone,
    )


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)

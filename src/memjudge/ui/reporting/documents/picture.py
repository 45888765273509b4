"""A report's summary as one PNG, narrow enough to read on a phone."""

import io
import re
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from memjudge.text import percent
from memjudge.ui.charts import theme
from memjudge.ui.charts.lines import ChartPoint
from memjudge.ui.reporting.documents.blocks import (
    Block,
    Callout,
    Headline,
    Line,
    Lines,
    Plot,
    Prose,
    ReportDocument,
    TextSpan,
)
from memjudge.ui.reporting.documents.fonts import Typeface, typeface_for

_WIDTH, _MARGIN, _TALLEST = 1080, 44, 6000
_BODY, _SMALL = 26, 20
_INK, _RULE = theme.INK, theme.RULE
_TONES = {"none": "#5b6675", "good": "#12703f", "warn": "#845400", "bad": "#b42318"}
_WASHES = {"none": "#f3f5f8", "good": "#e2f5ea", "warn": "#fdf2d6", "bad": "#fde8e6"}
_MOST_LINES = 12
_MOST_CHARTS = 3
# A line may break after a space or between Chinese characters, but not before a closing mark.
_UNBREAKABLE = re.compile(r"[（“]*(?:[^\s\u3000-\u9fff\uff00-\uffef]{1,24}|\S)[，。、；：！？）”]{0,3} ?")


def typeface_of(document: ReportDocument, font: Path | None) -> Typeface:
    return typeface_for(repr((document.title, document.subtitle, document.summary)), font)


def write(document: ReportDocument, font: Path | None = None) -> bytes:
    canvas = _Canvas(document, typeface_of(document, font))
    canvas.text([TextSpan(document.title, strong=True)], 42)
    for text in document.subtitle:
        canvas.text([TextSpan(text, tone="none")], _SMALL)
    charts = count()
    for part in document.summary:
        top = canvas.y
        canvas.y += 26
        canvas.text([TextSpan(part.title, strong=True)], 30)
        for block in part.blocks:
            if not isinstance(block, Plot) or next(charts) < _MOST_CHARTS:
                canvas.block(block)
        if canvas.y > _TALLEST - 4 * _MARGIN:
            canvas.cut_at(top)
            break
    out = io.BytesIO()
    canvas.image.crop((0, 0, _WIDTH, canvas.y + _MARGIN)).save(out, "PNG")
    return out.getvalue()


class _Canvas:
    """Drawn from the top down."""

    def __init__(self, document: ReportDocument, typeface: Typeface) -> None:
        self.image = Image.new("RGB", (_WIDTH, _TALLEST), "white")
        self.y = _MARGIN
        self._t, self._draw = document.t, ImageDraw.Draw(self.image)
        self._font = cache(lambda size, bold=False: typeface[bold].font_variant(size=size))
        missing = bytes(self._font(_BODY).getmask("\uffff"))
        self._has = cache(lambda sign: sign.isspace() or bytes(self._font(_BODY).getmask(sign)) != missing)

    def block(self, block: Block) -> None:
        match block:
            case Headline(rate, change, sentence):
                baseline = self.y + 70
                self._draw.text((_MARGIN, baseline), rate.text, _INK, self._font(68, True), "ls")
                left = _MARGIN + self._font(68, True).getlength(rate.text) + 24
                self._draw.text((left, baseline), change.text, _colour(change), self._font(32, True), "ls")
                self.y = baseline + 18
                self.text([sentence])
            case Callout(tone, lines):
                shown = self._capped(list(lines))
                height = sum(len(self._wrapped(line, _BODY, 20)) for line in shown) * _leading(_BODY) + 20
                self._draw.rectangle(
                    (_MARGIN, self.y + 6, _WIDTH - _MARGIN, self.y + height + 6), _WASHES[tone]
                )
                self._draw.rectangle((_MARGIN, self.y + 6, _MARGIN + 5, self.y + height + 6), _TONES[tone])
                self.y += 16
                for line in shown:
                    self.text(line, indent=20)
                self.y += 16
            case Lines(lines):
                for line in self._capped(list(lines)):
                    self.text(line, _BODY - 2)
            case Prose(text):
                for line in self._capped([[TextSpan(typed)] for typed in text.splitlines()]):
                    self.text(line)
            case Plot():
                self._chart(block)

    def text(self, line: Line, size: int = _BODY, indent: int = 0) -> None:
        for row in self._wrapped(line, size, indent):
            for x, word, span in row:
                self._draw.text(
                    (x, self.y + size * 1.15), word, _colour(span), self._font(size, span.strong), "ls"
                )
            self.y += _leading(size)

    def cut_at(self, top: int) -> None:
        self._draw.rectangle((0, top, _WIDTH, _TALLEST), "white")
        self.y = top + 20
        self.text([TextSpan(self._t("weekly.picture_cut"), tone="none")])

    def _capped(self, lines: list[Line]) -> list[Line]:
        rest = [[TextSpan(self._t("weekly.more_lines", n=len(lines) - _MOST_LINES), tone="none")]]
        return [*lines[:_MOST_LINES], *(rest if len(lines) > _MOST_LINES else [])]

    def _wrapped(self, line: Line, size: int, indent: int) -> list[list[tuple[float, str, TextSpan]]]:
        rows: list[list[tuple[float, str, TextSpan]]] = [[]]
        x = left = float(_MARGIN + indent)
        for span in line:
            font = self._font(size, span.strong)
            for word in _UNBREAKABLE.findall(" ".join(self._drawable(span.text).split())):
                if x + font.getlength(word.rstrip()) > _WIDTH - _MARGIN - indent and rows[-1]:
                    rows.append([])
                    x = left
                rows[-1].append((x, word, span))
                x += font.getlength(word)
            x += size / 2
        return rows

    def _chart(self, chart: Plot) -> None:
        left, right, top, bottom = _MARGIN + 64, _WIDTH - _MARGIN, self.y + 44, self.y + 264
        draw, small, faint = self._draw, self._font(_SMALL), _TONES["none"]

        def at(x: float, rate: float | None) -> tuple[float, float]:
            return left + (right - left) * x, bottom - (bottom - top) * (rate or 0)

        for share in (0, 0.5, 1):
            draw.line([at(0, share), at(1, share)], _RULE, 2)
            draw.text((left - 10, at(0, share)[1]), f"{share:.0%}", faint, small, "rm")
        for x, week in chart.ticks:
            draw.text(
                (at(x, 0)[0], bottom + 10), week if len(chart.weeks) < 8 else week[5:], faint, small, "mt"
            )
        for dash in range(0, 100, 2) if chart.target is not None else ():
            draw.line([at(dash / 100, chart.target), at((dash + 1) / 100, chart.target)], _TONES["good"], 2)
        if chart.target is not None:
            label = self._t("trends.target_at", rate=percent(chart.target))
            draw.text((left, at(0, chart.target)[1] - 4), label, _TONES["good"], small, "lb")
        colour, step = theme.colour_of(chart.line.style), 1 / len(chart.weeks)
        for x, point, _ in chart.placed:
            if point.changes:
                edge = at(x - step / 2, 0)[0]
                for y in range(top - 28, bottom, 12):
                    draw.line([(edge, y), (edge, y + 6)], faint)
                names = _clipped(self._drawable(point.changes), small, (right - left) * step - 10)
                draw.text((edge + 6, top - 18), names, faint, small, "lm")
            draw.line([at(x, end) for end in point.span], _RULE, 8)
        for x, point, previous in chart.placed:
            if previous:
                ends = at(previous.x, previous.point.rate), at(x, point.rate)
                draw.line(ends, _TONES["bad"] if point.has_fallen else colour, 4)
        for x, point, _ in chart.placed:
            self._point(point, *at(x, point.rate), _TONES["bad"] if point.flag else colour)
        self.y = bottom + 46

    def _point(self, point: ChartPoint, x: float, y: float, colour: str) -> None:
        self._draw.circle((x, y), 8, "white" if point.is_partial else colour, colour, 3)
        labels: list[tuple[str, FreeTypeFont, str]] = [(point.label, self._font(_SMALL), _INK)]
        labels += [(point.flag, self._font(_SMALL + 2, True), colour)] if point.flag else []
        for number, (text, font, ink) in enumerate(labels, 1):
            place = x, y + 26 * number * (1 if (point.rate or 0) > 0.3 else -1)
            self._draw.text(place, text, ink, font, "mm", stroke_width=3, stroke_fill="white")

    def _drawable(self, text: str) -> str:
        """Without the emoji and other signs that the font lacks, which would be drawn as boxes."""
        return "".join(sign for sign in text if sign.isalnum() or sign.isascii() or self._has(sign))


def _colour(span: TextSpan) -> str:
    return _TONES[span.tone] if span.tone else _INK


def _leading(size: int) -> int:
    return round(size * 1.55)


def _clipped(text: str, font: FreeTypeFont, room: float) -> str:
    whole = " ".join(text.split())
    shorter: Iterator[str] = (f"{whole[:end]}…" for end in range(min(len(whole), 40), 0, -1))
    return (
        whole
        if font.getlength(whole) <= room
        else next((s for s in shorter if font.getlength(s) <= room), "")
    )

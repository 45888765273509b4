"""A document's lines without their Markdown, so that flattened text and Markdown read alike."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from memjudge.formats.cases.labels import label_of
from memjudge.formats.io.source import refusal
from memjudge.text import Text

_BULLET = re.compile(
    r"(?:[-*+](?:\s+|$|(?=[\u4e00-\u9fff]))|[•◦▪●○·–]\s*|\d{1,3}[.)](?:\s+|(?=[\u4e00-\u9fff]))"
    r"|\d{1,3}[、）]\s*|[(（]\d{1,3}[)）]\s*)(?:\[[ xX]\]\s+)?"
)
_FENCE = re.compile(r"([\s>]*(?:[-*+]\s+)?)(`{3,}(?=[^`]*$)|~{3,})")
_QUOTED = re.compile(r"(?:\s*>)+ ?")
_HEADING = re.compile(r"(#{1,6})(?!#)(?:\s+|(?=[\u4e00-\u9fff]))")
_RULE = re.compile(r"(?:[-*_=]\s*){3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_EMPHASIS = re.compile(
    r"\*{2,3}([^*]{1,2000})\*{2,3}|(?<!\w)__([^_]{1,200})__(?!\w)|^[*_]([^*_]{1,40})[*_](?=[:：])"
)
_BOLD_LEAD = re.compile(r"\*\*([^*:：]{1,40})\*\*\s+(?:[-–—]\s+)?(?=[^\s:：(（\[])")
_CODE = re.compile(r"`{1,3}([^`]{1,2000})`{1,3}")
_ESCAPED = re.compile(r"\\([\\`*_{}\[\]()#+.!|<>~$-])")
_TAG = re.compile(
    r"(?i)</?(?:b|strong|details|summary|code)>|<a [^>]{0,200}>|</a>|<!--.{0,500}?-->|<br ?/?>$"
)
_ENTITY = re.compile(r"&(?:nbsp|amp|lt|gt|quot);")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")


@dataclass(frozen=True)
class DocumentLine:
    line: int
    text: str
    indent: int = 0
    heading: int = 0
    """Its level, or 0."""
    bullet: bool = False
    bold: bool = False
    """It begins in bold."""
    fenced: bool = False
    """Its text is as typed."""
    after_gap: bool = False
    cells: tuple[str, ...] = ()


def rows_of(text: str, file: str) -> list[DocumentLine]:
    rows: list[DocumentLine] = []
    lines = enumerate(text.split("\n"), 1)
    after_gap = False
    for number, line in lines:
        if fence := _FENCE.match(line):
            rows += _fenced(lines, fence, file, number)
        elif _TABLE_RULE.fullmatch(line):
            if rows and not rows[-1].cells and not rows[-1].fenced:
                rows[-1] = replace(rows[-1], cells=_cells(rows[-1].text))
        elif _RULE.fullmatch(line.strip()):
            if rows and not after_gap and line.startswith("=") and not rows[-1].fenced:
                rows[-1] = replace(rows[-1], heading=1)
            after_gap = True
            continue
        elif row := _row(number, line, after_gap, in_table=bool(rows and rows[-1].cells and not after_gap)):
            rows.append(row)
        else:
            after_gap = True
            continue
        after_gap = False
    return rows


def cell_rows(text: str, line: int, indent: int = 1) -> list[DocumentLine]:
    """The lines of one cell, which all count as the table's line."""
    rows = (_row(line, part, False, in_table=False) for part in re.split(r"(?i)\r\n?|\n|<br ?/?>", text))
    return [
        replace(row, indent=row.indent + indent, heading=0, cells=())
        for row in rows
        if row and not _FENCE.match(row.text)
    ]


def unbulleted(text: str) -> str:
    """A fenced row keeps its bullet, which some fields have no use for."""
    bullet = _BULLET.match(text.strip())
    return text.strip()[bullet.end() if bullet else 0 :]


def _fenced(
    lines: Iterator[tuple[int, str]], fence: re.Match[str], file: str, opened: int
) -> Iterator[DocumentLine]:
    margin = re.compile(rf"[\s{'>' * ('>' in fence[1])}]{{0,{len(fence[1])}}}")
    for number, line in lines:
        bare = line.strip().lstrip("> ")
        if bare.startswith(fence[2]) and not bare.strip(fence[2][0]):
            return
        yield DocumentLine(number, margin.sub("", line, count=1), len(fence[1]) + 1, fenced=True)
    raise refusal(file, opened, Text("case_file.open_fence", fence=fence[2]))


def _row(number: int, line: str, after_gap: bool, *, in_table: bool) -> DocumentLine | None:
    line = _INVISIBLE.sub("", line).rstrip()
    if quoted := _QUOTED.match(line):
        line = " " * len(quoted[0]) + line[quoted.end() :]
    text = line.lstrip()
    indent = len(line[: len(line) - len(text)].expandtabs(4))
    if text.startswith("|") or (in_table and "|" in text):
        return DocumentLine(number, text, indent, after_gap=after_gap, cells=_cells(text))
    level = 0
    if heading := _HEADING.match(text):
        level, text = len(heading[1]), text[heading.end() :].rstrip("# ")
    bullet = None if level else _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    bold = text.startswith(("**", "__", "<b>", "<strong>"))
    lead = _BOLD_LEAD.match(text)  # A bold label needs no colon.
    words = _plain(f"{lead[1]}: {text[lead.end() :]}" if lead and label_of(lead[1]) else text)
    return (
        DocumentLine(number, words, indent, level, bool(bullet), bold, after_gap=after_gap) if words else None
    )


def _plain(text: str) -> str:
    text = _EMPHASIS.sub(lambda match: match[1] or match[2] or match[3], _TAG.sub("", text))
    text = _ESCAPED.sub(r"\1", _CODE.sub(r"\1", text))
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text).strip()


def _cells(text: str) -> tuple[str, ...]:
    inner = text.strip().removeprefix("|").removesuffix("|")
    return tuple(_plain(cell) for cell in re.split(r"(?<!\\)\|", inner))

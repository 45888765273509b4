"""The lines that open a case or a section, with or without Markdown's marks."""

import re
from typing import NamedTuple

from memjudge.formats.cases.rows import DocumentLine

_NUMBERING = r"(?:\d{1,3}(?:\.\d{1,3})*[.、)]?\s+|\d{1,3}[.、]|[一二三四五六七八九十]{1,3}、\s*)"
_WORD = r"(?:(?:测试)?(?:用例|案例)|(?:[Tt]est\s+)?[Cc]ase|Test|Scenario)"
_JOINED = (
    r"(?=[\w./-]{0,80}\d)(?:[A-Za-z][A-Za-z0-9]*|[\u4e00-\u9fff]{1,6})(?:[-_./][\u4e00-\u9fff]{1,6}(?=[-_]))?"
)
_ID = rf"{_JOINED}(?:[-_./~][A-Za-z0-9]+)+|[A-Za-z]{{1,12}}\d+[a-z]?"
_REST = r"(?![A-Za-z0-9])[\]】)）]?\s*(?:[·•・:：|｜、.–—-]{1,2}\s*)?(?P<title>.*)"
_CASE = [
    re.compile(pattern)
    for pattern in (
        rf"[^\w\[【]{{0,3}}{_NUMBERING}?(?:{_WORD}(?:\s*[:：]\s*|\s+|(?<=[例])))?[\[【(（]?(?P<id>{_ID}){_REST}",
        rf"{_WORD}\s*#?(?P<id>\d+(?:[.-]\d+)*){_REST}",
        rf"{_NUMBERING}?(?P<title>.{{1,120}}?)\s*[(（\[【](?P<id>{_ID})[)）\]】]$",
        r"(?P<id>[A-Za-z0-9][!-~]*) ·(?: |$)(?P<title>.*)",
    )
]
_NUMBERED = re.compile(rf"(?P<id>\d+(?:[.-]\d+)*){_REST}")
_SECTION = re.compile(
    r"[一二三四五六七八九十]{1,3}、|第[\d一二三四五六七八九十]{1,3}(?:部分|章|节)"
    r"|(?:Part|Section)\s+\w{1,4}\b|[IVX]{1,4}\.\s"
)
_CODED = re.compile(r".{1,60}[(（][A-Z]{2,5}\s*[:：][^()（）]{1,60}[)）]")
_CLOSING = re.compile(
    r"(?i)(?:用例)?(?:统计|汇总)(?:摘要|表|信息)?|附录.{0,20}|summary(?: table)?|statistics|appendix"
)
_LEGEND = re.compile(
    r"(?i)(?:用例|字段|编写|格式)的?(?:规范|说明|格式|模板|约定|定义)|^模板|template|conventions|legend"
    r"|(?:case|field)s? (?:format|spec|schema|definitions|reference)|^(?:fields|format)$"
    r"|how to (?:read|write)"
)


class Heading(NamedTuple):
    id: str
    title: str


def case_heading(row: DocumentLine) -> Heading | None:
    """Only what follows the row can tell whether it does open a case."""
    if row.fenced or row.cells or len(row.text) > 400:
        return None
    match = next(filter(None, (pattern.match(row.text) for pattern in _CASE)), None)
    return Heading(match["id"], match["title"].strip()) if match else None


def numbered_heading(row: DocumentLine) -> Heading | None:
    match = _NUMBERED.match(row.text)
    return Heading(match["id"], match["title"].strip()) if match else None


def is_section(row: DocumentLine) -> bool:
    if row.fenced or row.cells or row.indent or len(row.text) > 120:
        return False
    is_titled = _SECTION.match(row.text) or _CLOSING.fullmatch(row.text)
    return bool(_CODED.fullmatch(row.text) or (is_titled and not row.bullet))


def is_legend(title: str) -> bool:
    """Whether the section explains the fields, and so holds no case."""
    return len(title) <= 40 and bool(_LEGEND.search(title))


def section_name(title: str) -> str:
    return re.sub(rf"^(?:{_NUMBERING}|{_SECTION.pattern})[\s:：·-]*", "", title).strip()

"""A report as Markdown. Its summary has no table, as many chat apps cannot show one."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from memjudge.ui.reporting.documents.blocks import (
    Block,
    Callout,
    Headline,
    Line,
    Lines,
    Plot,
    Prose,
    ReportDocument,
    ReportPart,
    TableBlock,
    TextSpan,
)

# No more than is needed, as a chat that shows the text raw shows the backslashes too.
_MARKUP = re.compile(
    r"""[\\`*\[\]<>|~$] | &(?=\#?\w+;) | (?<![^\W_])_ | _(?![^\W_])
    | ^[-+](?!\S) | ^[-=](?=[-=:\ ]*$) | ^\# | \#(?=\#*$)""",
    re.VERBOSE,
)


def write(document: ReportDocument) -> bytes:
    return ("\n\n".join(_paragraphs(document)) + "\n").encode()


def _paragraphs(document: ReportDocument) -> Iterator[str]:
    yield f"# {_plain(document.title)}"
    yield "  \n".join(map(_plain, document.subtitle))
    for part in document.summary:
        yield from _part(document, part, "##")
    for chapter in document.chapters:
        yield f"## {_plain(chapter.title)}"
        for part in chapter.parts:
            yield from _part(document, part, "###")
    yield _plain(document.footnote)


def _part(document: ReportDocument, part: ReportPart, level: str) -> Iterator[str]:
    yield f"{level} {_plain(part.title)}"
    yield from (_block(document, block) for block in part.blocks)


def _block(document: ReportDocument, block: Block) -> str:
    def line(spans: Line) -> str:
        return " ".join(_span(document, span) for span in spans if span.text.strip())

    match block:
        case Headline(rate, change, sentence):
            return f"{line([rate._replace(strong=True), change])}  \n{line([sentence])}"
        case Lines(lines, False):
            return "  \n".join(map(line, lines))
        case Lines(lines) | Callout(_, lines):
            return "\n".join(f"- {line(spans)}" for spans in lines)
        case Prose(text):
            return "\n".join(f"> {_plain(typed)}  " for typed in text.splitlines()).rstrip()
        case Plot():
            points = (placed.point for placed in block.placed)
            return _plain(" → ".join(f"{one.period} {one.label} {one.flag}".strip() for one in points))
        case TableBlock(header, rows, text_columns):
            rule = ["---" if at < text_columns else "---:" for at in range(len(header))]
            # A link on every count would bury the figures wherever the text is shown raw.
            cells = (
                [line([cell if cell.number is None else cell._replace(link=None)]) for cell in row]
                for row in rows
            )
            return "\n".join(f"| {' | '.join(row)} |" for row in ([*map(_plain, header)], rule, *cells))


def _span(document: ReportDocument, span: TextSpan) -> str:
    text = f"**{_plain(span.text)}**" if span.strong else _plain(span.text)
    return f"[{text}]({quote(document.address(span.link), safe='%/:?&=+[]')})" if span.link else text


def _plain(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d{1,9})([.)])(?= |$)", r"\1\\\2", escaped)

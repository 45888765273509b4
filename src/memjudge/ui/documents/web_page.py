"""A report as one HTML file, with no script and nothing to fetch."""

import re

from memjudge.ui.documents.blocks import Document
from memjudge.ui.templating import html, styles

# Paper is light, and a chat app's built-in browser may not know this function.
_THEMED = re.compile(r"light-dark\((#\w+), #\w+\)")


def write(document: Document) -> bytes:
    css = _THEMED.sub(r"\1", styles("1-base", "5-chart", "8-report"))
    return html("report_file", document.t.language, document=document, css=css).encode()

"""A report as one HTML file, with no script and nothing to fetch."""

import re

from memjudge.ui.app.templating import html, styles
from memjudge.ui.reporting.documents.blocks import ReportDocument

# Paper is light, and a chat app's built-in browser may not know this function.
_THEMED = re.compile(r"light-dark\((#\w+), #\w+\)")


def write(document: ReportDocument) -> bytes:
    css = _THEMED.sub(r"\1", styles("base", "report"))
    return html(
        "reporting/report_file", document.t.language, document=document, css=css, is_file=True
    ).encode()

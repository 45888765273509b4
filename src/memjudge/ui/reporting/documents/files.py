"""The kinds of file that a report can be written as."""

from collections.abc import Sequence
from pathlib import Path

from memjudge.errors import InputError
from memjudge.text import Text
from memjudge.ui.reporting.documents import markdown, web_page
from memjudge.ui.reporting.documents.blocks import ReportDocument

MEDIA_TYPES = {
    "html": "text/html",
    "md": "text/markdown",
    "png": "image/png",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def kinds_of(paths: Sequence[Path]) -> list[str]:
    kinds = [path.suffix.lower().removeprefix(".") for path in paths]
    for path, kind in zip(paths, kinds, strict=True):
        if kind not in MEDIA_TYPES:
            suffixes = ", ".join(f".{known}" for known in MEDIA_TYPES)
            raise InputError(Text("error.report_suffix", file=path, suffixes=suffixes))
    return kinds


def written(document: ReportDocument, kind: str, font: Path | None = None) -> bytes:
    # These two import libraries that a page should not wait for.
    if kind == "png":
        from memjudge.ui.reporting.documents import picture

        return picture.write(document, font)
    if kind == "xlsx":
        from memjudge.ui.reporting.documents import workbook

        return workbook.write(document)
    return markdown.write(document) if kind == "md" else web_page.write(document)

"""Short ways to write tables, and to look at what became of them."""

import csv
import io
import json
import zipfile
from contextlib import closing

from xlsxwriter import Workbook

from memjudge.domain.selection import Selection
from memjudge.text import Language
from memjudge.workflows.exporting.trials import write_export
from tests.builders import exported, load


def csv_of(rows, separator=",", **dialect):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **dialect).writerows(rows)
    return out.getvalue()


def xlsx_of(*sheets, merged=()):
    """`merged` are ranges of the first sheet."""
    out = io.BytesIO()
    with Workbook(out, {"default_date_format": "yyyy-mm-dd", "in_memory": True}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for cells in merged if rows is sheets[0] else ():
                sheet.merge_range(cells, "")
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return out.getvalue()


def rezipped(content, member, change):
    out = io.BytesIO()
    with closing(zipfile.ZipFile(io.BytesIO(content))) as old, zipfile.ZipFile(out, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return out.getvalue()


def bytes_of(content):
    """Text as it is, and any other value as JSON."""
    if isinstance(content, dict | list):
        content = json.dumps(content, ensure_ascii=False)
    return content.encode() if isinstance(content, str) else content


def put(workspace, content, name="week.csv", **options):
    return load(workspace, bytes_of(content), name, **options)


def said(imported):
    texts = (*imported.notices, *(skipped.text for skipped in imported.skipped))
    assert all(text.render(Language.ZH) != text.render(Language.EN) for text in texts)
    return "\n".join(text.render(Language.EN) for text in texts)


def talks(workspace):
    """Each trial's words, and then its status."""
    return [
        (*(message["content"] for message in trial["messages"]), trial["status"])
        for trial in exported(workspace)
    ]


def reviews(workspace):
    return {
        trial["id"]: [(v.get("by"), v["verdict"]) for v in trial["verdicts"] if v["source"] == "human"]
        for trial in exported(workspace)
    }


def export(workspace, kind, language=None, **where):
    out = io.BytesIO()
    write_export(workspace, Selection.of(where.items()), out, kind, language)
    return out.getvalue()


def rows_in(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))

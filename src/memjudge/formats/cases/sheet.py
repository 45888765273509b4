"""Spreadsheets with one case a row, under the labels that documents use."""

import re
from collections.abc import Iterator
from dataclasses import replace

from memjudge.formats.cases.draft import CaseDraft, Found
from memjudge.formats.cases.entries import cell_entries
from memjudge.formats.cases.fields import draft_of
from memjudge.formats.cases.labels import SUBSTANCE, CaseField, label_of
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.tables import Table, sheets, tables_in
from memjudge.formats.tasks import input_id, title_of
from memjudge.text import Text, listed

_TITLE_ROWS = 12
_ROW_NUMBER = re.compile(r"(?i)序号|#|no\.?|index|unnamed.*")


def recognises(file: SourceFile) -> bool:
    if sheets.is_workbook(file):
        return True
    for line in file.head.splitlines()[:_TITLE_ROWS]:
        cells = [cell.strip(' "') for cell in re.split(r"[,;\t，]", line)]
        if _are_case_columns([cell for cell in cells if not re.search("[:：|]", cell)]):
            return True
    return False


def read(file: SourceFile) -> Iterator[Found]:
    """Every sheet that has such columns, as teams often keep one a dimension."""
    tables = tables_in(file, lambda text: label_of(text) is not None)
    chosen = [table for table in tables if _are_case_columns(list(table.columns))]
    for table in chosen:
        yield from _drafts(f"{file.name} ({table.name})" if len(chosen) > 1 else file.name, table)


def _fields(columns: list[str]) -> set[CaseField]:
    return {label.field for label in map(label_of, columns) if label}


def _are_case_columns(columns: list[str]) -> bool:
    fields = _fields(columns)
    return bool(fields & SUBSTANCE) and (CaseField.ID in fields or len(fields & SUBSTANCE) > 1)


def _drafts(name: str, table: Table) -> Iterator[Found]:
    has_ids = CaseField.ID in _fields(list(table.columns))
    lone = []
    for line, cells, problem in table.rows():
        if problem:
            raise refusal(name, line, problem)
        filled = {
            column: text for column, text in cells.items() if text and not _ROW_NUMBER.fullmatch(column)
        }
        if len(filled) < 2:  # A band that names the rows below it, or a closing remark.
            lone += [str(line)] if filled else []
            continue
        entries = [entry for column, text in filled.items() for entry in cell_entries(column, text, line)]
        draft = draft_of(name, line, entries, {} if has_ids else {"id": "-"})
        yield draft if has_ids else _named_by_input(draft)
    if lone:
        yield Text("case_file.lone_cells", file=name, lines=listed(lone, 30))


def _named_by_input(draft: CaseDraft) -> CaseDraft:
    """As a table of trials names its cases, so that the two meet."""
    prompts = [talk["prompt"] for talk in draft.stated.get("conversations", ()) if "prompt" in talk]
    if not prompts:
        raise refusal(draft.file, draft.line, Text("case_file.no_id"))
    stated = draft.stated | {"id": input_id(prompts[0])}
    return replace(draft, stated=stated, implied={"title": title_of(prompts[0])})

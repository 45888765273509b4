"""Case documents: Markdown, or the flat text that copying it from a page leaves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from memjudge.formats.cases import grids, headings, summary
from memjudge.formats.cases.draft import CaseDraft, Fields, Found
from memjudge.formats.cases.entries import LabelledEntry, cell_entries, entries_of, unjoined
from memjudge.formats.cases.fields import code_in, draft_of
from memjudge.formats.cases.labels import GIVENS, OUTCOMES, SUBSTANCE, CaseField, headed, labelled
from memjudge.formats.cases.rows import DocumentLine, rows_of
from memjudge.formats.io.source import SourceFile, whole_text
from memjudge.text import Text, listed

MAX_CHARACTERS = 20_000_000

_LEAD_IN = 3
"""How many lines of prose may stand between an unmarked heading and its first field."""
_ID = re.compile(r"[^\s{}<>:：]{1,200}")
_DIMENSION = re.compile(r"[A-Za-z]\d{1,2}(?![\da-zA-Z_.-])")


@dataclass
class _Block:
    """A heading and the rows under it."""

    opening: DocumentLine
    section: str
    heading: headings.Heading | None = None
    rows: list[DocumentLine] = field(default_factory=list)
    fields: list[CaseField] = field(default_factory=list)


def read(file: SourceFile) -> Iterator[Found]:
    rows: list[DocumentLine] = []
    tabled: list[CaseDraft] = []
    summaries: list[grids.Grid] = []
    for part in grids.gathered(rows_of(whole_text(file, MAX_CHARACTERS), file.name)):
        if isinstance(part, DocumentLine):
            rows.append(part)
        elif grids.are_case_columns(part[0].cells):
            tabled += _tabled(file.name, part)
        elif summary.is_summary(part):
            summaries.append(part)
        else:
            rows += grids.as_rows(part)
    blocks = _blocks(list(unjoined(rows)))
    drafts = [draft for block in blocks if (draft := _draft(file.name, block))]
    # A table may only be an index of the cases that are written out.
    written = {draft.id for draft in drafts}
    drafts = _with_defaults(drafts + [draft for draft in tabled if draft.id not in written], rows)
    yield from drafts
    if drafts:
        yield from _unread(file.name, blocks, drafts)
        for grid in summaries:
            yield from summary.disagreements(file.name, grid, drafts)


def _tabled(file: str, grid: grids.Grid) -> Iterator[CaseDraft]:
    header, *body = grid
    for row in body:
        cells = zip(header.cells, row.cells, strict=False)
        if entries := [entry for name, text in cells if text for entry in cell_entries(name, text, row.line)]:
            yield draft_of(file, row.line, entries, {})


def _field_of(row: DocumentLine) -> CaseField | None:
    found = None if row.fenced else labelled(row.text)
    return found[0].field if found else None


def _blocks(rows: Sequence[DocumentLine]) -> list[_Block]:
    blocks = [_Block(DocumentLine(1, ""), "")]
    section, depth = "", 0
    for at, row in enumerate(rows):
        block, kind = blocks[-1], _field_of(row)
        is_case = bool(block.heading or CaseField.ID in block.fields)
        heading = None if kind else headings.case_heading(row)
        ahead = None if kind else _first_field(rows, at)
        if heading and (row.heading or _opens_case(row, heading, ahead, block)):
            if row.heading and not ahead:
                section, depth = row.text, row.heading
            blocks.append(_Block(row, section, heading))
        elif not kind and _ends(row, block, is_case):
            if not (ahead and row.heading) or 0 < row.heading <= depth:
                section, depth = row.text, row.heading
            blocks.append(_Block(row, section))
        else:
            if kind is CaseField.ID and (
                CaseField.ID in block.fields or not (row.heading or is_case or _is_fresh(block))
            ):
                block = _Block(replace(row, text="", heading=0), section)
                blocks.append(block)
            block.rows.append(row)
            block.fields += [kind] if kind else []
    return blocks


def _is_fresh(block: _Block) -> bool:
    """Whether an id here would be that of the block's own heading."""
    return bool(block.fields) or len(block.rows) <= _LEAD_IN


def _first_field(rows: Sequence[DocumentLine], at: int) -> CaseField | None:
    for row in rows[at + 1 : at + 2 + _LEAD_IN]:
        if kind := _field_of(row):
            return kind
        if (
            row.heading
            or headings.case_heading(row)
            or headings.is_section(row)
            or headings.is_legend(row.text)
        ):
            break
    return None


def _opens_case(row: DocumentLine, heading: headings.Heading, ahead: CaseField | None, block: _Block) -> bool:
    """A message or an expectation may begin with a flight number, which looks like an id."""
    if not block.fields or not (block.heading or CaseField.ID in block.fields):
        return ahead is not None or (bool(block.heading) and _is_like(row, heading, block))
    if _is_like(row, heading, block):
        return not row.bullet or ahead is not None
    return ahead is block.fields[0] and row.indent <= block.opening.indent and ahead is not CaseField.PASS


def _is_like(row: DocumentLine, heading: headings.Heading, block: _Block) -> bool:
    same_look = (row.bullet, row.indent) == (block.opening.bullet, block.opening.indent)
    return bool(block.heading and same_look and _stem(heading.id) == _stem(block.heading.id))


def _stem(case_id: str) -> str:
    return re.split(r"[-_./]|\d+$", case_id)[0]


def _ends(row: DocumentLine, block: _Block, is_case: bool) -> bool:
    if row.heading:
        is_within = (is_case and block.fields) or set(block.fields) & SUBSTANCE
        return not (is_within and 0 < block.opening.heading < row.heading)
    if is_case and block.opening.heading:
        return False
    return headings.is_section(row) or (not is_case and not row.fenced and headings.is_legend(row.text))


def _is_legend(block: _Block, entries: Sequence[LabelledEntry]) -> bool:
    """A list that explains the fields describes the id, and names all the difficulties."""
    if block.heading and not _DIMENSION.fullmatch(block.heading.id):
        return False
    if not block.heading and any(map(headings.is_legend, (block.opening.text, block.section))):
        return True
    return any(
        (entry.field is CaseField.ID and re.search(r"[{<:：]", entry.text.partition("\n")[0]))
        or (entry.field is CaseField.DIFFICULTY and entry.text.count("/") > 1)
        for entry in entries
    )


def _draft(file: str, block: _Block) -> CaseDraft | None:
    entries = entries_of(block.rows)
    kinds = {entry.field for entry in entries if entry.rows}
    opening, heading = block.opening, block.heading
    is_named = CaseField.ID in kinds or (heading and not _DIMENSION.fullmatch(heading.id))
    # A preface may well use one of the labels, as in "Long-term memory: what earlier sessions left".
    is_test = (kinds & GIVENS and kinds & {*OUTCOMES, CaseField.DIFFICULTY}) or CaseField.MORE in kinds
    if _is_legend(block, entries) or not (
        is_test or (is_named and kinds - {CaseField.ID, CaseField.UNKNOWN})
    ):
        return None
    if not (heading or is_named):
        heading = headings.numbered_heading(opening)
    stated: Fields = {"id": heading.id} if heading else {}
    if heading and heading.title:
        stated["title"] = heading.title
    elif not heading and opening.heading:
        stated["title"] = headings.section_name(opening.text)
    line = opening.line if opening.text else entries[0].at.line
    return draft_of(file, line, entries, stated, block.section)


def _with_defaults(drafts: list[CaseDraft], rows: Sequence[DocumentLine]) -> list[CaseDraft]:
    """With what the document's title, its first lines and its sections say of each case."""
    first = min((draft.line for draft in drafts), default=0)
    preface = [row for row in rows if row.line < first and not row.fenced]
    titled = _DIMENSION.match(preface[0].text) if preface else None
    shared: Fields = {}
    for row in preface:
        kind, head = _field_of(row), headed(row.text)
        if kind is CaseField.TODAY and head and (day := re.match(r"\d{4}\D+\d+\D+\d+", head[1])):
            shared["today"] = day[0]
        elif kind is CaseField.SUITE and head and _ID.fullmatch(head[1]):
            shared["suite"] = head[1]
    has_sections = len({draft.section for draft in drafts}) > 1

    def implied(draft: CaseDraft) -> Fields:
        section = headings.section_name(draft.section)
        name = code_in(section) or (section if has_sections else None)
        weakest = {"suite": titled and titled[0].lower(), "sub_dimension": name}
        return {key: value for key, value in weakest.items() if value} | draft.implied

    return [replace(draft, stated=shared | draft.stated, implied=implied(draft)) for draft in drafts]


def _unread(file: str, blocks: Sequence[_Block], drafts: Sequence[CaseDraft]) -> Iterator[Text]:
    ids = {draft.id for draft in drafts}
    stems = set(map(_stem, ids))
    empty = [
        block.heading.id
        for block in blocks
        if block.heading and block.heading.id not in ids and re.search(r"\D\d+$", block.heading.id)
        if _stem(block.heading.id) in stems
    ]
    if empty:
        yield Text("case_file.no_fields", file=file, names=listed(empty, 30))

"""One case's rows, grouped under their labels."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from memjudge.formats.cases.labels import (
    GIVENS,
    INPUTS,
    ONE_LINE,
    OUTCOMES,
    SUBSTANCE,
    VERDICTS,
    CaseField,
    Label,
    headed,
    label_of,
    labelled,
)
from memjudge.formats.cases.rows import DocumentLine, cell_rows, unbulleted
from memjudge.formats.cases.speakers import spoken

_AFTER_DASH = re.compile(r"\s[-•]\s(?=([^:：]{1,60})[:：])")
_AFTER_SIGN = re.compile(r"[\s|｜;；,，/·。](?=([^\s|｜;；,，/·。:：][^:：]{0,24})[:：])")
_HOLDERS = (CaseField.INPUT, CaseField.CRITERIA)
_DIALOGUE = (CaseField.INPUT, CaseField.HISTORY, CaseField.PROMPT)


@dataclass
class LabelledEntry:
    """A label in a case's document or sheet, with the rows under it."""

    label: Label
    at: DocumentLine
    rows: list[DocumentLine] = field(default_factory=list)

    @property
    def field(self) -> CaseField:
        return self.label.field

    @property
    def text(self) -> str:
        return "\n".join(row.text for row in self.rows).strip()

    @property
    def items(self) -> list[str]:
        """One a bullet, with its wrapped lines; without bullets, one a line."""
        items: list[str] = []
        in_bullet = False
        for row in self.rows:
            text = unbulleted(row.text) if row.fenced else row.text
            if in_bullet and not (row.bullet or row.after_gap or row.fenced):
                items[-1] += (" " if items[-1][-1].isascii() else "") + text
            elif text:
                items.append(text)
                in_bullet = row.bullet
        return items


def unjoined(rows: Iterable[DocumentLine]) -> Iterator[DocumentLine]:
    """A row for each label, where flattening or a writer has put several on one line."""
    for row in rows:
        if row.fenced or row.cells:
            yield row
            continue
        for at, part in enumerate(_cut(row.text, _AFTER_DASH, SUBSTANCE | ONE_LINE | {CaseField.SKILLS})):
            for text in _side_by_side(part):
                yield replace(row, text=text, bullet=row.bullet or at > 0)


def entries_of(rows: Sequence[DocumentLine]) -> list[LabelledEntry]:
    entries: list[LabelledEntry] = []
    for row in rows:
        current = entries[-1] if entries else None
        if found := _opening(row, current, entries):
            label, rest = found
            inline = [replace(row, text=rest, heading=0, bullet=False)] if rest else []
            entries.append(LabelledEntry(label, row, inline))
        elif current:
            current.rows.append(row)
    if entries:
        _drop_closing_prose(entries[-1])
    return entries


def cell_entries(header: str, text: str, line: int) -> list[LabelledEntry]:
    """A cell of a table that has one case a row."""
    label = label_of(header) or Label(CaseField.UNKNOWN, header)
    at = DocumentLine(line, f"{header}:")
    if label.field in _HOLDERS:
        return entries_of([at, *unjoined(cell_rows(text, line))])
    if label.field in (CaseField.PROMPT, CaseField.REFERENCE, CaseField.MORE, CaseField.UNKNOWN, *ONE_LINE):
        return [
            LabelledEntry(
                label, at, [DocumentLine(line, re.sub(r"(?i)\r\n?|<br ?/?>", "\n", text), fenced=True)]
            )
        ]
    return [LabelledEntry(label, at, cell_rows(text, line))]


def _cut(text: str, before: re.Pattern[str], fields: Iterable[CaseField]) -> list[str]:
    parts, start = [], 0
    for match in before.finditer(text):
        label = label_of(match[1])
        # What is already part of a label, as `message` is of `User message`, begins no other.
        if label and label.field in fields and (before is _AFTER_DASH or headed(text[start : match.start()])):
            parts.append(text[start : match.start()].rstrip(" |｜;；,，/·" * (before is _AFTER_SIGN)).strip())
            start = match.end()
    return [*filter(None, parts), text[start:]]


def _side_by_side(text: str) -> list[str]:
    found = labelled(text)
    if found is None:
        return [text]
    label, rest = found
    inner = labelled(rest) if label.field in _HOLDERS and headed(rest) else None
    if inner and inner[0].field in INPUTS | VERDICTS:
        return [f"{label.written}:", *_side_by_side(rest)]
    if label.field in VERDICTS:
        return _cut(text, _AFTER_SIGN, VERDICTS)
    return _cut(text, _AFTER_SIGN, ONE_LINE) if label.field in ONE_LINE else [text]


def _opening(
    row: DocumentLine, current: LabelledEntry | None, entries: Sequence[LabelledEntry]
) -> tuple[Label, str] | None:
    """The label with which this row opens an entry, and the text after it."""
    if row.fenced:
        return _in_fence(row, current)
    found = labelled(row.text)
    if current is None:
        return found
    is_nested = row.indent > current.at.indent or bool(current.at.heading and not row.heading)
    if found:
        is_marked = headed(row.text) or row.heading or row.bold
        is_value = not is_marked and not current.rows and current.field not in _HOLDERS
        is_detail = is_nested and current.field in (CaseField.MEMORIES, CaseField.EXPECTED) and not row.bold
        is_point = row.indent > current.at.indent and current.field in OUTCOMES and found[0].field in GIVENS
        return None if is_value or is_point or (is_detail and found[0].field not in SUBSTANCE) else found
    if spoken(row.text) and any(entry.field in _DIALOGUE for entry in entries) and not is_nested:
        if current.field in (CaseField.INPUT, CaseField.HISTORY):
            return None
        if current.rows and current.field in (CaseField.PROMPT, CaseField.UNKNOWN):
            return Label(CaseField.HISTORY, ""), row.text
    head = headed(row.text)
    if row.heading:
        return Label(CaseField.UNKNOWN, head[0] if head else row.text), head[1] if head else ""
    if head and not is_nested and len(head[0]) <= 30 and _is_sibling(row, current, entries):
        return Label(CaseField.UNKNOWN, head[0]), head[1]
    return None


def _in_fence(row: DocumentLine, current: LabelledEntry | None) -> tuple[Label, str] | None:
    """A fence's text is as typed, unless the fence holds the whole input or all the criteria."""
    if current and (current.field in _HOLDERS or current.at.fenced):
        text = unbulleted(row.text)
        found = labelled(text) if headed(text) else None
        if found and found[0].field in INPUTS | VERDICTS:
            return found
    return None


def _is_sibling(row: DocumentLine, current: LabelledEntry, entries: Sequence[LabelledEntry]) -> bool:
    """Whether `name: value` is a field of its own, and not a line of the entry before it."""
    if current.field in ONE_LINE:
        return bool(current.rows)
    if current.field in (
        CaseField.SKILLS,
        CaseField.SKILL_KEY,
        CaseField.UNKNOWN,
        CaseField.NOTE,
        CaseField.TAGS,
    ):
        return row.bullet == current.at.bullet and bool(current.rows) and "skill" not in row.text.lower()
    # Flattening repeats a list's first label, with nothing under it.
    if not current.rows and any(entry.label == current.label for entry in entries[:-1]):
        return row.bullet
    has_value = current.rows and not any(other.bullet for other in current.rows)
    if has_value and row.bullet and current.at.bullet and current.field is not CaseField.MEMORIES:
        return not current.text.endswith((":", "："))
    first = entries[0].at
    is_outdented = row.indent < current.at.indent or any(other.indent > row.indent for other in current.rows)
    looks_alike = (row.bullet, row.bold) == (first.bullet, first.bold)
    return looks_alike and (is_outdented or (row.bold and current.field not in _DIALOGUE))


def _drop_closing_prose(last: LabelledEntry) -> None:
    """Nothing but its look tells the text between two cases from the first one's last field."""

    def is_plain(row: DocumentLine) -> bool:
        return not (row.bullet or row.fenced or row.indent > last.at.indent)

    is_prose = not last.at.bullet and last.field in SUBSTANCE and all(map(is_plain, last.rows))
    if last.at.heading or is_prose:
        return
    for at, row in enumerate(last.rows[1:], 1):
        goes_on = last.field in (*_DIALOGUE, CaseField.SKILLS) and headed(row.text)
        if is_plain(row) and (row.after_gap or last.at.bullet) and not goes_on:
            del last.rows[at:]
            return

"""The objects of a file of traces, streamed out of the lists that wrap them."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, NamedTuple

from memjudge.formats.chats.values import Json, first
from memjudge.formats.io.json_records import Cursor, is_spread, records
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord
from memjudge.formats.tables import is_table, tables_in
from memjudge.text import Text

_LONGEST_LINE = 4_000_000
_DEEPEST = 12
_TRIED = 20
_COLUMNS = ("trace(_id|Id)", "start(_time|Time)", "parent")


class TraceRow(NamedTuple):
    line: int
    fields: Json
    """Without its lists of further rows."""
    resource: Any = None
    """What OTLP says once of all the spans in a batch."""
    is_wrapper: bool = False


def rows(file: SourceFile, lists: Collection[str]) -> Iterator[TraceRow | BadRecord]:
    """`lists` are the keys under which one object holds others."""
    if is_table(file):
        yield from _of_table(file)
        return
    with file.open_text() as text:
        is_one_long_line = len(text.readline(_LONGEST_LINE)) == _LONGEST_LINE
    if is_one_long_line or is_spread(file):
        with file.open_text() as text:
            cursor = Cursor(text, file.name)
            while cursor.peek():
                yield from _streamed(cursor, lists, None, 0)
        return
    for line, value, problem in records(file):
        yield from [BadRecord(line, problem)] if problem else unwrapped(line, value, lists)


def first_spans(file: SourceFile) -> list[Json]:
    """Of a CSV file that has a row for each span. One with a row for each trace is a table like any other."""
    if not all(re.search(column, file.head) for column in _COLUMNS):
        return []
    return [row.fields for row in islice(_of_table(file), _TRIED) if isinstance(row, TraceRow)]


def _of_table(file: SourceFile) -> Iterator[TraceRow | BadRecord]:
    tables = tables_in(file, lambda name: any(re.search(column, name) for column in _COLUMNS))
    for line, cells, problem in (record for table in tables for record in table.rows()):
        if problem:
            yield BadRecord(line, problem)
        else:
            yield TraceRow(line, {name: cell or None for name, cell in cells.items()})


def unwrapped(
    line: int, value: Any, lists: Collection[str], resource: Any = None, depth: int = 0
) -> Iterator[TraceRow | BadRecord]:
    if isinstance(value, list):
        for inner in value:
            yield from unwrapped(line, inner, lists, resource, depth + 1)
    elif isinstance(value, dict):
        held = [key for key in lists if isinstance(value.get(key), list | dict)]
        for key in held:
            yield from unwrapped(line, value[key], lists, first(value, "resource") or resource, depth + 1)
        fields = {key: inner for key, inner in value.items() if key not in held} if held else value
        yield TraceRow(line, fields, resource, bool(held))
    # A list of Langfuse's traces gives only the ids of their observations.
    elif not (depth and isinstance(value, str)):
        yield BadRecord(line, Text("invalid.not_a_record"))


def _streamed(
    cursor: Cursor, lists: Collection[str], resource: Any, depth: int
) -> Iterator[TraceRow | BadRecord]:
    ahead, line = cursor.peek(), cursor.line
    if ahead not in ("[", "{") or depth > _DEEPEST:
        _, value, problem = cursor.value()
        yield from [BadRecord(line, problem)] if problem else unwrapped(line, value, lists, resource, depth)
    elif ahead == "[":
        for _ in cursor.within("]"):
            yield from _streamed(cursor, lists, resource, depth + 1)
    else:
        fields: Json = {}
        is_wrapper, bad = False, None
        for key in cursor.members():
            if key in lists and cursor.peek() in ("[", "{"):
                is_wrapper = True
                yield from _streamed(cursor, lists, fields.get("resource") or resource, depth + 1)
                continue
            at, fields[key], problem = cursor.value()
            bad = bad or (BadRecord(at, problem) if problem else None)
        yield bad or TraceRow(line, fields, resource, is_wrapper)

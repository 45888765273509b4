"""The tables in a JSON file: its own records, or the lists of records under their keys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pydantic_core import to_json

from memjudge.formats.chats import chat_in, messages_in
from memjudge.formats.io.json_documents import DEEPEST_LIST, records_under
from memjudge.formats.io.json_records import RawRecord, records
from memjudge.formats.io.source import SourceFile
from memjudge.formats.records.cells import columns_of
from memjudge.formats.records.headers import is_header, squeezed
from memjudge.formats.records.identifiers import Identifier
from memjudge.formats.tables import Table

_MOST_LISTS = 200


def own_records(file: SourceFile, tried: Sequence[RawRecord]) -> Table:
    if len(tried) == 1 and (rows := _rows_of(tried[0].value)):
        return Table("", columns_of(rows), partial(_reshaped, file))
    return Table("", columns_of(record.value for record in tried), partial(records, file))


def _reshaped(file: SourceFile) -> Iterator[RawRecord]:
    for record in records(file):
        yield from [record._replace(value=row) for row in _rows_of(record.value)] or [record]


def _rows_of(value: Any) -> list[dict[str, Any]]:
    """Of one object that is a whole table, as pandas writes it: by columns, or by the records' ids."""
    cells = list(value.values()) if isinstance(value, dict) else []
    if len(cells) < 2 or chat_in(value):
        return []
    if all(isinstance(cell, dict) for cell in cells):
        if not any(map(is_header, value)) and all(any(map(is_header, cell)) for cell in cells):
            return [{"id": key, **cell} for key, cell in value.items()]
        if all(cell.keys() == cells[0].keys() and not any(map(is_header, cell)) for cell in cells):
            return [{name: cell[key] for name, cell in value.items()} for key in cells[0]]
    is_column = (
        isinstance(cell, list) and len(cell) == len(cells[0]) and not any(isinstance(v, dict) for v in cell)
        for cell in cells
    )
    if all(is_column):
        return [dict(zip(value, row, strict=True)) for row in zip(*cells, strict=True)]
    return []


def nested_lists(file: SourceFile, tried: Sequence[RawRecord]) -> list[Table]:
    found: dict[tuple[str, ...], list[Any]] = {}
    counts: Counter[tuple[str, ...]] = Counter()
    for record in tried:
        for path, items in _lists(record.value, ()):
            found.setdefault(path, []).extend(items)
            counts[path] += 1
    return [
        Table(".".join(path), ["messages"], partial(_conversation, file, path))
        if counts[path] == 1 and _are_messages(items)
        else Table(".".join(path), columns_of(items), partial(records_under, file, *path))
        for path, items in list(found.items())[:_MOST_LISTS]
    ]


def _are_messages(items: list[Any]) -> bool:
    """Of one conversation, as a store of chats keeps each under its id."""
    names = {squeezed(key) for item in items for key in item}
    return bool(messages_in(items[:1])) and not names & {*Identifier.SESSION.value}


def _conversation(file: SourceFile, path: tuple[str, ...]) -> Iterator[RawRecord]:
    said = list(records_under(file, *path))
    whole = RawRecord(said[0].line, {"messages": [record.value for record in said]})
    yield next((record for record in said if record.problem), whole)


def without_extracts(tables: Sequence[Table]) -> list[Table]:
    """Leaves out a list whose records are all in a longer one, as are the failures, or each category's."""
    held = [{hash(to_json(record.value)) for record in table.rows()} for table in tables]
    return [table for table, own in zip(tables, held, strict=True) if not any(own < other for other in held)]


def _lists(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    if isinstance(value, dict) and len(path) < DEEPEST_LIST:
        for key, inner in value.items():
            yield from _lists(inner, (*path, key))
    elif isinstance(value, list) and (items := [item for item in value if isinstance(item, dict)]):
        yield path, items
        for item in items:
            yield from _lists(item, path)

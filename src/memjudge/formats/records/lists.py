"""The tables in a JSON file: its own records, or the lists of records under their keys."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from memjudge.formats.json_documents import DEEPEST_LIST, records_under
from memjudge.formats.json_records import Record, records
from memjudge.formats.records.cells import columns_of
from memjudge.formats.source import SourceFile
from memjudge.formats.tables import Table

_MOST_LISTS = 200


def own_records(file: SourceFile, tried: Sequence[Record]) -> Table:
    return Table("", columns_of(record.value for record in tried), partial(records, file))


def nested_lists(file: SourceFile, tried: Sequence[Record]) -> list[Table]:
    found: dict[tuple[str, ...], list[Any]] = {}
    for record in tried:
        for path, items in _lists(record.value, ()):
            found.setdefault(path, []).extend(items)
    return [
        Table(".".join(path), columns_of(items), partial(records_under, file, *path))
        for path, items in list(found.items())[:_MOST_LISTS]
    ]


def _lists(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    if isinstance(value, dict) and len(path) < DEEPEST_LIST:
        for key, inner in value.items():
            yield from _lists(inner, (*path, key))
    elif isinstance(value, list) and (items := [item for item in value if isinstance(item, dict)]):
        yield path, items
        for item in items:
            yield from _lists(item, path)

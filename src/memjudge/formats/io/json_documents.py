"""A JSON object of any size that holds lists of records under its keys."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pydantic_core import to_json

from memjudge.formats.io.json_records import Cursor, RawRecord, is_spread, parsed, records
from memjudge.formats.io.source import SourceFile

SAMPLED = 50
DEEPEST_LIST = 4
"""Lists are found under at most this many keys."""

_LONG_LINE = 1 << 20
_SAMPLED_BYTES = 16_000_000


def records_under(file: SourceFile, *path: str) -> Iterator[RawRecord]:
    """The elements of the list at these keys, streamed, in each of the file's objects."""
    with file.open_text() as text:
        cursor = Cursor(text, file.name)
        while cursor.peek():
            yield from _under(cursor, path)


def outline(file: SourceFile) -> Any:
    """The file's first value, with each of those lists cut to its first few elements."""
    with file.open_text() as text:
        return _outlined(Cursor(text, file.name), DEEPEST_LIST)


def samples(file: SourceFile) -> list[RawRecord]:
    """The first records, to recognise a format by. Of a large object there is only its outline."""
    if file.head.lstrip().startswith("{") and _is_large_object(file):
        return [RawRecord(1, outline(file))]
    return first_of(records(file))


def first_of(some: Iterator[RawRecord]) -> list[RawRecord]:
    """Fewer where they are large."""
    first, size = [], 0
    for record in islice(some, SAMPLED):
        first.append(record)
        if (size := size + len(record.value if record.problem else to_json(record.value))) > _SAMPLED_BYTES:
            break
    return first


def _is_large_object(file: SourceFile) -> bool:
    with file.open_text() as text:
        start = text.read(_LONG_LINE).lstrip()
        return bool(text.read(1)) and ("\n" not in start or (is_spread(file) and "\n}" not in start))


def _under(cursor: Cursor, path: tuple[str, ...]) -> Iterator[RawRecord]:
    if not path and cursor.peek() == "[":
        yield from cursor.elements()
    elif path and cursor.peek() == "{":
        for key in cursor.members():
            if key == path[0]:
                yield from _under(cursor, path[1:])
            else:
                _outlined(cursor, DEEPEST_LIST, 0)
    elif path and cursor.peek() == "[":
        for _ in cursor.within("]"):
            if cursor.peek() == "{":
                yield from _under(cursor, path)
            else:
                cursor.skip()
    else:
        cursor.skip()


def _outlined(cursor: Cursor, depth: int, kept: int = SAMPLED) -> Any:
    ahead = cursor.peek()
    if ahead == "{" and depth:
        return {key: _outlined(cursor, depth - 1, kept) for key in cursor.members()}
    if ahead != "[":
        return _whole(cursor, cursor.skip()) if kept else cursor.skip()
    sources = (cursor.skip() for _ in cursor.within("]"))
    return [_whole(cursor, source) for at, source in enumerate(sources) if at < kept]


def _whole(cursor: Cursor, source: str) -> Any:
    record = parsed(cursor.line, source)
    return None if record.problem else record.value

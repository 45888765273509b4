"""Logs that are one JSON object: a few facts about the run, and a long list of its records."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from memjudge.formats.io.json_records import Cursor, RawRecord
from memjudge.formats.io.source import SourceFile

_Path = tuple[str, ...]
_DEEPEST = 3


class LogDocument(NamedTuple):
    line: int
    facts: dict[str, Any]
    records: Iterator[RawRecord]
    """To be read before the next document is asked for."""


def documents(file: SourceFile, lists: Collection[str], facts: Collection[str]) -> Iterator[LogDocument]:
    """Each log in the file, as joined files hold several. `lists` and `facts` are keys, such as "a.b"."""
    layout = _Layout(*({tuple(key.split(".")) for key in keys} for keys in (lists, facts)))
    # The facts may follow the list, so one cursor runs a log ahead of the other.
    with file.open_text() as first, file.open_text() as second:
        ahead, behind = Cursor(first, file.name), Cursor(second, file.name)
        for _ in zip(ahead.outermost(), behind.outermost(), strict=True):
            line = ahead.line
            found: dict[str, Any] = {}
            for _ in layout.walk(ahead, found):
                ahead.skip()
            records = (behind.value() for _ in layout.walk(behind, {}))
            yield LogDocument(line, found, records)
            for _ in records:
                pass


class _Layout(NamedTuple):
    lists: set[_Path]
    facts: set[_Path]

    def walk(self, cursor: Cursor, found: dict[str, Any], path: _Path = ()) -> Iterator[None]:
        """Passes one value, and stops before each record for the caller to pass it."""
        ahead = cursor.peek()
        if path in self.facts:
            fact = cursor.value()
            if fact.problem:
                raise cursor.refusal(fact.problem, fact.line - cursor.line)
            for key in path[:-1]:
                found = found.setdefault(key, {})
            found[path[-1]] = fact.value
        elif ahead == "[" and path in self.lists:
            yield from cursor.within("]")
        elif ahead == "[":
            for _ in cursor.within("]"):
                cursor.skip()
        elif ahead == "{" and len(path) < _DEEPEST:
            for key in cursor.members():
                yield from self.walk(cursor, found, (*path, key))
        else:
            cursor.skip()

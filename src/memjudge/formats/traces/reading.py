"""Reads a file of traces in any layout: one trial a trace."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from memjudge.errors import InputError
from memjudge.formats.chats.values import Json
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord, Entry, Found, Note
from memjudge.formats.traces.entry import entry_of
from memjudge.formats.traces.rows import TraceRow, rows, unwrapped
from memjudge.formats.traces.span import DamagedTrace, Span
from memjudge.formats.traces.spill import MAX_TRACE, RowSorter, TraceRows
from memjudge.text import Text

_TRIED = 20


class TraceFormat(NamedTuple):
    """How one tracing tool's files are laid out, and how their rows become spans."""

    lists: tuple[str, ...]
    """The keys under which one object holds others."""
    is_own: Callable[[Json], bool]
    """Whether a row could be of no other format."""
    trace_of: Callable[[TraceRow], str | None]
    """Empty for a row that lacks its trace's id; None for one that belongs to no trace."""
    spans: Callable[[Iterable[TraceRow]], list[Span]]
    advice: Text
    """For a file in which no trace has a conversation."""

    def recognises(self, record: Any) -> bool:
        if not isinstance(record, dict) or "messages" in record:
            return False
        found = islice(unwrapped(0, record, self.lists), _TRIED)
        return any(isinstance(row, TraceRow) and self.is_own(row.fields) for row in found)

    def read(self, file: SourceFile) -> Iterator[Found]:
        counts: Counter[str] = Counter()
        for found in self._found(file):
            if found is None:
                counts["silent"] += 1
                continue
            counts["kept"] += 1
            counts["side"] += isinstance(found, Entry) and "side_calls" in (found.trial.model_extra or {})
            yield found
        if counts["silent"] and not counts["kept"]:
            raise InputError(Text("traces.all_silent", file=file.name, advice=self.advice))
        if counts["silent"]:
            yield Note(Text("traces.silent", file=file.name, n=counts["silent"]))
        if counts["side"]:
            yield Note(Text("traces.side_calls", file=file.name, n=counts["side"]))

    def _found(self, file: SourceFile) -> Iterator[Entry | BadRecord | None]:
        try:
            with tempfile.TemporaryFile(prefix="memjudge-") as scratch:
                spill = RowSorter(scratch)
                for row in rows(file, self.lists):
                    if isinstance(row, BadRecord):
                        yield row
                    elif trace := self.trace_of(row):
                        spill.add(trace, row)
                    elif trace is not None and not row.is_wrapper:
                        yield BadRecord(row.line, Text("traces.no_trace"))
                yield from map(self._entry, spill.traces())
        except OSError as error:
            cause = error.strerror or error
            raise InputError(Text("traces.no_room", file=file.name, cause=cause)) from error

    def _entry(self, gathered: TraceRows) -> Entry | BadRecord | None:
        try:
            if gathered.size > MAX_TRACE:
                raise DamagedTrace(
                    next(gathered.rows).line, Text("traces.too_large", limit=MAX_TRACE // 10**6)
                )
            return entry_of(gathered.trace, self.spans(gathered.rows))
        except DamagedTrace as damage:
            cause = Text("traces.in_trace", trace=gathered.trace[:64], cause=damage.cause)
            return BadRecord(damage.line, cause)

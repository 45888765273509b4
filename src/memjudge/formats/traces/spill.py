"""Sorts the rows of a file by trace, on disk, as one trace's rows may lie anywhere in it."""

import marshal
from array import array
from collections.abc import Iterator
from hashlib import blake2b
from typing import BinaryIO, NamedTuple

from memjudge.formats.traces.rows import TraceRow

MAX_TRACE = 100_000_000
"""Bytes."""


class TraceRows(NamedTuple):
    trace: str
    rows: Iterator[TraceRow]
    size: int


class RowSorter:
    """Sorts rows by trace in a temporary file. Memory holds 16 bytes for each."""

    def __init__(self, scratch: BinaryIO) -> None:
        self._scratch = scratch
        self._traces, self._offsets = array("Q"), array("Q", [0])

    def add(self, trace: str, row: TraceRow) -> None:
        self._traces.append(int.from_bytes(blake2b(trace.encode(), digest_size=8).digest()))
        self._offsets.append(self._offsets[-1] + self._scratch.write(marshal.dumps((trace, *row))))

    def traces(self) -> Iterator[TraceRows]:
        """In the order in which they first appear."""
        import numpy as np  # Slow to import.

        if not self._traces:
            return
        _, firsts, which, counts = np.unique(
            np.frombuffer(self._traces, np.uint64), return_index=True, return_inverse=True, return_counts=True
        )
        order, start = np.argsort(firsts[which], kind="stable"), 0
        for count in counts[np.argsort(firsts)]:
            places = order[start : start + count]
            size = sum(self._offsets[at + 1] - self._offsets[at] for at in places)
            yield TraceRows(self._load(places[0])[0], (self._load(at)[1] for at in places), size)
            start += count

    def _load(self, at: int) -> tuple[str, TraceRow]:
        self._scratch.seek(self._offsets[at])
        trace, *row = marshal.loads(self._scratch.read(self._offsets[at + 1] - self._offsets[at]))
        return trace, TraceRow(*row)

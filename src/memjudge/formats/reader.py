"""What a reader of trials gives, whatever the format."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from memjudge.domain.case import Case
from memjudge.domain.trial import Trial
from memjudge.formats.source import SourceFile
from memjudge.text import Text


class Entry(NamedTuple):
    line: int
    trial: Trial
    case: Case | None = None
    """The case, where the file defines its own."""


class BadRecord(NamedTuple):
    line: int
    cause: Text
    case: str | None = None
    """With `run`, keeps the record's place among its case's trials, so that mending it shifts no other."""
    run: str | None = None


class Reader(NamedTuple):
    recognises: Callable[[Any], bool]
    """Whether one record is in this format."""
    read: Callable[[SourceFile], Iterator[Entry | BadRecord]]

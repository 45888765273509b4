"""What a backup holds, whichever database or file it comes from."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from memjudge.domain.base import Open

Values = Sequence[int | float | str | None]
"""One row as it is stored. A boolean is 0 or 1."""

COUNTED = ("runs", "trials", "verdicts")
"""The tables that a user is told about."""


class TableHead(Open):
    name: str
    columns: tuple[str, ...]
    rows: int


class Manifest(Open):
    revision: str
    """Of the schema."""
    created: datetime
    tables: tuple[TableHead, ...]
    """Each comes after those that it refers to."""

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables)

    @property
    def counts(self) -> dict[str, int]:
        return {table.name: table.rows for name in COUNTED for table in self.tables if table.name == name}


class Batch(NamedTuple):
    table: TableHead
    rows: Sequence[Values]


class Contents(NamedTuple):
    manifest: Manifest
    batches: Iterator[Batch]
    """In the manifest's order."""

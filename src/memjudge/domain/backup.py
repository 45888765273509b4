"""What a backup holds, whichever database or file it comes from."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from memjudge.domain.base import OpenModel

Values = Sequence[int | float | str | None]
"""One row as it is stored. A boolean is 0 or 1."""

COUNTED = ("runs", "trials", "verdicts")
"""The tables that a user is told about."""


class TableHeader(OpenModel):
    name: str
    columns: tuple[str, ...]
    rows: int


class Manifest(OpenModel):
    """The head of a backup: its schema, its time, and the tables that follow."""

    revision: str
    """Of the schema."""
    created: datetime
    tables: tuple[TableHeader, ...]
    """Each comes after those that it refers to."""

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables)

    @property
    def counts(self) -> dict[str, int]:
        return {table.name: table.rows for name in COUNTED for table in self.tables if table.name == name}


class RowBatch(NamedTuple):
    table: TableHeader
    rows: Sequence[Values]


class BackupContents(NamedTuple):
    manifest: Manifest
    batches: Iterator[RowBatch]
    """In the manifest's order."""

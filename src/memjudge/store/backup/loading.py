"""Filling empty tables quickly, keys and all, within one transaction."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import INTEGER, BigInteger, Connection, String, Table, func, select, text

from memjudge.domain.backup import RowBatch, Values
from memjudge.store.engine.bulk import copy_rows, insert_tuples
from memjudge.store.engine.portable import storable

_INTEGER = range(-(2**31), 2**31)
_FOREIGN_KEYS = text(
    "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint"
    " WHERE contype = 'f' AND conrelid = CAST(:name AS regclass)"
)


def load(db: Connection, tables: Sequence[Table], batches: Iterable[RowBatch]) -> int:
    """Triggers do not fire, as their work is among the rows. Returns how many texts had to be changed."""
    if db.dialect.name == "sqlite":
        _into_sqlite(db, {table.name: table for table in tables}, batches)
        return 0
    return _IntoPostgres(db, tables).load(batches)


def _into_sqlite(db: Connection, tables: Mapping[str, Table], batches: Iterable[RowBatch]) -> None:
    triggers = db.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").all()
    for name, _ in triggers:
        db.exec_driver_sql(f'DROP TRIGGER "{name}"')
    for batch in batches:
        insert_tuples(db, tables[batch.table.name], batch.table.columns, list(map(tuple, batch.rows)))
    for _, statement in triggers:
        db.exec_driver_sql(statement)


class _IntoPostgres:
    def __init__(self, db: Connection, tables: Sequence[Table]) -> None:
        self._db = db
        self._tables = {table.name: table for table in tables}
        self._mended = 0

    def load(self, batches: Iterable[RowBatch]) -> int:
        db = self._db
        # Checking a foreign key once for the table is many times quicker than once a row.
        keys = [(name, *key) for name in self._tables for key in db.execute(_FOREIGN_KEYS, {"name": name})]
        for name, key, _ in keys:
            self._alter(name, f'DROP CONSTRAINT "{key}"')
        for name in self._tables:
            self._alter(name, "DISABLE TRIGGER USER")
        for batch in batches:
            copy_rows(db, self._tables[batch.table.name], batch.table.columns, self._fitted(batch))
        for name, table in self._tables.items():
            self._alter(name, "ENABLE TRIGGER USER")
            if (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(name, serial.name)
                db.execute(select(func.setval(sequence, func.max(serial))))
            db.exec_driver_sql(f'ANALYZE "{name}"')
        for name, key, definition in keys:
            self._alter(name, f'ADD CONSTRAINT "{key}" {definition}')
        return self._mended

    def _fitted(self, batch: RowBatch) -> Iterable[Values]:
        """SQLite holds NUL in text, and 64 bits in any integer. PostgreSQL holds neither."""
        columns: list[Sequence[Any]] = list(zip(*batch.rows, strict=True))
        for at, name in enumerate(batch.table.columns):
            column, values = self._tables[batch.table.name].c[name], columns[at]
            if isinstance(column.type, String):
                if found := sum("\0" in value for value in values if isinstance(value, str)):
                    columns[at] = [value and storable(value) for value in values]
                    self._mended += found
            elif type(column.type) is INTEGER and any(
                v not in _INTEGER for v in values if isinstance(v, int)
            ):
                self._alter(batch.table.name, f'ALTER "{name}" TYPE bigint')
                column.type = BigInteger()
        return zip(*columns, strict=True)

    def _alter(self, table: str, change: str) -> None:
        self._db.exec_driver_sql(f'ALTER TABLE "{table}" {change}')

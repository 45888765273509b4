"""Many rows at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import itemgetter
from typing import TypeVar

from sqlalchemy import Connection, Table, insert

Value = TypeVar("Value")


def insert_many(db: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """The values go to the driver as they are, as SQLAlchemy's work on each costs more than the insert."""
    if rows:
        statement = insert(table).compile(dialect=db.dialect, column_keys=list(rows[0]))
        in_order = statement.positiontup
        db.exec_driver_sql(str(statement), list(map(itemgetter(*in_order), rows)) if in_order else list(rows))


def chunks(values: Iterable[Value], size: int = 500) -> Iterator[list[Value]]:
    """By default, few enough for SQLite's limit on parameters."""
    rest = iter(values)
    return iter(lambda: list(islice(rest, size)), [])

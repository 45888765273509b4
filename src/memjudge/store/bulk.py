"""Inserting many rows."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

from sqlalchemy import Connection, Table, insert


def insert_many(db: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """The values go to the driver as they are, as SQLAlchemy's work on each costs more than the insert."""
    if rows:
        statement = insert(table).compile(dialect=db.dialect, column_keys=list(rows[0]))
        in_order = statement.positiontup
        db.exec_driver_sql(str(statement), list(map(itemgetter(*in_order), rows)) if in_order else list(rows))

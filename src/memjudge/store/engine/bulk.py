"""Inserts and looks up many rows at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, select

Value = TypeVar("Value")

_WORTH_COPYING = 10


def insert_many(db: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """The rows have the same keys, of which there are at least two."""
    if rows:
        insert_tuples(db, table, tuple(rows[0]), list(map(itemgetter(*rows[0]), rows)))


def insert_tuples(
    db: Connection, table: Table, columns: tuple[str, ...], rows: Sequence[tuple[Any, ...]], then: str = ""
) -> None:
    """The values go to the driver as they are, as SQLAlchemy's work on each costs more than the insert.

    `then` is an ON CONFLICT clause.
    """
    if not rows:
        return
    is_postgres = db.dialect.name == "postgresql"
    if is_postgres and len(rows) >= _WORTH_COPYING and not then:
        copy_rows(db, table, columns, rows)
    else:
        marks = ", ".join(["%s" if is_postgres else "?"] * len(columns))
        db.exec_driver_sql(f"INSERT INTO {_target(table.name, columns)} VALUES ({marks}) {then}", list(rows))


def copy_rows(db: Connection, table: Table, columns: tuple[str, ...], rows: Iterable[Sequence[Any]]) -> None:
    """On PostgreSQL only."""
    driver: Any = db.connection.driver_connection
    with driver.cursor() as cursor, cursor.copy(f"COPY {_target(table.name, columns)} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


@lru_cache
def _target(table: str, columns: tuple[str, ...]) -> str:
    return f'''"{table}" ("{'", "'.join(columns)}")'''


def chunks(values: Iterable[Value], size: int = 500) -> Iterator[list[Value]]:
    """By default, few enough for SQLite's limit on parameters."""
    rest = iter(values)
    return iter(lambda: list(islice(rest, size)), [])


def distinct_names(db: Connection, column: ColumnElement[str], *conditions: ColumnElement[bool]) -> list[str]:
    """From one name to the next in the column's index, which spares reading a million rows."""
    query, names = select(column).where(*conditions).order_by(column).limit(1), [""]
    while name := db.scalar(query.where(column > names[-1])):
        names.append(name)
    return names[1:]

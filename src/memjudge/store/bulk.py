"""Many rows at a time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar

from sqlalchemy import Connection, Table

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
    is_postgres, target = db.dialect.name == "postgresql", _target(table.name, columns)
    if is_postgres and len(rows) >= _WORTH_COPYING and not then:
        with db.connection.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:  # type: ignore[attr-defined]
            for row in rows:
                copy.write_row(row)
    else:
        marks = ", ".join(["%s" if is_postgres else "?"] * len(columns))
        db.exec_driver_sql(f"INSERT INTO {target} VALUES ({marks}) {then}", list(rows))


@lru_cache
def _target(table: str, columns: tuple[str, ...]) -> str:
    return f'''"{table}" ("{'", "'.join(columns)}")'''


def chunks(values: Iterable[Value], size: int = 500) -> Iterator[list[Value]]:
    """By default, few enough for SQLite's limit on parameters."""
    rest = iter(values)
    return iter(lambda: list(islice(rest, size)), [])

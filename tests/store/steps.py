"""Looking at a database from outside the product."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from memjudge.settings import Settings

RELEASED = Path(__file__).parent / "released"


def released(dump, home):
    """The database file of a workspace as that release left it."""
    home.mkdir()
    with closing(sqlite3.connect(home / "memjudge.db")) as connection:
        connection.executescript((RELEASED / dump).read_text(encoding="utf-8"))
    return home / "memjudge.db"


def place_of(where):
    return (where.db or where.folder / "memjudge.db") if isinstance(where, Settings) else where


def sql(where, *statements):
    """The last one's rows, from a workspace's settings, a file or a URL."""
    place = place_of(where)
    with closing((sqlite3 if isinstance(place, Path) else psycopg).connect(place)) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else []
        connection.commit()
    return rows


def tables(where):
    """Every table's rows."""
    if isinstance(place := place_of(where), Path):
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
        if not place.exists():
            return {}
    else:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    with closing((sqlite3 if isinstance(place, Path) else psycopg).connect(place)) as connection:
        names = [name for (name,) in connection.execute(query)]
        return {name: set(connection.execute(f'SELECT * FROM "{name}"')) for name in names}

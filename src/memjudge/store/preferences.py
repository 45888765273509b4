"""A workspace's own settings, by name."""

from sqlalchemy import Connection, bindparam, select

from memjudge.store.bulk import insert_tuples
from memjudge.store.tables import preferences

_GET = select(preferences.c.value).where(preferences.c.name == bindparam("name"))


def get(db: Connection, name: str) -> str | None:
    return db.execute(_GET, {"name": name}).scalar()


def put(db: Connection, name: str, value: str) -> None:
    replacing = "ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    insert_tuples(db, preferences, ("name", "value"), [(name, value)], replacing)

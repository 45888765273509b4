"""A workspace's own settings, by name."""

from sqlalchemy import Connection, delete, insert, select

from memjudge.store.tables import preferences


def get(db: Connection, name: str) -> str | None:
    return db.execute(select(preferences.c.value).where(preferences.c.name == name)).scalar()


def put(db: Connection, name: str, value: str) -> None:
    db.execute(delete(preferences).where(preferences.c.name == name))
    db.execute(insert(preferences).values(name=name, value=value))

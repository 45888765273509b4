"""The names that runs and agents had before a rename, so that links with them still lead somewhere."""

from sqlalchemy import Connection, exists, func, insert, select

from memjudge.store.engine.portable import storable
from memjudge.store.tables.core import runs
from memjudge.store.tables.records import former_names


def add(db: Connection, key: str, name: str, run_pk: int) -> None:
    db.execute(insert(former_names).values(key=key, name=name, run_pk=run_pk))


def count(db: Connection) -> int:
    """How many renames there have been. A link that carries it says what its names meant."""
    return db.scalar(select(func.max(former_names.c.pk))) or 0


def current(db: Connection, key: str, name: str, as_of: int | None = None) -> str:
    """Today's name of the `run` or `agent` that had this one after `as_of` renames, or else had it last."""
    now, name = runs.c.name if key == "run" else runs.c.agent, storable(name)
    had = select(now).join(former_names, former_names.c.run_pk == runs.c.pk)
    had = had.where(former_names.c.key == key, former_names.c.name == name).limit(1)
    # An agent has many runs, and keeps its name while one of them does.
    since = had.where(former_names.c.pk > (as_of or 0)).order_by(former_names.c.pk)
    if key == "run" and as_of is not None and (then := db.scalar(since)):
        return str(then)
    if db.scalar(select(exists().where(now == name))):
        return name
    return str(db.scalar(had.order_by(former_names.c.pk.desc())) or name)

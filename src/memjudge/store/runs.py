"""Runs."""

from functools import lru_cache
from itertools import count
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Row, bindparam, insert, select, update

from memjudge.domain.trial import Run
from memjudge.store.tables import runs

_ADD = insert(runs).returning(runs.c.pk)
_NAMED = select(runs).where(runs.c.name == bindparam("name"))


# By the whole row, so it can never be stale. A page asks for the runs many times.
@lru_cache(maxsize=4096)
def _run(row: Row[Any]) -> Run:
    return Run.model_validate({**row._asdict(), "config": from_json(row.config)})


def named(db: Connection, name: str) -> Run | None:
    row = db.execute(_NAMED, {"name": name}).first()
    return _run(row) if row else None


def next_free_name(db: Connection, taken: str) -> str:
    return next(name for n in count(2) if not named(db, name := f"{taken}-{n}"))


def with_pks(db: Connection, pks: set[int]) -> dict[int, Run]:
    return {row.pk: _run(row) for row in db.execute(select(runs).where(runs.c.pk.in_(pks)))}


def newest_first(db: Connection, *, archived: bool = False) -> list[Run]:
    query = select(runs).where(runs.c.archived == archived).order_by(runs.c.time.desc(), runs.c.pk.desc())
    return [_run(row) for row in db.execute(query)]


def amend(db: Connection, run: Run, **changes: object) -> Run:
    if changes:
        db.execute(update(runs).where(runs.c.pk == run.pk), changes)
    return run.model_copy(update=changes)


def add(db: Connection, run: Run) -> Run:
    """Returns it with its key."""
    fields = run.model_dump(exclude={"pk", "config"}) | {"config": to_json(run.config).decode()}
    return run.model_copy(update={"pk": db.execute(_ADD, fields).scalar_one()})


def save(db: Connection, run: Run) -> None:
    """Stores what later trials can change."""
    changes = {"time": run.time, "judge": run.judge, "has_tool_calls": run.has_tool_calls}
    db.execute(update(runs).where(runs.c.pk == run.pk), changes)

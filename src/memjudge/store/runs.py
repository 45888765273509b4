"""Runs."""

from datetime import datetime
from typing import Any

from pydantic import JsonValue
from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Row, insert, select, update

from memjudge.domain.trial import Run
from memjudge.store.tables import runs


def _run(row: Row[Any]) -> Run:
    return Run.model_validate({**row._asdict(), "config": from_json(row.config)})


def named(db: Connection, name: str) -> Run | None:
    row = db.execute(select(runs).where(runs.c.name == name)).first()
    return _run(row) if row else None


def with_pks(db: Connection, pks: set[int]) -> dict[int, Run]:
    return {row.pk: _run(row) for row in db.execute(select(runs).where(runs.c.pk.in_(pks)))}


def newest_first(db: Connection) -> list[Run]:
    return [_run(row) for row in db.execute(select(runs).order_by(runs.c.time.desc(), runs.c.pk.desc()))]


def add(
    db: Connection, name: str, *, agent: str, time: datetime, config: dict[str, JsonValue], retest: bool
) -> Run:
    fields = {"name": name, "agent": agent, "time": time, "retest": retest, "has_tool_calls": False}
    return _run(
        db.execute(insert(runs).returning(runs), {**fields, "config": to_json(config).decode()}).one()
    )


def save(db: Connection, run: Run) -> None:
    """Stores what later trials can change."""
    changes = {"time": run.time, "judge": run.judge, "has_tool_calls": run.has_tool_calls}
    db.execute(update(runs).where(runs.c.pk == run.pk), changes)

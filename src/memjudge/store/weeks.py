"""A week's notes and sign-offs. Both are only ever appended, and the latest counts."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Table, insert, select

from memjudge.store.tables.records import signoffs, week_notes


class WeekRecord(NamedTuple):
    author: str | None
    time: datetime
    body: str


def add_notes(db: Connection, week: str, record: WeekRecord) -> None:
    db.execute(insert(week_notes).values(week=week, **record._asdict()))


def notes(db: Connection, week: str) -> WeekRecord | None:
    return _latest(db, week_notes, week)


def add_signoff(db: Connection, week: str, record: WeekRecord) -> None:
    db.execute(insert(signoffs).values(week=week, **record._asdict()))


def signoff(db: Connection, week: str) -> WeekRecord | None:
    return _latest(db, signoffs, week)


def signed(db: Connection) -> set[str]:
    return set(db.scalars(select(signoffs.c.week).distinct()))


def _latest(db: Connection, table: Table, week: str) -> WeekRecord | None:
    query = select(table.c.author, table.c.time, table.c.body).where(table.c.week == week)
    row = db.execute(query.order_by(table.c.pk.desc()).limit(1)).first()
    return WeekRecord(*row) if row else None

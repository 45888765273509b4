"""The workers that have announced themselves. A row outlives a killed worker: its lock says if it lives."""

from datetime import UTC, datetime

from sqlalchemy import Connection, Text, delete, func, insert, select
from sqlmodel import Field

from memjudge.domain.workers import WorkerInfo
from memjudge.store.tables.core import TableModel


class WorkerRow(TableModel, table=True):
    __tablename__ = "workers"

    id: str = Field(primary_key=True)
    body: str = Field(sa_type=Text)


workers = TableModel.metadata.tables["workers"]


def now(db: Connection) -> datetime:
    """By the database's clock."""
    moment: datetime = db.execute(select(func.current_timestamp())).scalar_one()
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def put(db: Connection, member: WorkerInfo) -> None:
    remove(db, member.id)
    db.execute(insert(workers), {"id": member.id, "body": member.model_dump_json()})


def remove(db: Connection, member_id: str) -> None:
    db.execute(delete(workers).where(workers.c.id == member_id))


def oldest_first(db: Connection) -> list[WorkerInfo]:
    members = map(WorkerInfo.model_validate_json, db.scalars(select(workers.c.body)))
    return sorted(members, key=lambda member: (member.started, member.id))

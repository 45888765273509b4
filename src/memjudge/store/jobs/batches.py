"""The message batches that jobs have sent, or were about to."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import Connection, false, insert, select, update

from memjudge.domain.job import SentBatch
from memjudge.store.tables.jobs import batches


def add(db: Connection, job_pk: int, keys: Sequence[str], marker: str | None) -> int:
    row = {"job_pk": job_pk, "created": datetime.now(UTC), "marker": marker, "request_keys": " ".join(keys)}
    pk: int = db.execute(insert(batches).values(closed=False, **row).returning(batches.c.pk)).scalar_one()
    return pk


def open_of(db: Connection, job_pk: int) -> list[SentBatch]:
    query = (
        select(batches).where(batches.c.job_pk == job_pk, batches.c.closed == false()).order_by(batches.c.pk)
    )
    return [SentBatch(row.pk, row.request_keys.split(), row.marker, row.remote) for row in db.execute(query)]


def remote_ids(db: Connection) -> set[str]:
    return set(db.scalars(select(batches.c.remote).where(batches.c.remote.is_not(None))))


def identify(db: Connection, pk: int, remote: str) -> None:
    db.execute(update(batches).where(batches.c.pk == pk).values(remote=remote))


def close(db: Connection, pk: int) -> None:
    db.execute(update(batches).where(batches.c.pk == pk).values(closed=True))

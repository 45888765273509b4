"""The digests of the files that commands have written."""

from collections.abc import Iterable

from sqlalchemy import Connection, exists, select

from memjudge.store.engine.bulk import insert_tuples
from memjudge.store.tables.records import written_files


def has(db: Connection, digest: str) -> bool:
    return bool(db.scalar(select(exists().where(written_files.c.digest == digest))))


def add(db: Connection, digests: Iterable[str]) -> None:
    insert_tuples(db, written_files, ("digest",), [(one,) for one in digests], "ON CONFLICT DO NOTHING")

"""Putting a backup's contents in the place of an empty workspace."""

import time

from sqlalchemy import Connection, delete, exc, func, inspect, select, table, text

from memjudge.domain.backup import COUNTED, BackupContents
from memjudge.errors import InputError
from memjudge.store import staging
from memjudge.store.backup import loading
from memjudge.store.backup.dumping import PASSING, reflected
from memjudge.store.engine import schema
from memjudge.store.engine.backend import cause_of
from memjudge.text import Text

_ADDED = {
    "preferences": "name NOT IN ('id', 'bundled_cases', 'derived', 'changes', 'labels_digested')",
    "case_versions": "origin <> 'bundled'",
    "cases": "retired",
    "case_tags": "1 = 0",
}
"""The tables that opening a workspace fills, and which of their rows show that someone did more."""
_SECONDS_TO_DISCONNECT = 1
_OTHERS = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND application_name = 'memjudge' AND pid <> pg_backend_pid()"
)


def holdings(db: Connection, name: str) -> dict[str, int]:
    """Each table's rows, beyond those of a new workspace. Another program's table counts even if empty."""
    revision = schema.revision_of(db, name)
    own = schema.tables_at(revision) if revision else {}
    held = {}
    for found in sorted({*inspect(db).get_table_names()} - {schema.VERSION_TABLE}):
        if found not in own:
            held[found] = schema.count_rows(db, found)
        elif found not in PASSING and (rows := _rows_added(db, found, own[found])) > 0:
            held[found] = rows
    return held


def _rows_added(db: Connection, name: str, by_migrations: int) -> int:
    if name not in _ADDED:
        return schema.count_rows(db, name) - by_migrations
    if name == "cases" and all(found["name"] != "retired" for found in inspect(db).get_columns(name)):
        return 0
    return db.scalar(select(func.count()).select_from(table(name)).where(text(_ADDED[name]))) or 0


def is_alone(db: Connection) -> bool:
    """Whether nothing else has the database open. Asked outside a transaction."""
    if db.dialect.name == "sqlite":
        # Only the sole connection may leave WAL mode, which would also write the whole restore twice.
        try:
            return bool(db.exec_driver_sql("PRAGMA journal_mode = DELETE").scalar() == "delete")
        except exc.OperationalError as error:
            if not getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
            return False
    deadline = time.monotonic() + _SECONDS_TO_DISCONNECT
    while (others := db.scalar(_OTHERS)) and time.monotonic() < deadline:
        db.rollback()  # A transaction would see the same list again.
        time.sleep(0.05)
    db.rollback()
    return not others


def replace(db: Connection, name: str, contents: BackupContents, file: str) -> int:
    """Builds the backup's own schema, loads it and migrates. Returns how many texts had to be changed."""
    if earlier := schema.revision_of(db, name):
        for old in (*(found.name for found in reversed(reflected(db, earlier))), schema.VERSION_TABLE):
            db.exec_driver_sql(f'DROP TABLE "{old}"')
    schema.upgrade(db, contents.manifest.revision)
    given = {head.name: set(head.columns) for head in contents.manifest.tables}
    left_out = PASSING - given.keys()
    tables = [one for one in reflected(db, contents.manifest.revision) if one.name not in left_out]
    if given != {one.name: set(one.c.keys()) for one in tables}:
        raise InputError(Text("restore.other_tables", file=file, revision=contents.manifest.revision))
    for one in reversed(tables):
        db.execute(delete(one))  # The rows that migrations put there are in the backup too.
    try:
        mended = loading.load(db, tables, contents.batches)
    except (exc.IntegrityError, db.dialect.loaded_dbapi.IntegrityError) as error:
        cause = cause_of(error)
        raise InputError(Text("restore.inconsistent", file=file, cause=cause)) from error
    schema.upgrade(db)
    return mended


def drop_unfinished(db: Connection) -> dict[str, int]:
    """Takes away the imports that were under way, which nobody will finish. Returns the rows by table."""
    if not (unfinished := staging.unfinished(db)):
        return {}
    before = {name: schema.count_rows(db, name) for name in COUNTED}
    for one in unfinished:
        while staging.remove_some(db, one):
            pass
    return {name: rows - schema.count_rows(db, name) for name, rows in before.items()}

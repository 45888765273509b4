"""A SQLite database as a file: copied before a migration, or read without a change."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, exc

from memjudge.errors import InputError, StorageError
from memjudge.text import Text

MAGIC = b"SQLite format 3\x00"


def copy_beside(file: Path, revision: str) -> Path:
    """For the caller that has the writer's turn. An earlier copy is never replaced."""
    names = (f"{file.name}.{revision}{f'-{n}' if n > 1 else ''}.bak" for n in count(1))
    copy = next(path for path in map(file.with_name, names) if not path.exists())
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(partial)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # So that it is one file, wherever it is put.
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        shutil.copymode(file, partial)
        return partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        cause, size = getattr(error, "strerror", None) or str(error), -(-file.stat().st_size // 10**6)
        raise StorageError(
            Text("schema.no_copy", database=file, copy=copy, cause=cause, size=size)
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def read_only(file: Path) -> Iterator[Connection]:
    """Sees it at one moment, even if it is in use."""
    whole = file.resolve()
    # Read-only, SQLite would leave a WAL database's side files behind, or fail where it cannot make them.
    if whole.with_name(f"{whole.name}-wal").exists():
        mode = "mode=ro"
    else:
        mode = "mode=rw" if all(os.access(path, os.W_OK) for path in (whole, whole.parent)) else "immutable=1"
    uri = f"{whole.as_uri()}?{mode}"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True, isolation_level=None), poolclass=NullPool
    )
    with unless_damaged(file):
        connection = engine.connect()
    with connection:
        connection.exec_driver_sql("PRAGMA query_only = ON")
        connection.exec_driver_sql("BEGIN")
        yield connection


@contextmanager
def unless_damaged(file: Path) -> Iterator[None]:
    try:
        yield
    except (exc.DBAPIError, exc.NoSuchTableError) as error:
        raise InputError(Text("restore.damaged", file=file)) from error

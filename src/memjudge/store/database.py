"""Connections and transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, IntegrityError, ProgrammingError

from memjudge.errors import InputError, StorageError
from memjudge.store import schema
from memjudge.text import Text

Transaction: TypeAlias = Connection

_WAIT_FOR_WRITER_SECONDS = 20


class Database:
    """A database at the current schema. Opening it creates or migrates it."""

    def __init__(self, location: str | Path) -> None:
        try:
            url = (
                URL.create("sqlite", database=str(location))
                if isinstance(location, Path)
                else make_url(location)
            )
            self._sqlite = url.get_backend_name() == "sqlite"
            self._engine = create_engine(
                url, connect_args={"timeout": _WAIT_FOR_WRITER_SECONDS} if self._sqlite else {}
            )
        except (ArgumentError, ImportError, ValueError) as error:
            raise InputError(Text("error.database_url", cause=str(error))) from error
        self.name = str(url.database) if self._sqlite else url.render_as_string(hide_password=True)
        self.file = Path(self.name).resolve() if self._sqlite else None
        if self._sqlite:
            event.listen(self._engine, "connect", _configure_sqlite)
        with self.reading() as transaction:
            current = schema.is_current(transaction)
        if not current:
            with self.writing() as transaction:
                schema.upgrade(transaction, self.name)

    def reading(self) -> AbstractContextManager[Transaction]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Transaction]:
        """Committed on leaving, rolled back on any error."""
        # A reader that turns into a writer fails at once if another wrote meanwhile, instead of waiting.
        return self._transaction("BEGIN IMMEDIATE")

    def url_for_jobs(self, folder: Path) -> str:
        """For DBOS's own tables: on SQLite a file in that folder, so that they hold up no verdict."""
        url = self._engine.url
        if self._sqlite:
            url = URL.create("sqlite", database=str(folder / "dbos.db"))
        return url.render_as_string(hide_password=False)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Transaction]:
        try:
            with self._engine.begin() as connection:
                if self._sqlite:
                    connection.exec_driver_sql(begin)
                yield connection
        except (IntegrityError, ProgrammingError):
            raise  # Faults in the code, not in the storage.
        except DatabaseError as error:
            raise StorageError(Text("error.database", database=self.name, cause=str(error.orig))) from error


def _configure_sqlite(connection: Any, _: object) -> None:
    # The driver would begin transactions late, and never for a migration's DDL.
    connection.isolation_level = None
    # FULL, because in WAL mode anything less can lose an acknowledged verdict in a power cut.
    for pragma in (
        "page_size = 8192",
        "journal_mode = WAL",
        "synchronous = FULL",
        "foreign_keys = ON",
        "cache_size = -32000",
    ):
        connection.execute(f"PRAGMA {pragma}")

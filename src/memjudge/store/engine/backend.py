"""What differs between the two databases."""

from pathlib import Path
from typing import Literal, Protocol

from sqlalchemy import Connection, Engine

from memjudge.store.engine.locks import Locks

WAIT_FOR_WRITER_SECONDS = 20

Trouble = Literal["disk_full", "database_away", "database_busy", "database"]
"""Each is a key of the catalogue's errors."""


def cause_of(error: BaseException) -> str:
    """The driver's first line, without the statement and values that SQLAlchemy adds."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


class Backend(Protocol):
    """What differs between SQLite and PostgreSQL.

    On both, a reader sees one moment and writers take turns.
    """

    engine: Engine
    name: str
    """For messages, so without a password."""
    file: Path | None
    locks: Locks
    driver_error: type[Exception]

    def begin_reading(self, connection: Connection) -> None: ...

    def begin_writing(self, connection: Connection) -> None:
        """Waits for its turn, which lasts until the transaction ends."""

    def end_writing(self) -> None:
        """After each `begin_writing` that returned."""

    def trouble(self, error: BaseException) -> Trouble | None:
        """What a driver's error means to a user. None for a fault in the code."""

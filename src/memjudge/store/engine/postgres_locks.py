"""Locks that reach across machines: PostgreSQL's advisory locks, all on one connection a process.

The server frees them when that connection ends. It also ends one that falls silent, as when its machine is
cut off or its process is frozen.
"""

import threading
import time
from contextlib import suppress
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, func, literal_column, select, true
from sqlalchemy.exc import SQLAlchemyError

from memjudge.errors import StorageError
from memjudge.store.engine.backend import cause_of
from memjudge.store.engine.locks import Lock
from memjudge.text import Text

SILENCE_SECONDS = 30
_BEATS_A_SILENCE = 15
_GRACES_A_SILENCE = 6
_SECONDS_BETWEEN_TRIES = 0.05


def key_of(name: str) -> int:
    return int.from_bytes(sha256(f"memjudge {name}".encode()).digest()[:7])


def holder_of(name: str) -> str:
    """A query for the server's process that holds the lock. Each database has locks of its own."""
    high, low = divmod(key_of(name), 2**32)
    return (
        f"SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid = {high}"
        f" AND objid = {low} AND objsubid = 1"
        " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    )


class _Held:
    def __init__(self, locks: "AdvisoryLocks", name: str) -> None:
        self._locks, self.name = locks, name

    @property
    def is_locked(self) -> bool:
        return self._locks.holds(self)

    def release(self) -> None:
        self._locks.release(self)


class AdvisoryLocks:
    def __init__(self, engine: Engine, database: str) -> None:
        self._engine, self._database = engine, database
        self._mutex = threading.Lock()
        self._connection: Connection | None = None
        self._held: dict[str, _Held] = {}
        self._answered = 0.0

    @property
    def grace(self) -> float:
        return SILENCE_SECONDS / _GRACES_A_SILENCE

    def is_held(self, name: str) -> bool:
        """Without taking it, which would make it look held to others."""
        with self._mutex:
            return self._ask_afresh(literal_column(f"EXISTS ({holder_of(name)})"))

    def claim(self, name: str, patience: float = 0) -> Lock | None:
        deadline = time.monotonic() + patience
        while not (lock := self._try(name)) and (patience < 0 or time.monotonic() < deadline):
            time.sleep(_SECONDS_BETWEEN_TRIES)
        return lock

    def holds(self, lock: _Held) -> bool:
        """After a long silence the server may have given it to another, though no error says so yet."""
        return self._held.get(lock.name) is lock and time.monotonic() - self._answered < SILENCE_SECONDS

    def release(self, lock: _Held) -> None:
        with self._mutex, suppress(StorageError):
            if self._held.get(lock.name) is lock:
                del self._held[lock.name]
                self._ask(func.pg_advisory_unlock(key_of(lock.name)))

    def close(self) -> None:
        with self._mutex:
            self._drop()

    def _try(self, name: str) -> _Held | None:
        with self._mutex:
            # The server would grant a connection the same lock twice.
            if name in self._held:
                return None
            is_free = self._ask_afresh(func.pg_try_advisory_lock(key_of(name)))
            return self._held.setdefault(name, _Held(self, name)) if is_free else None

    def _ask_afresh(self, question: ColumnElement[Any]) -> bool:
        """On a new connection, if the old one went with the server's restart."""
        if self._connection:
            with suppress(StorageError):
                return self._ask(question)
        return self._ask(question)

    def _ask(self, question: ColumnElement[Any]) -> bool:
        try:
            asked = time.monotonic()
            answer = (self._connection or self._connect()).scalar(select(question))
        except SQLAlchemyError as error:
            self._drop()
            cause = cause_of(error)
            raise StorageError(Text("error.database_away", database=self._database, cause=cause)) from error
        self._answered = asked
        return bool(answer)

    def _connect(self) -> Connection:
        connection = self._connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        connection.exec_driver_sql(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
        threading.Thread(target=self._beat, args=[connection], daemon=True).start()
        return connection

    def _beat(self, connection: Connection) -> None:
        while True:
            time.sleep(SILENCE_SECONDS / _BEATS_A_SILENCE)
            with self._mutex, suppress(StorageError):
                if self._connection is not connection:
                    return
                self._ask(true())

    def _drop(self) -> None:
        """Ends the session, where returning it to the pool would keep its locks."""
        connection, self._connection = self._connection, None
        self._held.clear()
        if connection:
            connection.invalidate()
            connection.close()

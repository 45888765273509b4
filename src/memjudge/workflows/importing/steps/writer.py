"""The one owner of an import's transactions.

An import commits as it goes, so that it holds up no verdict, but into hidden runs. A last transaction shows
them. If it fails or dies before that, they are taken away, so a file is still imported whole or not at all.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar
from uuid import uuid4

from memjudge.domain.access import UserRole
from memjudge.errors import StorageError
from memjudge.store import staging
from memjudge.store.engine.database import ChunkedWriter, Transaction
from memjudge.store.engine.locks import Lock, Locks
from memjudge.store.engine.portable import widen_cache
from memjudge.workflows.access import AuthorizedDatabase
from memjudge.workflows.importing.errors import ImportConflict
from memjudge.workflows.workspace import Workspace

T = TypeVar("T")


class ImportWriter:
    """Gives an import its turns at writing, and takes away what it wrote unless it has its last turn."""

    def __init__(self, turns: ChunkedWriter, locks: Locks, *, is_exclusive: bool) -> None:
        """An exclusive one keeps its turn throughout, and so cannot be overtaken."""
        self.id = uuid4().hex
        self.db = turns.take() if is_exclusive else turns.db
        """For reading."""
        self._turns, self._locks, self._is_exclusive = turns, locks, is_exclusive
        self._has_begun = self._has_ended = False
        self._alive: Lock | None = None

    @contextmanager
    def turn(self) -> Iterator[Transaction]:
        yield self._take()
        self._let_others_write()

    def in_turns(self, items: Iterable[T], write: Callable[[Transaction, T], object]) -> None:
        """Writes as many in each turn as there is time for."""
        for item in items:
            write(self._take(), item)
            if self._turns.is_overdue:
                self._let_others_write()
        self._let_others_write()

    @contextmanager
    def last_turn(self) -> Iterator[Transaction]:
        """Once it is committed, the import stands."""
        yield self._take()
        self._turns.commit()
        self._has_ended = True

    def close(self) -> None:
        # If this fails too, as on a full disk, `clear_abandoned` does it later.
        with suppress(Exception):
            if not self._has_ended:
                self._turns.rollback()
            if self._alive and not self._has_ended:
                _remove(self._turns, self.id)
        if self._alive:
            self._alive.release()

    def _take(self) -> Transaction:
        db = self._turns.take()
        if not self._has_begun:
            widen_cache(db)
            staging.begin(db, self.id)
            self._has_begun = True
        elif self._alive and not (self._alive.is_locked and self.id in staging.unfinished(db)):
            raise ImportConflict  # Another process took it for dead, and is clearing it away.
        return db

    def _let_others_write(self) -> None:
        if self._has_begun and not self._is_exclusive:
            self._alive = self._alive or self._locks.claim(_lock_of(self.id))
            self._turns.commit()


@contextmanager
def import_writer(database: AuthorizedDatabase, *, is_exclusive: bool) -> Iterator[ImportWriter]:
    with (
        database.in_turns(UserRole.REVIEWER) as turns,
        closing(ImportWriter(turns, database.locks, is_exclusive=is_exclusive)) as writer,
    ):
        yield writer


def clear_abandoned(workspace: Workspace) -> None:
    """Takes away what imports that died had stored."""
    database = workspace.database
    with database.reading() as db:
        unfinished = staging.unfinished(db)
    for one in unfinished:
        if lock := database.locks.claim(_lock_of(one)):
            try:
                with suppress(StorageError), database.in_turns(UserRole.VIEWER) as turns:
                    _remove(turns, one)
            finally:
                lock.release()


def _remove(turns: ChunkedWriter, one: str) -> None:
    while staging.remove_some(turns.take(), one):
        turns.commit()
    turns.commit()


def _lock_of(one: str) -> str:
    return f"import-{one}"

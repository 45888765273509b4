"""Where an import keeps its trials until all are in.

It commits as it goes, so that it holds up no verdict, but into hidden runs. A last transaction shows them.
If it fails or dies before that, they are taken away, so a file is still imported whole or not at all.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple
from uuid import uuid4

from memjudge.domain.access import UserRole
from memjudge.domain.trial import Run
from memjudge.errors import StorageError
from memjudge.store import cases, runs, staging
from memjudge.store.engine.database import ChunkedWriter, Transaction
from memjudge.store.engine.locks import Lock, Locks
from memjudge.store.engine.portable import widen_cache
from memjudge.text import Text
from memjudge.workflows.access import AuthorizedDatabase
from memjudge.workflows.runs.editing import move_aside
from memjudge.workflows.workspace import Workspace


class ImportConflict(Exception):
    """Someone changed what the import relied on, so it must begin again."""


class TargetRun(NamedTuple):
    """A run that the import adds to."""

    found: Run | None
    """As the import first saw it."""
    hidden: Run
    """As it will be, with the key of the hidden run that holds its new trials."""


class ImportStaging:
    def __init__(self, turns: ChunkedWriter, locks: Locks, *, is_exclusive: bool) -> None:
        """An exclusive one keeps its turn throughout, and so cannot be overtaken."""
        self.id = uuid4().hex
        self.db = turns.take() if is_exclusive else turns.db
        """For reading."""
        self.targets: dict[str, TargetRun] = {}
        self._turns, self._locks, self._is_exclusive = turns, locks, is_exclusive
        self._has_begun = False
        self._alive: Lock | None = None

    def writing(self) -> Transaction:
        db = self._turns.take()
        if not self._has_begun:
            widen_cache(db)
            staging.begin(db, self.id)
            self._has_begun = True
        elif self._alive and not (self._alive.is_locked and self.id in staging.unfinished(db)):
            raise ImportConflict  # Another process took it for dead, and is clearing it away.
        return db

    def pause(self, *, if_overdue: bool = False) -> None:
        """Commits, and lets others write."""
        if self._is_exclusive or (if_overdue and not self._turns.is_overdue):
            return
        if self._has_begun:
            self._alive = self._alive or self._locks.claim(_lock_of(self.id))
        self._turns.commit()

    def shown(self, name: str) -> Run | None:
        """An archived run's name is as good as free."""
        run = runs.named(self.db, name)
        return None if run is None or run.archived else run

    def holders(self, name: str) -> list[Run]:
        """The runs that hold the trials of that name so far."""
        return [*filter(None, self.targets.get(name) or [self.shown(name)])]

    def show(self, trials: int) -> list[Text]:
        """Within the last turn. Returns what the user should know."""
        db, notes = self.writing(), []
        if staging.trials_held(db, self.id) != trials:
            raise ImportConflict
        for name, (found, hidden) in self.targets.items():
            now = runs.named(db, name)
            if now and now.archived:
                notes.append(move_aside(db, now))
                now = None
            if _footing(now) != _footing(found) or (now and staging.overlaps(db, hidden, now)):
                raise ImportConflict
            cases.show_those_of(db, hidden.pk)
            staging.show_run(db, hidden, now)
            if now:
                runs.save(db, hidden.model_copy(update={"pk": now.pk, "time": min(now.time, hidden.time)}))
        staging.end(db, self.id)
        return notes

    def close(self, *, has_failed: bool) -> None:
        if not self._alive:
            return
        if has_failed:
            # If this fails too, as on a full disk, `clear_abandoned` does it later.
            with suppress(Exception):
                self._turns.rollback()
                _remove(self._turns, self.id)
        self._alive.release()


@contextmanager
def staged(database: AuthorizedDatabase, *, is_exclusive: bool) -> Iterator[ImportStaging]:
    with database.in_turns(UserRole.REVIEWER) as turns:
        stage, has_failed = ImportStaging(turns, database.locks, is_exclusive=is_exclusive), True
        try:
            yield stage
            turns.commit()
            has_failed = False
        finally:
            stage.close(has_failed=has_failed)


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


def _footing(run: Run | None) -> object:
    """What the statuses of a run's trials, and their right to be in it, depend on."""
    return run and (run.pk, run.agent, run.retest, run.judge, run.has_tool_calls)

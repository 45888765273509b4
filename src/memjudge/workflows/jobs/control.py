"""One process's hold on a job: whether it may go on, and reads and saves that wait out an outage.

The lock says that the job is attended, but it can be lost. Who has the job is decided by `Job.workflow`,
which each save checks within its own transaction.
"""

import threading
import time
from collections.abc import Callable
from itertools import count
from typing import Generic, TypeVar
from uuid import uuid4

from memjudge.domain.job import AnyJob, JobState
from memjudge.errors import StorageError
from memjudge.store.engine.database import Transaction
from memjudge.store.engine.locks import Lock
from memjudge.store.jobs import jobs
from memjudge.workflows.workspace import Workspace

TICK = 0.1
"""Seconds between two looks at anything that a user waits for."""

_SECONDS_BETWEEN_TRIES = 0.25
_PASSING = ("error.database_away", "error.database_busy", "error.disk_full")
_TRIES_OTHERWISE = 12

Result = TypeVar("Result")
Kind = TypeVar("Kind", bound=AnyJob)


class Superseded(Exception):
    """Another process has taken the job, or ended it."""


def claim(workspace: Workspace, name: int | str, patience: float = 0) -> Lock | None:
    """The job's lock, or None where a living process holds it."""
    return workspace.database.locks.claim(str(name), patience)


class Shutdown:
    """The two steps in which a process ends."""

    def __init__(self) -> None:
        self.begun = threading.Event()
        """Nothing more is sent."""
        self.hurried = threading.Event()
        """Replies that are on their way are no longer awaited."""


class JobControl(Generic[Kind]):
    """One process's hold on a job, through which the job reads, saves and learns that it must stop."""

    def __init__(self, workspace: Workspace, job: Kind, lock: Lock, leaving: Shutdown) -> None:
        self.workspace = workspace
        self.job = job
        """As it was when it was taken."""
        self.trouble: StorageError | None = None
        """What it is waiting out."""
        self.superseded = False
        self.successor: int | None = None
        """A job that this one has left to follow it."""
        self._lock = lock
        self._halt, self._hurry = leaving.begun, leaving.hurried

    @property
    def may_ask(self) -> bool:
        """Never waits, and may be read on any thread."""
        return self._lock.is_locked

    @property
    def halted(self) -> bool:
        """This process is ending. The job stays as it is, for another to take over."""
        return self._halt.is_set()

    @property
    def hurried(self) -> bool:
        return self._hurry.is_set()

    @property
    def cancelled(self) -> bool:
        job = self.read(self._own)
        return job is not None and job.state is not JobState.RUNNING

    @property
    def called_off(self) -> bool:
        return self.halted or self.cancelled or self.superseded

    def pause(self, seconds: float) -> None:
        """Ends early if the job is called off meanwhile."""
        deadline, was_cancelled = time.monotonic() + seconds, self.cancelled
        while time.monotonic() < deadline and self.cancelled == was_cancelled:
            if self.superseded or self._halt.wait(TICK):
                return

    def read(self, query: Callable[[Transaction], Result]) -> Result:
        def attempt() -> Result:
            with self.workspace.database.reading() as db:
                return query(db)

        return self.patiently(attempt)

    def save(self, write: Callable[[Transaction], Result]) -> Result:
        """Exactly once, though the answer to a commit be lost. `Superseded` where the job is another's."""
        mark, results = uuid4().hex, list[Result]()

        def attempt() -> Result:
            with self.workspace.database.writing() as db:
                if not (results and jobs.change(db, self.job.pk).last_save == mark):
                    if not self._own(db):
                        raise Superseded
                    jobs.change(db, self.job.pk, last_save=mark)
                    results.append(write(db))
            return results[-1]

        return self.patiently(attempt)

    def patiently(self, attempt: Callable[[], Result]) -> Result:
        """Replies that are paid for should outlast a long import, a restart or a full disk."""
        odd_failures = count(1)
        while True:
            try:
                self._regain()
                result = attempt()
            except StorageError as error:
                self.trouble = error
                is_hopeless = error.text.key not in _PASSING and next(odd_failures) >= _TRIES_OTHERWISE
                if is_hopeless or self._halt.wait(_SECONDS_BETWEEN_TRIES):
                    raise
            else:
                self.trouble = None
                return result

    def release(self) -> None:
        self._lock.release()

    def _own(self, db: Transaction) -> AnyJob | None:
        job = jobs.get(db, self.job.pk)
        if job and job.workflow == self.job.workflow:
            return job
        self.superseded = True
        self.release()
        return None

    def _regain(self) -> None:
        """A database's restart frees every lock. Others wait a little, to let its holder take it back."""
        if self._lock.is_locked or self.superseded or self.halted:
            return
        self.release()
        if lock := claim(self.workspace, self.job.pk):
            try:
                with self.workspace.database.reading() as db:
                    if self._own(db):
                        self._lock = lock
            finally:
                if self._lock is not lock:
                    lock.release()

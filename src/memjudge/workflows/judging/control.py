"""What a running job needs from outside: whether it is called off, and a save that waits its turn."""

import threading
import time
from collections.abc import Callable

from memjudge.domain.job import State
from memjudge.errors import StorageError
from memjudge.store import jobs
from memjudge.store.database import Transaction
from memjudge.workflows.workspace import Workspace

TICK = 0.1
"""Seconds between two looks at anything that a user waits for."""

_TRIES_TO_SAVE = 30


class Control:
    def __init__(self, workspace: Workspace, job_pk: int, halt: threading.Event) -> None:
        self._workspace = workspace
        self._job_pk = job_pk
        self._halt = halt

    @property
    def halted(self) -> bool:
        """This process is ending. The job stays as it is, for another to take over."""
        return self._halt.is_set()

    @property
    def cancelled(self) -> bool:
        with self._workspace.database.reading() as db:
            return jobs.state_of(db, self._job_pk) is not State.RUNNING

    @property
    def called_off(self) -> bool:
        return self.halted or self.cancelled

    def pause(self, seconds: float) -> None:
        """Ends early if the job is called off meanwhile."""
        deadline, was_cancelled = time.monotonic() + seconds, self.cancelled
        while time.monotonic() < deadline and self.cancelled == was_cancelled and not self._halt.wait(TICK):
            pass

    def save(self, write: Callable[[Transaction], object]) -> None:
        """A long import holds the database, and replies that are paid for should wait it out."""
        for tries_left in reversed(range(_TRIES_TO_SAVE)):
            try:
                with self._workspace.database.writing() as db:
                    write(db)
            except StorageError:
                if not tries_left or self._halt.wait(TICK):
                    raise
            else:
                return

"""Runs jobs on DBOS inside this process: a web server, a command or `memjudge worker`.

Whoever runs a job holds its lock. That comes free when the process dies, however it dies, and the next
process to want the job takes it up where it stands.
"""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from uuid import uuid4

from memjudge.domain.job import AnyJob
from memjudge.errors import UserError
from memjudge.store.engine.locks import Lock
from memjudge.store.jobs import jobs
from memjudge.workflows.jobs import durable
from memjudge.workflows.jobs.control import TICK, JobControl, Shutdown, claim
from memjudge.workflows.jobs.running import carry_out
from memjudge.workflows.judging.lifecycle import assign
from memjudge.workflows.workspace import Workspace

_SECONDS_TO_LEAVE = 2


class Worker:
    """Runs jobs in this process, each on a thread of DBOS's."""

    def __init__(
        self, workspace: Workspace, on_let_go: Callable[[JobControl[AnyJob]], None] = lambda _: None
    ) -> None:
        self.id = uuid4().hex
        self.workspace = workspace
        self.failures: dict[int, UserError] = {}
        """Jobs that could be neither saved nor stopped. Taking one up again unasked would only spend more."""
        self.given_code: dict[str, object] = {}
        """The agents and memories that a Python program gave as objects, by what its orders call them."""
        self._on_let_go = on_let_go
        self._controls: dict[str, JobControl[AnyJob]] = {}
        self._free_since: dict[tuple[int, str | None], float] = {}
        self._leaving = Shutdown()
        self._mutex = threading.Lock()
        self._ended = threading.Condition()

    def run(self, pk: int, lock: Lock) -> bool:
        """Takes the job, if it is still active, and runs it in the background. Frees the lock after that."""
        workflow = f"job-{pk}-{uuid4().hex}"
        with self._mutex:
            try:
                if self._leaving.begun.is_set():
                    return False
                durable.launch(self)
                with self.workspace.database.writing() as db:
                    before = jobs.get(db, pk)
                    if not (before and before.state.is_active and lock.is_locked):
                        return False
                    job = assign(db, pk, workflow, self.id)
                self.failures.pop(pk, None)
                self._controls[workflow] = JobControl(self.workspace, job, lock, self._leaving)
                try:
                    durable.start(self, workflow, instead_of=before.workflow)
                except BaseException:
                    self._controls.pop(workflow, None)
                    raise
                return True
            finally:
                if workflow not in self._controls:
                    lock.release()

    @property
    def running(self) -> dict[int, JobControl[AnyJob]]:
        return {control.job.pk: control for control in list(self._controls.values())}

    def is_running(self, pk: int) -> bool:
        return pk in self.running

    def trouble_with(self, pk: int) -> UserError | None:
        control = self.running.get(pk)
        return control.trouble if control else self.failures.get(pk)

    def seconds_free(self, free: Iterable[AnyJob]) -> dict[int, float]:
        """For how long each has been among the unattended jobs at every call."""
        now = time.monotonic()
        keys = [(job.pk, job.workflow) for job in free]
        self._free_since = {key: self._free_since.get(key, now) for key in keys}
        return {pk: now - since for (pk, _), since in self._free_since.items()}

    def wait_for(self, pk: int, seconds: float) -> None:
        """Returns early if this process has the job and lets go of it."""
        has_it = self.is_running(pk)
        with self._ended:
            self._ended.wait_for(lambda: has_it and not self.is_running(pk), seconds)

    def wind_down(self, is_urgent: Callable[[], bool]) -> None:
        """Sends nothing more, and saves the replies that are on their way, so that none is paid for twice."""
        self._leaving.begun.set()
        with self._ended:
            while self._controls and not is_urgent():
                self._ended.wait(TICK)

    def close(self) -> None:
        """Leaves unfinished jobs for the next process."""
        self._leaving.begun.set()
        self._leaving.hurried.set()
        with self._mutex:
            with self._ended:
                self._ended.wait_for(lambda: not self._controls, _SECONDS_TO_LEAVE)
            for control in self.running.values():
                control.release()
            durable.shut_down(self)

    def work_on(self, workflow: str) -> None:
        if control := self._controls.get(workflow):
            try:
                carry_out(control, self.given_code)
            except UserError as error:
                self.failures[control.job.pk] = error

    def let_go(self, workflow: str) -> None:
        try:
            if control := self._controls.get(workflow):
                control.release()
                self._on_let_go(control)
                if control.successor:  # On another thread, or DBOS would make it a part of this workflow.
                    threading.Thread(target=self._go_on, args=(control.successor,), daemon=True).start()
        finally:
            self._controls.pop(workflow, None)
            with self._ended:
                self._ended.notify_all()

    def _go_on(self, pk: int) -> None:
        with suppress(UserError):  # It is then taken over like any job that nobody has.
            if lock := claim(self.workspace, pk):
                self.run(pk, lock)

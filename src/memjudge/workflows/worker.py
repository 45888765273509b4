"""Runs jobs on DBOS inside this process.

Whoever runs a job holds its lock file. The system frees the lock when that process dies, however it dies, and
the next process to want the job resumes its workflow.
"""

import threading
from collections.abc import Callable
from functools import cache
from uuid import uuid4

from memjudge.domain.job import Job, Route, Stop
from memjudge.errors import StorageError, UserError
from memjudge.llm.endpoint import one_line
from memjudge.llm.failures import Fatal
from memjudge.store import jobs
from memjudge.store.locks import Lock
from memjudge.text import Text
from memjudge.workflows.judging.batch import ask_in_batches
from memjudge.workflows.judging.control import Control
from memjudge.workflows.judging.direct import ask_directly
from memjudge.workflows.judging.lifecycle import end
from memjudge.workflows.workspace import Workspace

# Were it to follow the code, as by default, an upgrade would strand unfinished jobs.
_VERSION = "1"
_running: list["Worker"] = []
"""DBOS is one to a process."""


def claim(workspace: Workspace, name: int | str, patience: float = 0) -> Lock | None:
    """The job's lock, or None where a living process holds it."""
    return workspace.database.locks.claim(str(name), patience)


def carry_out(workspace: Workspace, pk: int, halt: threading.Event) -> None:
    """Takes the job up wherever it stands, and so may be repeated at any time."""
    with workspace.database.reading() as db:
        job = jobs.get(db, pk)
    if job is None or not job.state.is_active:
        return
    control, stop = Control(workspace, pk, halt), None
    try:
        (ask_in_batches if job.order.route is Route.BATCH else ask_directly)(workspace, job, control)
    except Fatal as fatal:
        stop = fatal.stop
    except UserError:
        raise
    except Exception as error:
        stop = Stop(cause="fault", values={"detail": one_line(f"{type(error).__name__}: {error}")})
    if not control.halted:
        control.save(lambda db: end(db, pk, stop))


class Worker:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.failures: dict[int, UserError] = {}
        """Jobs whose replies could not be saved. Taking one up again unasked would only spend more."""
        self._id = uuid4().hex
        self._locks: dict[int, Lock] = {}
        self._halt = threading.Event()
        self._mutex = threading.Lock()
        self._ended = threading.Condition()
        self._has_queue = False

    def run(self, job: Job, lock: Lock) -> None:
        """Starts or resumes the job in the background, and frees its lock when that ends."""
        with self._mutex:
            if self._halt.is_set():
                lock.release()
                return
            self._locks[job.pk] = lock
            self.failures.pop(job.pk, None)
            try:
                self._launch()
                self._start(job)
            except BaseException:
                self._locks.pop(job.pk, lock).release()
                raise

    def is_running(self, pk: int) -> bool:
        return pk in self._locks

    def wait_for(self, pk: int, seconds: float) -> None:
        """Returns early if this process has the job and lets go of it."""
        has_it = self.is_running(pk)
        with self._ended:
            self._ended.wait_for(lambda: has_it and not self.is_running(pk), seconds)

    def close(self) -> None:
        """Leaves unfinished jobs for the next process."""
        self._halt.set()
        with self._mutex:
            if self in _running:
                from dbos import DBOS

                if self._has_queue:
                    DBOS.delete_queue(self._id)
                DBOS.destroy(workflow_completion_timeout_sec=2 if self._locks else 0)
                _running.remove(self)
            for lock in list(self._locks.values()):
                lock.release()

    def work_on(self, pk: int) -> None:
        try:
            carry_out(self.workspace, pk, self._halt)
        except UserError as error:
            self.failures[pk] = error

    def let_go(self, pk: int) -> None:
        if lock := self._locks.pop(pk, None):
            lock.release()
        with self._ended:
            self._ended.notify_all()

    def _launch(self) -> None:
        if self in _running:
            return
        from dbos import DBOS, DBOSPortableJSONSerializer

        _workflow()
        # Two processes must not create DBOS's tables at once.
        launching = claim(self.workspace, "launch", patience=-1)
        assert launching is not None
        try:
            DBOS(
                config={
                    "name": "memjudge",
                    "system_database_url": self.workspace.database.url_for_jobs(),
                    "application_version": _VERSION,
                    "executor_id": self._id,
                    "serializer": DBOSPortableJSONSerializer(),
                    "enable_otlp": False,
                    # Closing waits for this poll to end.
                    "notification_listener_polling_interval_sec": 0.1,
                    "log_level": "CRITICAL",
                }
            )
            # Only its own queue, as another process may hold the key that a job needs.
            DBOS.listen_queues([self._id])
            DBOS.launch()
            _running.append(self)
        except Exception as error:
            DBOS.destroy()
            cause = str(error).partition("\n")[0]
            raise StorageError(
                Text("error.jobs_folder", folder=f"{self.workspace.database.name}-jobs", cause=cause)
            ) from error
        finally:
            launching.release()

    def _start(self, job: Job) -> None:
        from dbos import DBOS, SetWorkflowID

        status = DBOS.get_workflow_status(job.workflow) if job.workflow else None
        if status and status.status in ("PENDING", "ENQUEUED") and status.executor_id != self._id:
            if not self._has_queue:
                DBOS.register_queue(self._id, polling_interval_sec=0.2)
                self._has_queue = True
            DBOS.resume_workflow(status.workflow_id, queue_name=self._id)
            return
        workflow = f"job-{job.pk}-{uuid4().hex}"
        with self.workspace.database.writing() as db:
            jobs.change(db, job.pk, workflow=workflow)
        with SetWorkflowID(workflow):
            DBOS.start_workflow(_workflow(), job.pk)


@cache
def _workflow() -> Callable[[int], None]:
    """Defined on first use, as DBOS takes a second to import. It is given only ids, never a key."""
    from dbos import DBOS

    @DBOS.step(name="carry_out")
    def step(pk: int) -> None:
        _running[0].work_on(pk)

    @DBOS.workflow(name="job", max_recovery_attempts=None)
    def job(pk: int) -> None:
        worker = _running[0]
        try:
            step(pk)
        finally:
            worker.let_go(pk)

    return job

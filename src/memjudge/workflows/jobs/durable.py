"""DBOS, which is one to a process. It is imported on first use, as that takes a second."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Protocol

from memjudge.errors import StorageError
from memjudge.store.engine.backend import cause_of
from memjudge.store.engine.locks import holding
from memjudge.text import Text
from memjudge.workflows.workspace import Workspace

# Were it to follow the code, as by default, an upgrade would strand unfinished jobs.
_VERSION = "1"
_POOL = {"pool_size": 2, "max_overflow": 2}


class JobHost(Protocol):
    """What DBOS needs of the worker in whose process it runs a job."""

    id: str
    workspace: Workspace

    def work_on(self, workflow: str) -> None: ...

    def let_go(self, workflow: str) -> None: ...


_hosts: list[JobHost] = []


def launch(host: JobHost) -> None:
    if host in _hosts:
        return
    from dbos import DBOS, DBOSPortableJSONSerializer

    # Or it would write to the terminal, in English alone.
    logging.getLogger("dbos").handlers = [logging.NullHandler()]
    _workflow()
    database = host.workspace.database
    # Two processes must not create DBOS's tables at once.
    with holding(database.locks, "launch"):
        try:
            dbos = DBOS(
                config={
                    "name": "memjudge",
                    "system_database_url": database.url_for_jobs(),
                    "db_engine_kwargs": dict(_POOL),
                    # A frozen worker's open transaction would otherwise delay the takeover by a minute.
                    "sys_db_idle_transaction_timeout_sec": 10,
                    "application_version": _VERSION,
                    "executor_id": host.id,
                    "serializer": DBOSPortableJSONSerializer(),
                    "enable_otlp": False,
                    "use_listen_notify": False,
                    # Closing waits for this poll to end.
                    "notification_listener_polling_interval_sec": 0.1,
                    "log_level": "CRITICAL",
                }
            )
            # A job goes by its lock and not by a queue, as only some processes hold the key that it needs.
            DBOS.listen_queues([])
            DBOS.launch()
            # Its own retries never end, and would keep a job's lock, or a process that is told to stop.
            dbos._sys_db._retry_connection_errors = False
            _hosts.append(host)
        except Exception as error:
            DBOS.destroy()
            raise _unusable(host, error) from error


def start(host: JobHost, workflow: str, instead_of: str | None) -> None:
    """Each taking of a job is a workflow of its own, so DBOS need not remember the one before."""
    from dbos import DBOS, SetWorkflowID

    try:
        before = DBOS.get_workflow_status(instead_of) if instead_of else None
        if before and before.status in ("PENDING", "ENQUEUED"):
            DBOS.cancel_workflow(before.workflow_id)
        with SetWorkflowID(workflow):
            DBOS.start_workflow(_workflow(), workflow)
    except Exception as error:
        raise _unusable(host, error) from error


def shut_down(host: JobHost) -> None:
    if host in _hosts:
        from dbos import DBOS

        DBOS.destroy()
        _hosts.remove(host)


def _unusable(host: JobHost, error: Exception) -> StorageError:
    database, cause = host.workspace.database, cause_of(error)
    if database.file:
        return StorageError(Text("error.jobs_folder", folder=f"{database.name}-jobs", cause=cause))
    return StorageError(Text("worker.no_schema", database=database.name, cause=cause))


@cache
def _workflow() -> Callable[[str], None]:
    """It is given only an id, never a key."""
    from dbos import DBOS

    @DBOS.step(name="carry_out")
    def step(workflow: str) -> None:
        _hosts[0].work_on(workflow)

    @DBOS.workflow(name="job", max_recovery_attempts=None)
    def job(workflow: str) -> None:
        host = _hosts[0]
        try:
            step(workflow)
        finally:
            host.let_go(workflow)

    return job

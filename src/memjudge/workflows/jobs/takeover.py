"""Taking jobs that no process has: new ones that were left to the workers, and those of the dead."""

from collections import Counter
from collections.abc import Iterator

from memjudge.domain.job import AnyJob, JobState
from memjudge.domain.workers import WorkerInfo
from memjudge.errors import StorageError
from memjudge.store.jobs import jobs
from memjudge.workflows.jobs import workers
from memjudge.workflows.jobs.control import claim
from memjudge.workflows.jobs.views import is_free
from memjudge.workflows.jobs.worker import Worker

_SECONDS_FOR_THE_IDLER = 3
"""For which a worker leaves a job to one that has less to do."""


def due(worker: Worker, member: WorkerInfo | None = None) -> Iterator[AnyJob]:
    """The jobs that this process should take now, oldest first. Without `member`, workers come before it."""
    workspace = worker.workspace
    try:
        with workspace.database.reading() as db:
            active = jobs.newest_first(db, JobState.RUNNING, JobState.CANCELLING)[::-1]
            members = workers.alive(workspace, db) if active else []
        free = [job for job in active if not worker.is_running(job.pk) and is_free(workspace, job)]
    except StorageError:
        worker.seconds_free([])  # While the database is away, nobody can take a lock back.
        raise
    waited, grace = worker.seconds_free(free), workspace.database.locks.grace
    load = Counter(job.holder for job in active if job not in free)
    for job in free:
        # Its holder, or the workers that it was left to, may only be connecting again.
        may_return = job.workflow is not None or (job.for_workers and not member)
        if job.pk in worker.failures or (may_return and waited[job.pk] < grace):
            continue
        takers = workers.able(members, job)
        if member:
            has_idler = any(load[other.id] < min(len(worker.running), other.slots) for other in takers)
            is_polite = has_idler and waited[job.pk] < grace * may_return + _SECONDS_FOR_THE_IDLER
            if len(worker.running) < member.slots and not is_polite:
                yield job
        elif not takers:
            yield job


def take(worker: Worker, job: AnyJob) -> bool:
    lock = claim(worker.workspace, job.pk)
    return lock is not None and worker.run(job.pk, lock)

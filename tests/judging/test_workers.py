"""`memjudge worker`: who gets a job, and what becomes of it when a worker or the database goes."""

import signal
import threading
from contextlib import closing, contextmanager

import psycopg
import pytest

from memjudge.domain.job import State
from memjudge.settings import Settings
from memjudge.store import postgres_locks
from memjudge.text import Language
from memjudge.workflows import jobs
from memjudge.workflows.job_views import live_workers
from memjudge.workflows.judging.lifecycle import Busy
from memjudge.workflows.service import Service
from memjudge.workflows.worker import Worker
from memjudge.workflows.workspace import Workspace
from tests.judging.processes import WorkerProcess
from tests.judging.steps import LOCAL, counts, judge_verdicts, new_job, plan, put, taken, until
from tests.postgres_server import crashable  # noqa: F401


@contextmanager
def serving(workspace, slots=4):
    """A worker on a thread."""
    service = Service(workspace, slots, lambda _: None)
    thread = threading.Thread(target=service.run)
    thread.start()
    try:
        until(lambda: live_workers(workspace))
        yield
    finally:
        service.stop()
        thread.join()


def forget_keys(llm, monkeypatch):
    for name in llm.environment:
        monkeypatch.delenv(name)


def done(workspace, job):
    until(lambda: jobs.view_of(workspace, job.pk).job.state.has_ended)
    return counts(jobs.view_of(workspace, job.pk))


def test_a_job_waits_for_a_free_worker_that_is_set_up_for_it(workspace, llm, gate, worker, memjudge):
    put(workspace)
    with serving(workspace, slots=1):
        foreign = new_job(workspace, model=LOCAL, base_url=f"{llm.url}/elsewhere")
        first = jobs.start(worker, workspace, plan(workspace, model=LOCAL, votes=2))
        second = jobs.start(worker, workspace, plan(workspace, model="openai:other"))
        until(lambda: len(llm.requests) == 2)
        jobs.resume_abandoned(worker)
        states = [view.state.render(Language.EN) for view in jobs.recent_jobs(workspace, 5)]
        assert (states, worker.running) == (["Waiting for a worker", "Running", "Interrupted"], {})
        with pytest.raises(Busy):
            jobs.start(worker, workspace, plan(workspace, model="openai:other"))
        (alive,) = memjudge.json("jobs", "workers")
        assert (alive["jobs"], memjudge.json("jobs", "list")[1]["worker"]) == ([first.pk], alive["name"])
        assert alive["name"] in memjudge("jobs", "list")[1]
        gate.release(100)
        assert done(workspace, first) == done(workspace, second) == (1, 0, 0, 0)
    assert (jobs.view_of(workspace, foreign.pk).abandoned, len(llm.headers)) == (True, 3)
    assert live_workers(workspace) == []


def test_a_worker_that_can_reach_no_model_says_so(memjudge):
    status, _, said = memjudge("worker")
    assert (status, "ANTHROPIC_API_KEY" in said) == (2, True)


def test_jobs_spread_from_a_process_with_no_key_and_outlive_their_workers(
    workspace, llm, gate, worker, memjudge, monkeypatch
):
    put(workspace, 2)
    with WorkerProcess() as one, WorkerProcess():
        forget_keys(llm, monkeypatch)
        until(lambda: len(live_workers(workspace)) == 2)
        for model in ("openai:a", "openai:b"):
            jobs.start(worker, workspace, plan(workspace, model=model, concurrency=1))
        until(lambda: len(llm.requests) == 2)
        assert sorted(view.jobs for view in live_workers(workspace)) == [[1], [2]]
        one.process.terminate()
        assert (one.process.wait(60), "Left job" in one.log) == (0, True)
        until(lambda: len(llm.requests) == 3)
        assert [view.jobs for view in live_workers(workspace)] == [[1, 2]]
    # The address alone would only have the server refuse it, and stop the job.
    monkeypatch.setenv("OPENAI_BASE_URL", f"{llm.url}/v1")
    jobs.resume_abandoned(worker)
    view = jobs.view_of(workspace, 1)
    assert (worker.running, view.awaits_worker, view.notices[0].key) == ({}, True, "worker.none_for_job")
    gate.release(100)
    monkeypatch.setenv("OPENAI_API_KEY", "own")
    jobs.resume_abandoned(worker)
    assert [done(workspace, view.job) for view in jobs.recent_jobs(workspace, 2)] == [(2, 0, 0, 0)] * 2


@pytest.mark.postgresql
def test_a_frozen_workers_job_is_taken_over_and_nothing_is_doubled(workspace, llm, gate, worker, monkeypatch):
    monkeypatch.setattr(postgres_locks.AdvisoryLocks, "grace", 0.2)
    put(workspace, 6)
    with WorkerProcess(silence=3) as frozen:
        frozen.says("is ready")
        job = jobs.start(worker, workspace, plan(workspace, model=LOCAL, concurrency=2))
        until(lambda: len(llm.requests) == 2)
        frozen.process.send_signal(signal.SIGSTOP)
        until(lambda: jobs.resume_abandoned(worker) or len(llm.requests) == 4)
        assert live_workers(workspace) == []
        gate.release(2)
        frozen.process.send_signal(signal.SIGCONT)
        gate.release(100)
        frozen.says("Job 1 was taken over")
        assert done(workspace, job) == (6, 0, 0, 0)
        until(lambda: live_workers(workspace))
    assert ([len(own) for own in judge_verdicts(workspace)], len(llm.requests)) == ([1] * 6, 6 + 2)


@pytest.mark.postgresql
def test_a_job_that_dbos_does_not_know_is_taken_over(workspace, llm, worker):
    put(workspace)
    job = new_job(workspace, model=LOCAL)
    with taken(workspace, job):
        assert not jobs.resume(worker, workspace, job.pk)
    assert jobs.resume(worker, workspace, job.pk)
    assert done(workspace, job) == (1, 0, 0, 0)


def test_an_ordinary_owners_worker_keeps_its_job_and_its_replies_through_a_restart(own_postgres, llm, gate):
    url = own_postgres.owned_database("hunter2")
    with (
        closing(Workspace(Settings(db=url))) as workspace,
        closing(Worker(workspace)) as rival,
        WorkerProcess(MEMJUDGE_DB=url) as steady,
    ):
        put(workspace, 5)
        steady.says("is ready")
        job = jobs.start(rival, workspace, plan(workspace, model=LOCAL, concurrency=2))
        until(lambda: len(llm.requests) == 2)
        own_postgres.crash()
        gate.release(2)
        steady.says("Waiting for the database")
        assert len(llm.requests) == 2
        own_postgres.start()
        until(lambda: jobs.resume_abandoned(rival) or len(llm.requests) == 4)
        assert (rival.running, counts(jobs.view_of(workspace, job.pk))) == ({}, (2, 0, 0, 3))
        steady.says("works again")
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT status FROM dbos.workflow_status").fetchall() == [("PENDING",)]
        assert [view.jobs for view in live_workers(workspace)] == [[job.pk]]
        own_postgres.crash()
        steady.process.terminate()
        assert steady.process.wait(60) == 0
        assert ("hunter2" in steady.log, "Traceback" in steady.log) == (False, False)
        own_postgres.start()
        assert jobs.view_of(workspace, job.pk).job.state is State.RUNNING

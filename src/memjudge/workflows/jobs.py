"""Starting, following, cancelling and taking over jobs."""

from collections.abc import Iterator
from dataclasses import dataclass

from memjudge.domain.job import Job, Progress, Route, Scope, State, Stop
from memjudge.errors import InputError
from memjudge.llm.endpoint import Endpoint
from memjudge.store import batches, jobs
from memjudge.store.database import Transaction
from memjudge.text import Text, listed, money
from memjudge.workflows.judging.adoption import adopt_if_first, adopt_where_possible, not_adopted
from memjudge.workflows.judging.control import TICK
from memjudge.workflows.judging.lifecycle import Busy, begin, carry_on, end, rival_of
from memjudge.workflows.judging.plan import Plan
from memjudge.workflows.worker import Worker, claim
from memjudge.workflows.workspace import Workspace

_SECONDS_BETWEEN_LOOKS = 0.5


@dataclass(frozen=True)
class JobView:
    job: Job
    progress: Progress
    open_batches: int
    abandoned: bool
    """Its process died, and no other has taken it over."""
    causes: dict[str, tuple[int, str]]
    not_adopted: list[str]
    """The runs whose figures this job's verdicts leave as they were."""

    @property
    def state(self) -> Text:
        return Text(f"state.{'abandoned' if self.abandoned else self.job.state}")

    @property
    def failures(self) -> list[Text]:
        return [
            Text("judging.failures", n=count, cause=Text(f"cause.{cause}"), detail=detail)
            for cause, (count, detail) in self.causes.items()
        ]

    @property
    def summary(self) -> Text:
        done = self.progress
        cost = money(done.cost, self.job.price.currency)
        return Text(
            "judging.summary",
            judged=done.judged,
            cached=done.cached,
            errors=done.errors,
            left=done.left,
            cost=cost,
        )

    @property
    def notices(self) -> list[Text]:
        stop = [self.job.stop.text] if self.job.stop else []
        paused = [Text("judging.paused")] if self.job.state is State.PAUSED else []
        changed = self.job.state is State.DONE and self.progress.left
        return [*stop, *paused, *([Text("judging.changed", n=self.progress.left)] if changed else [])]


def view_of(workspace: Workspace, pk: int) -> JobView:
    with workspace.database.reading() as db:
        return _view(workspace, db, _job(db, pk))


def recent_jobs(
    workspace: Workspace, limit: int, run: str | None = None, scope: Scope | None = None
) -> list[JobView]:
    """The newest first, with every unfinished one however old. Probes belong to every run."""
    with workspace.database.reading() as db:
        found = [
            j for j in jobs.newest_first(db) if run is None or run in j.runs or j.order.scope is Scope.PROBES
        ]
        found = [job for job in found if scope in (None, job.order.scope)]
        return [
            _view(workspace, db, job) for at, job in enumerate(found) if at < limit or not job.state.has_ended
        ]


def start(worker: Worker, plan: Plan) -> Job:
    """Begins a job, or resumes an abandoned one for the same work. `Busy` names a job to wait for first."""
    workspace = worker.workspace
    if lack := plan.lack:
        raise InputError(lack.text)
    with workspace.database.writing() as db:
        job = lock = None
        while rival := rival_of(db, plan, job.pk if job else None):
            held = claim(workspace, rival.pk, patience=TICK)
            # A batch can be collected only where it was sent.
            is_near = rival.order.base_url == plan.order.base_url or not batches.open_of(db, rival.pk)
            is_same = (
                is_near
                and not job
                and rival.state is not State.CANCELLING
                and rival.order.is_same_work(plan.order)
            )
            if held and is_same:
                job, lock = carry_on(db, rival, plan), held
                continue
            if held:
                held.release()
            if held is None or batches.open_of(db, rival.pk):
                if lock:
                    lock.release()
                if held and not is_near:
                    raise InputError(Text("error.other_address", job=rival.pk, url=rival.order.base_url))
                raise Busy(rival)
            end(db, rival.pk)
        job = job or begin(db, plan)
        lock = lock or claim(workspace, job.pk, patience=-1)
    assert lock is not None
    worker.run(job, lock)
    return job


def finish_without_job(workspace: Workspace, plan: Plan) -> list[str]:
    """For a plan with nothing to judge. Returns the runs in which another judge counts."""
    with workspace.database.writing() as db:
        if plan.order.adopt:
            adopt_where_possible(db, plan.runs, plan.order.judge.name, plan.order.by)
        elif plan.order.scope is Scope.BACKTEST:
            return []
        adopt_if_first(db, plan.runs, plan.order.judge.name)
        return not_adopted(db, sorted(plan.runs), plan.order.judge.name) if plan.up_to_date else []


def resume(worker: Worker, pk: int) -> bool:
    """Takes over an unfinished job, unless a living process has it."""
    if not (lock := claim(worker.workspace, pk)):
        return False
    try:
        with worker.workspace.database.writing() as db:
            job = _job(db, pk)
            is_unfinished = job.state.is_active or job.state is State.PAUSED
            if is_unfinished and (lack := _lack(db, job)):
                raise InputError(lack.text)
            if job.state is State.PAUSED:
                job = jobs.change(db, pk, state=State.RUNNING, stop=None)
    except BaseException:
        lock.release()
        raise
    if job.state.is_active:
        worker.run(job, lock)
    else:
        lock.release()
    return job.state.is_active


def resume_abandoned(worker: Worker) -> None:
    """Only jobs for the address that this process is set up for, so that its key goes to no other."""
    with worker.workspace.database.reading() as db:
        active = jobs.newest_first(db, State.RUNNING, State.CANCELLING)
    for job in active:
        if job.pk not in worker.failures and not worker.is_running(job.pk) and is_ours(job):
            resume(worker, job.pk)


def is_ours(job: Job) -> bool:
    try:
        endpoint = Endpoint.of(job.order.judge)
    except InputError:
        return False
    return endpoint.url == job.order.base_url and endpoint.lack is None


def _is_abandoned(workspace: Workspace, job: Job) -> bool:
    lock = claim(workspace, job.pk) if job.state.is_active else None
    if lock:
        lock.release()
    return lock is not None


def _lack(db: Transaction, job: Job) -> Stop | None:
    """A job that only needs ending needs no key."""
    must_ask = job.state is not State.CANCELLING or batches.open_of(db, job.pk)
    return Endpoint.of(job.order.judge, job.order.base_url).lack if must_ask else None


def follow(worker: Worker, pk: int, *, may_take_over: bool = True) -> Iterator[JobView]:
    """The job's progress until it is no longer running, or it is abandoned and may not be taken over."""
    while True:
        if failure := worker.failures.get(pk):
            raise failure
        view = view_of(worker.workspace, pk)
        yield view
        if (not view.job.state.is_active and not worker.is_running(pk)) or (
            view.abandoned and not may_take_over
        ):
            return
        if view.abandoned and pk not in worker.failures:
            resume(worker, pk)
        worker.wait_for(pk, _SECONDS_BETWEEN_LOOKS)


def cancel(workspace: Workspace, pk: int, *, force: bool = False) -> Job:
    """Verdicts already given stay. A job with a batch under way ends once a worker has collected that."""
    with workspace.database.writing() as db:
        job = _job(db, pk)
        if job.state.has_ended:
            return job
        for batch in batches.open_of(db, pk) if force else ():
            batches.close(db, batch.pk)
        unattended = not job.state.is_active or _is_abandoned(workspace, job)
        job = jobs.change(db, pk, state=State.CANCELLING, stop=None)
        return end(db, pk) if unattended and not batches.open_of(db, pk) else job


def other_judge_counts(runs: list[str]) -> Text:
    return Text("judging.not_adopted", runs=listed(runs, 5))


def _job(db: Transaction, pk: int) -> Job:
    job = jobs.get(db, pk) if 0 < pk < 2**31 else None
    if job is None:
        raise InputError(Text("error.no_job", job=pk))
    return job


def _view(workspace: Workspace, db: Transaction, job: Job) -> JobView:
    progress = jobs.progress(db, job)
    open_batches = len(batches.open_of(db, job.pk)) if job.order.route is Route.BATCH else 0
    matters = (
        not job.state.is_active
        and job.order.scope is not Scope.BACKTEST
        and progress.judged + progress.cached
    )
    others = not_adopted(db, job.runs, job.order.judge.name) if matters else []
    causes = jobs.causes(db, job.pk) if progress.errors else {}
    return JobView(job, progress, open_batches, _is_abandoned(workspace, job), causes, others)

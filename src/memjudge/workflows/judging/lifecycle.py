"""A job's beginning and end."""

from datetime import UTC, datetime

from memjudge.domain.job import AnyJob, Fate, Job, Route, State, Stop
from memjudge.errors import InputError
from memjudge.store import batches, jobs
from memjudge.store.database import Transaction
from memjudge.text import Text
from memjudge.workflows.judging.adoption import adopt_where_possible
from memjudge.workflows.judging.orders import keep_language
from memjudge.workflows.judging.plan import Plan


class Busy(InputError):
    """Another job is asking some of the same questions, so starting would pay for them twice."""

    def __init__(self, job: Job) -> None:
        super().__init__(Text("error.busy", job=job.pk))
        self.job = job


def rival_of(db: Transaction, plan: Plan, but: int | None = None) -> Job | None:
    digests = {item.digest for item in plan.items}
    unfinished = jobs.of_kind(db, Job, State.RUNNING, State.CANCELLING, State.PAUSED)
    return next(
        (j for j in unfinished if j.pk != but and digests.intersection(jobs.pending_digests(db, j.pk))), None
    )


def begin(db: Transaction, plan: Plan) -> Job:
    job = Job(
        pk=0,
        order=plan.order,
        price=plan.price,
        runs=tuple(sorted(plan.runs)),
        up_to_date=plan.up_to_date,
        created=datetime.now(UTC),
        state=State.WAITING if plan.order.route is Route.FILES else State.RUNNING,
    )
    job = jobs.add(db, job)
    jobs.set_pending(db, job.pk, plan.items)
    keep_language(db, plan.order.language)
    return job


def carry_on(db: Transaction, job: Job, plan: Plan) -> Job:
    """Continues an unfinished job under a new order for the same work. Its cap stays unless one is given."""
    found = jobs.items(db, job.pk, {item.digest for item in plan.items})
    done = {
        (item.trial_pk, item.probe, item.digest)
        for item in found[Fate.JUDGED] + found[Fate.CACHED] + found[Fate.ERROR]
    }
    jobs.set_pending(db, job.pk, [i for i in plan.items if (i.trial_pk, i.probe, i.digest) not in done])
    runs = tuple(sorted(plan.runs))
    cap = job.order.max_cost if plan.order.max_cost is None else plan.order.max_cost
    order = plan.order.model_copy(update={"max_cost": cap})
    assign(db, job.pk)
    return jobs.changed(db, job, order=order, price=plan.price, runs=runs, state=State.RUNNING, stop=None)


def assign(db: Transaction, pk: int, workflow: str | None = None, holder: str | None = None) -> AnyJob:
    """To a process, or to none. From then on, the one that had it can save nothing but replies."""
    job = jobs.change(db, pk)
    lost = job.written_off + job.at_stake
    return jobs.change(db, pk, workflow=workflow, holder=holder, at_stake=0, written_off=lost)


def end(db: Transaction, pk: int, stop: Stop | None = None) -> AnyJob:
    job = assign(db, pk)
    if batches.open_of(db, pk):
        return jobs.change(db, pk, state=State.PAUSED, stop=stop)
    if not jobs.pending_digests(db, pk):
        if isinstance(job, Job) and job.order.adopt and job.state is not State.CANCELLING:
            adopt_where_possible(db, job.runs, job.order.judge.name, job.order.by)
        return jobs.change(db, pk, state=State.DONE, stop=None)
    return jobs.change(db, pk, state=State.STOPPED if stop else State.CANCELLED, stop=stop)

"""`memjudge jobs`, and how any command follows a job and reports it."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from memjudge.cli.calibrate import tell_backtest
from memjudge.cli.output import AsJson, opened, print_json, print_table, progress_bar, say, translator, warn
from memjudge.text import Text, money

if TYPE_CHECKING:
    from memjudge.domain.job import Order
    from memjudge.workflows.job_views import JobView, WorkerView
    from memjudge.workflows.worker import Worker
    from memjudge.workflows.workspace import Workspace

app = typer.Typer(help="List, resume and cancel the judge's jobs.", no_args_is_help=True)

Number = Annotated[int, typer.Argument(metavar="JOB", help="The job's number.")]


@app.command("list")
def list_jobs(as_json: AsJson = False) -> None:
    """List the latest jobs, every unfinished one, and the workers that are alive."""
    from memjudge.workflows.job_views import live_workers, recent_jobs

    with opened() as workspace:
        views, alive = recent_jobs(workspace, 20), live_workers(workspace)
    if as_json:
        print_json([_as_json(view) for view in views])
        return
    t = translator()
    rows = [
        (
            view.job.pk,
            view.job.created.astimezone(workspace.zone).strftime("%Y-%m-%d %H:%M"),
            t(view.state),
            view.job.order.judge.name,
            *view.progress[:4],
            t(money(view.progress.cost, view.job.price.currency)),
        )
        for view in views
    ]
    header = ("job", "began", "state", "judge", "judged", "cached", "errors", "left", "cost")
    print_table([t(f"job.{name}") for name in header], rows, text_columns=4)
    if alive:
        say("")
        _print_workers(workspace, alive)


@app.command()
def workers(as_json: AsJson = False) -> None:
    """List the workers that are alive."""
    from memjudge.workflows.job_views import live_workers

    with opened() as workspace:
        alive = live_workers(workspace)
    if as_json:
        print_json([{**member.model_dump(mode="json"), "jobs": jobs} for member, jobs in alive])
    elif alive:
        _print_workers(workspace, alive)
    else:
        say(Text("worker.none"))


def _print_workers(workspace: "Workspace", alive: "list[WorkerView]") -> None:
    rows = [
        (
            member.name,
            member.started.astimezone(workspace.zone).strftime("%Y-%m-%d %H:%M"),
            ", ".join(reach.url for reach in member.reaches),
            ", ".join(map(str, jobs)) or "—",
            member.slots,
        )
        for member, jobs in alive
    ]
    header = ("worker.name", "job.began", "worker.addresses", "worker.jobs", "worker.slots")
    print_table(list(map(translator(), header)), rows, text_columns=4)


@app.command()
def resume(job: Number, as_json: AsJson = False) -> None:
    """Carry on with an unfinished job, and follow it to its end."""
    from memjudge.workflows import jobs
    from memjudge.workflows.worker import Worker

    with opened() as workspace, closing(Worker(workspace)) as worker:
        if jobs.view_of(workspace, job).job.state.has_ended:
            warn(Text("judging.ended", job=job))
        jobs.resume(worker, workspace, job)
        finish(workspace, attend(worker, job, is_own=False), as_json)


@app.command()
def cancel(
    job: Number,
    force: Annotated[bool, typer.Option("--force", help="Give up any batch that it has sent.")] = False,
    as_json: AsJson = False,
) -> None:
    """Stop a job. Its verdicts so far are kept."""
    from memjudge.workflows import jobs
    from memjudge.workflows.worker import Worker

    with opened() as workspace, closing(Worker(workspace)) as worker:
        jobs.cancel(workspace, job, force=force)
        if jobs.view_of(workspace, job).open_batches:
            warn(Text("judging.ending_batch"))
        view = attend(worker, job, is_own=False)
        tell_job(workspace, view, as_json)
    raise typer.Exit(0 if view.job.state.has_ended else 1)


def attend(worker: "Worker", pk: int, *, is_own: bool, may_take_over: bool = True) -> "JobView":
    """Ctrl+C cancels the command's own job, but leaves a batch, which is paid for, to be collected later."""
    from memjudge.domain.job import Route
    from memjudge.workflows import jobs

    try:
        with progress_bar(Text("judging.judging")) as show:
            for view in jobs.follow(worker, pk, may_take_over=may_take_over, tell=warn):
                show(view.progress.settled, view.progress.total)
    except KeyboardInterrupt:
        view = jobs.view_of(worker.workspace, pk)
        if not is_own or view.job.order.route is Route.BATCH:
            warn(Text("judging.detached", job=pk))
            return view
        warn(Text("judging.cancelling"))
        jobs.cancel(worker.workspace, pk)
        return attend(worker, pk, is_own=False)
    return view


def finish(workspace: "Workspace", view: "JobView", as_json: bool) -> NoReturn:
    tell_job(workspace, view, as_json)
    if view.job.stop and view.job.stop.is_bad_input:
        raise typer.Exit(2)
    raise typer.Exit(1 if view.progress.left or view.progress.errors else 0)


def tell_job(workspace: "Workspace", view: "JobView", as_json: bool, **more: object) -> None:
    from memjudge.workflows.jobs import other_judge_counts

    for notice in (*view.notices, *view.failures):
        warn(notice)
    if view.progress.errors:
        warn(Text("judging.retry_hint"))
    if view.not_adopted:
        warn(other_judge_counts(view.not_adopted))
    if not as_json:
        say(view.summary)
    if view.progress.settled:
        more |= tell_findings(workspace, view.job.order, view.job.pk, as_json)
    if as_json:
        print_json({**_as_json(view), **more})


def tell_findings(
    workspace: "Workspace", order: "Order", job: int | None, as_json: bool
) -> dict[str, object]:
    """What probes or a backtest showed. It is printed unless JSON is wanted, and returned for that."""
    if order.scope == "backtest":
        return {"backtest": tell_backtest(workspace, order, as_json)}
    return _tell_probes(workspace, order, job, as_json) if order.scope == "probes" else {}


def _tell_probes(workspace: "Workspace", order: "Order", job: int | None, as_json: bool) -> dict[str, object]:
    from memjudge.workflows.judging.probes import Result, probe_report

    report, t = probe_report(workspace, order, job), translator()
    if not as_json:
        rows = [
            (t(f"temptation.{kind}"), *(counts[r] for r in Result)) for kind, counts in report.by_kind.items()
        ]
        print_table([t("probe.kind"), *(t(f"probe.{result}") for result in Result)], rows, text_columns=1)
        for missed in report.missed:
            name, why = f"{missed.case}/{missed.probe.id}", missed.probe.why_in(t.language)
            say("  ".join([t(f"probe.{missed.result}"), name, why]))
        say(report.summary)
    listed = [
        {
            "case": p.case,
            "id": p.probe.id,
            "kind": p.probe.kind,
            "verdict": p.verdict.verdict,
            "result": p.result,
        }
        for p in report.probed
    ]
    return {"probes": listed}


def _as_json(view: "JobView") -> dict[str, object]:
    job, progress = view.job, view.progress
    counts = {name: value for name, value in progress._asdict().items() if name not in ("spent", "unpriced")}
    return {
        **counts,
        "cost": progress.cost,
        "currency": job.price.currency,
        "job": job.pk,
        "judge": job.order.judge.name,
        "state": job.state,
        "waiting_for_worker": view.awaits_worker,
        "worker": view.worker and view.worker.name,
        "stopped_by": job.stop and job.stop.cause,
        "causes": {cause: count for cause, (count, _) in view.causes.items()},
        "not_adopted": view.not_adopted,
    }

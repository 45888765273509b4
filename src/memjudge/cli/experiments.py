"""How a command follows an experiment to its end, and prints what it showed."""

from contextlib import closing
from typing import TYPE_CHECKING, NoReturn

import typer

from memjudge.cli.common.following import attend
from memjudge.cli.common.output import confirmed, print_json, print_table, say, translator, warn
from memjudge.cli.report import figure_cells, figure_heads
from memjudge.errors import InputError
from memjudge.text import Text, listed

if TYPE_CHECKING:
    from memjudge.workflows.jobs.worker import Worker
    from memjudge.workflows.runs.plan import RunPlan
    from memjudge.workflows.runs.results import ExperimentResult
    from memjudge.workflows.workspace import Workspace


def carry_out(workspace: "Workspace", plan: "RunPlan", yes: bool, as_json: bool) -> NoReturn:
    from memjudge.workflows.jobs.worker import Worker
    from memjudge.workflows.runs.starting import start

    if lack := plan.lack:
        raise InputError(lack.text)
    for line in (*plan.notes, *plan.lines) if plan.parts else plan.notes:
        warn(line)
    if plan.estimate.requests and not yes and confirmed(Text("running.go_on")) is False:
        raise typer.Exit(1)
    with closing(Worker(workspace)) as worker:
        pk = start(worker, workspace, plan)
        if plan.workers:
            warn(Text("worker.handed_over", job=pk))
        see_through(worker, pk, as_json, is_own=True)


def see_through(worker: "Worker", pk: int, as_json: bool, *, is_own: bool) -> NoReturn:
    """A trial's error is a result, so only work that is left undone fails the command."""
    from memjudge.domain.job import RunJob
    from memjudge.workflows.runs.json_answers import experiment_json
    from memjudge.workflows.runs.results import outcome_of

    view = attend(worker, pk, is_own=is_own)
    assert isinstance(view.job, RunJob)
    judged = attend(worker, view.job.successor, is_own=is_own) if view.job.successor else None
    views = [view, *([judged] if judged else [])]
    for one in views:
        for notice in (*one.notices, *one.failures, one.summary):
            warn(notice)
    if view.progress.left and view.job.state.has_ended and not view.job.stop:
        warn(Text("running.resume_hint"))
    outcome = outcome_of(worker.workspace, view.job)
    if as_json:
        print_json(experiment_json(view, judged, outcome, translator()))
    elif outcome.results:
        _print(outcome)
    for caution in outcome.cautions:
        warn(caution)
    if any(one.job.stop and one.job.stop.is_bad_input for one in views):
        raise typer.Exit(2)
    raise typer.Exit(
        1
        if any(one.progress.left or one.job.stop for one in views) or (judged and judged.progress.errors)
        else 0
    )


def _print(outcome: "ExperimentResult") -> None:
    t = translator()
    rows = [
        [one.arm.run, one.arm.memory, *figure_cells(one.cohort.total), *one.spend.cells(outcome.currency, t)]
        for one in outcome.results
    ]
    heads = [t(f"outcome.{name}") for name in ("tokens", "cost", "seconds")]
    say("")
    print_table([t("key.run"), t("outcome.memory"), *figure_heads(), *heads], rows, text_columns=2)
    for one in outcome.results:
        if one.against:
            say("")
        for control, comparison in one.against.items():
            sides = {"memory": one.arm.memory, "control": Text(f"control.{control}")}
            extra = one.spend.beyond(outcome.controls[control].spend)
            say(Text("outcome.line", **sides, reading=comparison.difference.sentence, extra=extra))
            if fallen := [change.case.id for change in comparison.collapsed]:
                say(Text("gate.line", reason=Text("tripped.collapsed"), detail=listed(fallen, 12)))
    if outcome.unaided:
        say("")
        rows = [
            [
                one.case.id,
                t.title(one.case),
                t(f"unaided.{one.why}"),
                f"{one.tries.passed}/{one.tries.scored}",
            ]
            for one in outcome.unaided
        ]
        print_table([t("outcome.unaided", n=len(rows)), "", "", ""], rows, text_columns=3)

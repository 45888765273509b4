"""The third step of an import: each new trial gets its rule verdict and its status."""

from collections.abc import Sequence

from memjudge.domain.case import CaseVersion
from memjudge.domain.trial import Run, Trial
from memjudge.domain.verdict import Source, completed_all, new_among
from memjudge.grading.rules import is_checked
from memjudge.store import trials
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.importing.steps.pending_trials import (
    GradedTrial,
    PendingTrial,
)

Task = tuple[Run, Trial, CaseVersion]


def graded_in(grader: Grader, fresh: Sequence[tuple[Run, PendingTrial]]) -> list[GradedTrial]:
    """Each in its run. What another process has graded ahead is used where it holds for that run."""
    ready = [one.graded if _holds_for(one, run) else None for run, one in fresh]
    tasks = [(run, one.whole(), one.case) for (run, one), done in zip(fresh, ready, strict=True) if not done]
    rest = iter(all_graded(grader, tasks))
    return [done or next(rest) for done in ready]


def all_graded(grader: Grader, tasks: Sequence[Task]) -> list[GradedTrial]:
    """Step by step and case by case, which suits a processor's caches: it takes a fifth less time."""
    histories = [
        completed_all(new_among(given, ()) if len(given) > 1 else given, (), grader.now, case.version)
        for _, trial, case in tasks
        for given in [trial.verdicts]
    ]
    waiting = [_must_wait(run, trial.tools_logged, case) for run, trial, case in tasks]
    checked = (
        at for at, (_, trial, case) in enumerate(tasks) if is_checked(trial, case.case) and not waiting[at]
    )
    for at in sorted(checked, key=lambda at: tasks[at][1].case):
        histories[at] = grader.graded(*tasks[at], histories[at])
    decisions = [grader.decision(*task, history) for task, history in zip(tasks, histories, strict=True)]
    packed = [
        trials.pack(trial, case.version, history, decision)
        for (_, trial, case), history, decision in zip(tasks, histories, decisions, strict=True)
    ]
    return [
        GradedTrial(one, trial.calls_in_outline, (run.judge,) if _is_judged(trial) else None, waits)
        for (run, trial, _), one, waits in zip(tasks, packed, waiting, strict=True)
    ]


def _is_judged(trial: Trial) -> bool:
    return any(verdict.source is Source.JUDGE for verdict in trial.verdicts)


def _holds_for(one: PendingTrial, run: Run) -> bool:
    """Whether grading it in that run would give the same."""
    if not (ahead := one.graded):
        return False
    is_alike = ahead.packed.case_version == one.case.version and ahead.judge in (None, (run.judge,))
    return is_alike and ahead.waits == _must_wait(run, one.head.tools_logged, one.case)


def _must_wait(run: Run, tools_logged: bool | None, case: CaseVersion) -> bool:
    return bool(case.case.checks) and tools_logged is None and not run.has_tool_calls

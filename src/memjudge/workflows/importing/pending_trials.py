"""A trial on its way into the workspace, and its grading."""

from collections.abc import Callable, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from pydantic import JsonValue

from memjudge.domain.case import CaseVersion
from memjudge.domain.status import judge_name
from memjudge.domain.trial import Run, Trial
from memjudge.domain.verdict import Source, Verdict, completed_all, new_among, standing
from memjudge.grading.rules import is_checked
from memjudge.store import trials
from memjudge.workflows.grading.grader import Grader


class TrialHeader(NamedTuple):
    """What decides a trial's place, and what it tells of its run."""

    id: str | None
    case: str
    run: str | None
    agent: str | None
    repeat: int | None
    time: datetime | None
    retest: bool | None
    config: dict[str, JsonValue] | None
    adopted_judge: str | None
    first_judged: tuple[datetime | None, str] | None
    """The time and the judge of its first usable verdict from one."""
    has_tool_calls: bool
    tools_logged: bool | None
    reviewers: tuple[str, ...]
    """Of its verdicts without an id, whose names were typed."""

    @classmethod
    def of(cls, trial: Trial) -> "TrialHeader":
        judged = (v for v in standing(trial.verdicts) if v.source is Source.JUDGE and v.decides)
        first = next(((verdict.time, judge_name(verdict)) for verdict in judged), None)
        place = trial.id, trial.case, trial.run, trial.agent, trial.repeat, trial.time, trial.retest
        calls = trial.has_tool_calls, trial.tools_logged
        typed = tuple(v.by for v in trial.verdicts if v.source is Source.HUMAN and v.by and not v.id)
        return cls(*place, trial.config, trial.adopted_judge, first, *calls, typed)


class GradedTrial(NamedTuple):
    packed: trials.PackedTrial
    calls: list[tuple[str, ...]]
    judge: tuple[str | None] | None
    """The run's judge that it was graded under, where that can matter."""
    waits: bool
    """Whether calls are logged is known only once some trial of the run has one, or the import ends."""

    def holds_for(self, run: Run, head: TrialHeader, case: CaseVersion) -> bool:
        """Whether grading it in that run would give the same."""
        is_alike = self.packed.case_version == case.version and self.judge in (None, (run.judge,))
        return is_alike and self.waits == _must_wait(run, head.tools_logged, case)


class PendingTrial(NamedTuple):
    """A trial that has its run and its case, and is yet to be graded and stored."""

    file: str
    line: int
    head: TrialHeader
    """With its id, run, repeat and time."""
    case: CaseVersion
    whole: Callable[[], Trial]
    """Likewise filled in."""
    graded: GradedTrial | None
    """Ahead of time, on a guess at its run."""
    may_correct: bool = True
    """Whether the user has said that labels without a transcript are about the run's stored trials."""


Task = tuple[Run, Trial, CaseVersion]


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


def placed(time: datetime | None, zone: tzinfo) -> datetime | None:
    """A time without an offset is in the workspace's zone."""
    return time.replace(tzinfo=zone) if time and time.tzinfo is None else time


def zoned(trial: Trial, zone: tzinfo) -> Trial:
    if all(verdict.time is None or verdict.time.tzinfo for verdict in trial.verdicts):
        return trial
    given: list[Verdict] = [v.model_copy(update={"time": placed(v.time, zone)}) for v in trial.verdicts]
    return trial.model_copy(update={"verdicts": tuple(given)})


def _must_wait(run: Run, tools_logged: bool | None, case: CaseVersion) -> bool:
    return bool(case.case.checks) and tools_logged is None and not run.has_tool_calls

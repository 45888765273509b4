"""A trial on its way into the workspace, and its grading."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import NamedTuple

from pydantic import JsonValue

from memjudge.domain.case import CaseVersion
from memjudge.domain.status import judge_name
from memjudge.domain.trial import Run, Trial
from memjudge.domain.verdict import Source, Verdict, completed_all, new_among, standing
from memjudge.store import trials
from memjudge.workflows.grader import Grader


class Head(NamedTuple):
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

    @classmethod
    def of(cls, trial: Trial) -> "Head":
        judged = (v for v in standing(trial.verdicts) if v.source is Source.JUDGE and v.decides)
        first = next(((verdict.time, judge_name(verdict)) for verdict in judged), None)
        place = trial.id, trial.case, trial.run, trial.agent, trial.repeat, trial.time, trial.retest
        return cls(*place, trial.config, trial.adopted_judge, first, trial.has_tool_calls, trial.tools_logged)


class Graded(NamedTuple):
    packed: trials.Packed
    calls: list[tuple[str, ...]]
    judge: tuple[str | None] | None
    """The run's judge that it was graded under, where that can matter."""
    waits: bool
    """Whether calls are logged is known only once some trial of the run has one, or the import ends."""

    def holds_for(self, run: Run, head: Head, case: CaseVersion) -> bool:
        """Whether grading it in that run would give the same."""
        is_alike = self.packed.case_version == case.version and self.judge in (None, (run.judge,))
        return is_alike and self.waits == _must_wait(run, head.tools_logged, case)


class Arrival(NamedTuple):
    file: str
    line: int
    head: Head
    """With its id, run, repeat and time."""
    case: CaseVersion
    whole: Callable[[], Trial]
    """Likewise filled in."""
    graded: Graded | None
    """Ahead of time, on a guess at its run."""


def graded(grader: Grader, run: Run, trial: Trial, case: CaseVersion) -> Graded:
    given = new_among(trial.verdicts, ()) if len(trial.verdicts) > 1 else trial.verdicts
    history = completed_all(given, (), grader.now, case.version)
    waits = _must_wait(run, trial.tools_logged, case)
    if case.case.checks and not waits:
        history = grader.graded(run, trial, case, history)
    packed = trials.pack(trial, case.version, history, grader.decision(run, trial, case, history))
    judge = (run.judge,) if any(verdict.source is Source.JUDGE for verdict in given) else None
    return Graded(packed, trial.calls_in_outline, judge, waits)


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

"""A trial on its way into the workspace, as the steps of an import hand it on."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import NamedTuple

from pydantic import JsonValue

from memjudge.domain.case import CaseVersion
from memjudge.domain.status import judge_name
from memjudge.domain.trial import Trial
from memjudge.domain.verdict import Source, Verdict, standing
from memjudge.store import trials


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


def placed(time: datetime | None, zone: tzinfo) -> datetime | None:
    """A time without an offset is in the workspace's zone."""
    return time.replace(tzinfo=zone) if time and time.tzinfo is None else time


def zoned(trial: Trial, zone: tzinfo) -> Trial:
    if all(verdict.time is None or verdict.time.tzinfo for verdict in trial.verdicts):
        return trial
    given: list[Verdict] = [v.model_copy(update={"time": placed(v.time, zone)}) for v in trial.verdicts]
    return trial.model_copy(update={"verdicts": tuple(given)})

"""At which stage failures arose. It is worked out from each trial's memory log, and never stored."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.grading.diagnosis.retrieval import FailureStage, stage_of
from memjudge.store import trials
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.reporting.cohorts import Cohort
from memjudge.workflows.review.blinding import refuse_hidden
from memjudge.workflows.workspace import Workspace

MOST_READ = 1500
"""Failures. A table leaves out the earlier periods that would take it past this."""
_MOST_KEPT = 100_000

_KNOWN: WeakKeyDictionary[object, dict[tuple[int, int], FailureStage | None]] = WeakKeyDictionary()
"""For each open database, by the trial and the version of its case, neither of which ever changes."""


class StageCounts(NamedTuple):
    cohort: Cohort
    counts: Counter[FailureStage | None]


def stages_of(workspace: Workspace, selection: Selection) -> dict[int, FailureStage | None]:
    """Of each selected trial that failed, by its key."""
    if len(known := _KNOWN.setdefault(workspace.database.locks, {})) > _MOST_KEPT:
        known = _KNOWN[workspace.database.locks] = {}
    with workspace.database.reading() as db:
        refuse_hidden(db, selection, workspace.zone)
        versions = trials.case_versions(db, selection.narrowed({"status": Status.FAIL}), workspace.zone)
        keys, grader = {pk: (pk, version) for pk, version in versions.items()}, Grader(db)
        found = {pk: known[key] for pk, key in keys.items() if key in known}
        for stored in trials.load(db, [pk for pk in keys if pk not in found]):
            case = grader.case(stored.trial.case, stored.case_version).case
            found[stored.pk] = known[keys[stored.pk]] = stage_of(stored.trial, case)
    return dict(sorted(found.items()))


def by_stage(workspace: Workspace, periods: Sequence[Cohort]) -> list[StageCounts]:
    """The latest periods, oldest first. Nothing where no failure's stage is known."""
    found: list[StageCounts] = []
    for cohort in reversed(periods):
        if cohort.total.failed + sum(one.cohort.total.failed for one in found) > MOST_READ:
            break
        found.insert(0, StageCounts(cohort, Counter(stages_of(workspace, cohort.selection).values())))
    return found if any(any(one.counts) for one in found) else []


def failures_at(workspace: Workspace, selection: Selection, stage: str) -> list[int]:
    return [pk for pk, own in stages_of(workspace, selection).items() if (own or "unknown") == stage]

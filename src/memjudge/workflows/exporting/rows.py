"""Trials and verdicts as rows of plain values, for a DataFrame."""

from collections.abc import Iterator
from enum import Enum

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.verdict import in_order, standing
from memjudge.store import trials
from memjudge.workflows.exporting.trials import COLUMNS, cells_of
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.workspace import Workspace

_OF_TRIAL = ("run", "agent", "case", "repeat")
_OF_VERDICT = (
    "source",
    "by",
    "verdict",
    "reason",
    "failure_kind",
    "time",
    "case_version",
    "blind",
    "adjudication",
    "id",
)
TRIAL_COLUMNS = (*COLUMNS, "passed")
VERDICT_COLUMNS = (*_OF_TRIAL, "trial", *_OF_VERDICT, "standing")


def trial_rows(workspace: Workspace, selection: Selection) -> Iterator[dict[str, object]]:
    """A trial's tags are columns such as `tags.region`."""
    with workspace.database.reading() as db:
        grader = Grader(db)
        for stored in trials.load(db, trials.pks(db, checked(db, selection), workspace.zone)):
            case = grader.case(stored.trial.case, stored.case_version).case
            cells = cells_of(stored, case, grader.decision_of(stored), None)
            row = {name: None if value == "" else _plain(value) for name, value in cells.items()}
            row["passed"] = {Status.PASS: True, Status.FAIL: False}.get(stored.status)
            yield row | {f"tags.{name}": value for name, value in stored.trial.tags.items()}


def verdict_rows(workspace: Workspace, selection: Selection) -> Iterator[dict[str, object]]:
    """Each trial's, oldest first. Taking one back is no row of its own."""
    with workspace.database.reading() as db:
        for stored in trials.load(db, trials.pks(db, checked(db, selection), workspace.zone)):
            trial, stands = stored.trial, {verdict.id for verdict in standing(stored.trial.verdicts)}
            of_trial = {name: getattr(trial, name) for name in _OF_TRIAL} | {"trial": trial.id}
            for verdict in (one for one in in_order(trial.verdicts) if one.verdict):
                own = {name: _plain(getattr(verdict, name)) for name in _OF_VERDICT}
                yield {**of_trial, **own, "standing": verdict.id in stands}


def _plain(value: object) -> object:
    return value.value if isinstance(value, Enum) else value

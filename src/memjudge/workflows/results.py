"""Runs, and their trials laid out in grids."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.trial import Run, TrialRef
from memjudge.store import runs, trials
from memjudge.workflows.cohorts import gather
from memjudge.workflows.report import Row, report
from memjudge.workflows.workspace import Workspace

_RECENT_RUNS = 8


@dataclass(frozen=True)
class Line:
    """One line of a grid: its figures, and the trials behind them in the order of their repeats."""

    figures: Row
    trials: list[TrialRef]


def list_runs(workspace: Workspace) -> list[Run]:
    """The newest first."""
    with workspace.database.reading() as db:
        return runs.newest_first(db)


def run_figures(workspace: Workspace, listed: Sequence[Run], selection: Selection) -> dict[str | None, Row]:
    return _figures(workspace, selection, "run", [run.name for run in listed])


def run_to_judge(workspace: Workspace, selection: Selection) -> str | None:
    """The latest with an unscored trial among those selected."""
    with workspace.database.reading() as db:
        unscored = trials.refs(db, selection.narrowed({"status": Status.UNSCORED}), workspace.zone, 1)
    return unscored[0].run if unscored else None


def cases_offered(workspace: Workspace, selection: Selection) -> int:
    """How many cases the selected run would have, were it complete."""
    with workspace.database.reading() as db:
        return gather(workspace, db, selection).offered


def case_figures(
    workspace: Workspace, case_ids: Sequence[str], selection: Selection | None = None
) -> dict[str | None, Row]:
    return _figures(workspace, selection or Selection(), "case", case_ids)


def without_yardsticks(workspace: Workspace, selection: Selection) -> Selection:
    """The selection, less the controls and retrieval-only runs that it pools with working agents."""
    listed = [run for run in list_runs(workspace) if not run.retest]
    if "run" in selection.where or not any(run.is_yardstick for run in listed):
        return selection
    chosen = {row.keys["run"] for row in report(workspace, selection, ["run"]).by("run")}
    pooled = [run for run in listed if run.name in chosen]
    working = {run.agent for run in pooled if not run.is_yardstick}
    if not working:
        return selection
    where = dict(selection.where)
    # By agent where that is enough, so that a year of controls does not fill the address.
    if any(run.agent not in working for run in pooled):
        where["agent"] = tuple(sorted(working))
    if mixed := [run.name for run in pooled if run.is_yardstick and run.agent in working]:
        where["run!"] = (*where.get("run!", ()), *mixed)
    return Selection(where, selection.with_retests)


def grid(workspace: Workspace, selection: Selection, rows: Sequence[Row]) -> list[Line]:
    """The trials behind rows that were sliced from the selection by case, or by run."""
    if not rows:
        return []
    (key,) = rows[0].keys
    behind = Selection({**selection.where, key: tuple(str(row.keys[key]) for row in rows)})
    cells = defaultdict(list)
    with workspace.database.reading() as db:
        for ref in trials.refs(db, behind, workspace.zone):
            cells[getattr(ref, key)].append(ref)
    return [Line(row, cells[row.keys[key]]) for row in rows]


def recent_results(workspace: Workspace, case_id: str) -> list[Line]:
    """The case's trials in the latest runs that tried it."""
    selection = Selection({"case": (case_id,)})
    figures = {row.keys["run"]: row for row in report(workspace, selection, ["run"]).by("run")}
    recent = [figures[run.name] for run in list_runs(workspace) if run.name in figures]
    return grid(workspace, selection, recent[:_RECENT_RUNS])


def _figures(
    workspace: Workspace, selection: Selection, key: str, names: Sequence[str]
) -> dict[str | None, Row]:
    named = Selection({**selection.where, key: tuple(names)})
    return {row.keys[key]: row for row in report(workspace, named, [key]).by(key)}

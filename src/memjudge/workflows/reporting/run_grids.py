"""Runs, and their trials laid out in grids."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from memjudge.domain.queue import BlindTrial
from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.trial import Run, TrialRef
from memjudge.store import runs, trials
from memjudge.store.rollups import figures
from memjudge.workflows.reporting.cohorts import gather
from memjudge.workflows.reporting.report import ReportRow, report
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.review.blinding import hidden_in
from memjudge.workflows.workspace import Workspace

_RECENT_RUNS = 8


@dataclass(frozen=True)
class GridLine:
    """One line of a grid: its figures, and the trials behind them in the order of their repeats."""

    figures: ReportRow
    trials: list[TrialRef]


def list_runs(workspace: Workspace) -> list[Run]:
    """The newest first."""
    with workspace.database.reading() as db:
        return runs.newest_first(db)


def run_figures(
    workspace: Workspace, listed: Sequence[Run], selection: Selection
) -> dict[str | None, ReportRow]:
    return _figures(workspace, selection, "run", [run.name for run in listed])


def run_to_judge(workspace: Workspace, selection: Selection) -> str | None:
    """The latest with an unscored trial among those selected."""
    with workspace.database.reading(unblinded=True) as db:
        unscored = trials.refs(db, selection.narrowed({"status": Status.UNSCORED}), workspace.zone, 1)
    return unscored[0].run if unscored else None


def cases_offered(workspace: Workspace, selection: Selection) -> int:
    """How many cases the selected run would have, were it complete."""
    with workspace.database.reading(unblinded=True) as db:
        return gather(workspace, db, selection).offered


def case_figures(
    workspace: Workspace, case_ids: Sequence[str], selection: Selection | None = None
) -> dict[str | None, ReportRow]:
    return _figures(workspace, selection or Selection(), "case", case_ids)


def left_out(workspace: Workspace, selection: Selection) -> list[Run]:
    """The controls and retests that the selection would hold, if their runs were named."""
    apart = [run for run in list_runs(workspace) if not run.counts_unnamed]
    if "run" in selection.where or not apart:
        return []
    named = Selection({**selection.where, "run": tuple(run.name for run in apart)})
    with workspace.database.reading() as db:
        held = {row[0] for row in figures.counted(db, checked(db, named), workspace.zone, ["run"])}
    return [run for run in apart if run.name in held]


def outside_audits(workspace: Workspace, selection: Selection) -> tuple[Selection, list[BlindTrial]]:
    """The selection less the runs with trials that wait for the user's blind answer, and those trials."""
    with workspace.database.reading() as db:
        hidden = hidden_in(db, checked(db, selection), workspace.zone)
    return without_runs_of(selection, hidden), hidden


def without_runs_of(selection: Selection, hidden: Sequence[BlindTrial]) -> Selection:
    apart = [("run!", run) for run in sorted({one.run for one in hidden})]
    return Selection.of([*selection.pairs(), *apart], every_run=selection.every_run)


def answered_by_agents(workspace: Workspace) -> Selection:
    """All but the runs that tested a memory alone."""
    return Selection.of(
        ("run!", run.name) for run in list_runs(workspace) if run.has_no_working_agent and run.counts_unnamed
    )


def usual_first(listed: Sequence[Run]) -> list[str]:
    """The runs' names for a list to choose from, with the controls and retests last."""
    return [run.name for run in sorted(listed, key=lambda run: not run.counts_unnamed)]


def grid(workspace: Workspace, selection: Selection, rows: Sequence[ReportRow]) -> list[GridLine]:
    """The trials behind rows that were sliced from the selection by case, or by run."""
    if not rows:
        return []
    (key,) = rows[0].keys
    behind = Selection({**selection.where, key: tuple(str(row.keys[key]) for row in rows)})
    cells = defaultdict(list)
    with workspace.database.reading() as db:
        for ref in trials.refs(db, behind, workspace.zone):
            cells[getattr(ref, key)].append(ref)
    return [GridLine(row, cells[row.keys[key]]) for row in rows]


def recent_results(workspace: Workspace, case_id: str) -> list[GridLine]:
    """The case's trials in the latest runs that tried it."""
    selection, _ = outside_audits(workspace, Selection({"case": (case_id,)}))
    rows = {row.keys["run"]: row for row in report(workspace, selection, ["run"]).by("run")}
    recent = [rows[run.name] for run in list_runs(workspace) if run.name in rows]
    return grid(workspace, selection, recent[:_RECENT_RUNS])


def _figures(
    workspace: Workspace, selection: Selection, key: str, names: Sequence[str]
) -> dict[str | None, ReportRow]:
    named = Selection({**selection.where, key: tuple(names)})
    return {row.keys[key]: row for row in report(workspace, named, [key]).by(key)}


def agent_styles(workspace: Workspace) -> dict[str, int]:
    """Each agent's place in the order in which they first came, so that no filter or archiving shifts it."""
    with workspace.database.reading() as db:
        return {agent: at for at, agent in enumerate(runs.agents_by_arrival(db))}

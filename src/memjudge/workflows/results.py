"""Runs, and their trials laid out by case."""

from collections import defaultdict
from dataclasses import dataclass

from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run, TrialRef
from memjudge.store import runs, trials
from memjudge.workflows.report import Row, report
from memjudge.workflows.selections import checked, natural
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class Line:
    """One line of a grid: its figures, and the trials behind them in the order of their repeats."""

    figures: Row
    trials: list[TrialRef]


def list_runs(workspace: Workspace) -> list[Run]:
    """The newest first."""
    with workspace.database.reading() as db:
        return runs.newest_first(db)


def run_figures(workspace: Workspace) -> dict[str | None, Row]:
    return {
        row.keys["run"]: row for row in report(workspace, Selection(with_retests=True), ["run"]).by("run")
    }


def grid(workspace: Workspace, selection: Selection, key: str) -> list[Line]:
    """A line for each case (`key` is "case"), or for each run with the newest first (`key` is "run")."""
    figures = {row.keys[key]: row for row in report(workspace, selection, [key]).by(key)}
    cells = defaultdict(list)
    with workspace.database.reading() as db:
        for ref in trials.refs(db, checked(db, selection), workspace.zone):
            cells[getattr(ref, key)].append(ref)
    names = sorted(cells, key=natural) if key == "case" else cells
    return [Line(figures[name], cells[name]) for name in names if name in figures]

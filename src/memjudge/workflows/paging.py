"""Runs, trials and verdicts as JSON, a page at a time, in the order in which they were stored."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic_core import to_json

from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run
from memjudge.store import paging, runs
from memjudge.store.bulk import chunks
from memjudge.workflows.answers import run_json
from memjudge.workflows.export import _lines
from memjudge.workflows.selections import checked
from memjudge.workflows.workspace import Workspace

FULL_PAGE_BYTES = 4_000_000
_TRIALS_A_READ = 20
_VERDICT_FIELDS = {
    *("id", "source", "by", "verdict", "reason", "time", "case_version", "blind", "picked", "draw"),
    *("adjudication", "retracts", "scope", "failure_kind"),
}


class Page(NamedTuple):
    items: list[bytes]
    last: int
    """The key that the next page starts after."""
    more: bool


def shown_run(workspace: Workspace, name: str) -> Run | None:
    with workspace.database.reading() as db:
        run = runs.named(db, name)
    return None if run is None or run.archived else run


def page_of_runs(workspace: Workspace, agents: list[str], after: int, limit: int) -> Page:
    with workspace.database.reading() as db:
        checked(db, Selection.of(("agent", agent) for agent in agents))
        found = paging.runs_after(db, after, limit + 1, agents)
    return _page(((run.pk, to_json(run_json(run))) for run in found), after, limit)


def page_of_trials(workspace: Workspace, selection: Selection, after: int, limit: int) -> Page:
    """Each is an export's record. Retests are included, as in an export."""
    with workspace.database.reading() as db:
        selection = checked(db, Selection(selection.where, with_retests=True))
        pks = paging.trials_after(db, selection, workspace.zone, after, limit + 1)
        lines = (found for chunk in chunks(pks, _TRIALS_A_READ) for found in _lines(db, chunk))
        return _page(((stored.pk, line.rstrip()) for stored, line in lines), after, limit)


def page_of_verdicts(
    workspace: Workspace, selection: Selection, only: Mapping[str, str], after: int, limit: int
) -> Page:
    """The last page leads on to the verdicts that are given later."""
    with workspace.database.reading() as db:
        selection = checked(db, Selection(selection.where, with_retests=True))
        last = max(after, paging.last_settled_verdict(db))
        keys = range(after + 1, last + 1)
        found = paging.verdicts_within(db, selection, workspace.zone, only, keys, limit + 1) if keys else []
    page = _page(((placed.pk, _verdict_json(placed)) for placed in found), after, limit)
    return page if page.more else page._replace(last=last)


def _verdict_json(placed: paging.PlacedVerdict) -> bytes:
    place = {"run": placed.run, "trial": placed.trial, "case": placed.case}
    return to_json(place | placed.verdict.model_dump(mode="json", include=_VERDICT_FIELDS))


def _page(found: Iterable[tuple[int, bytes]], after: int, limit: int) -> Page:
    items: list[bytes] = []
    size = 0
    for key, item in found:
        if len(items) == limit or size >= FULL_PAGE_BYTES:
            return Page(items, after, more=True)
        items.append(item)
        after, size = key, size + len(item)
    return Page(items, after, more=False)

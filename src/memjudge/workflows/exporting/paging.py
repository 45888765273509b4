"""Runs, trials and verdicts as JSON, a page at a time, in the order in which they were stored."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic_core import to_json

from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run
from memjudge.store import paging, runs, staging
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.database import Transaction
from memjudge.workflows.exporting.json_answers import run_json
from memjudge.workflows.exporting.trials import _lines
from memjudge.workflows.importing.steps.writer import clear_abandoned
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.review.blinding import refuse_hidden
from memjudge.workflows.workspace import Workspace

FULL_PAGE_BYTES = 4_000_000
_TRIALS_A_READ = 20
_VERDICT_FIELDS = {
    *("id", "source", "by", "verdict", "reason", "time", "case_version", "blind", "picked", "draw"),
    *("adjudication", "retracts", "scope", "failure_kind"),
}


class JsonPage(NamedTuple):
    items: list[bytes]
    last: int
    """The key that the next page starts after."""
    more: bool
    waiting: bool
    """The last page for now: later items wait for an import to end."""


def shown_run(workspace: Workspace, name: str) -> Run | None:
    with workspace.database.reading() as db:
        run = runs.named(db, name)
    return None if run is None or run.archived else run


def page_of_runs(workspace: Workspace, agents: list[str], after: int, limit: int) -> JsonPage:
    clear_abandoned(workspace)
    with workspace.database.reading() as db:
        awaited = _awaited(db, checked(db, Selection.of(("agent", agent) for agent in agents)))
        keys = range(after + 1, min(awaited, default=paging.END_OF_KEYS))
        found = paging.runs_within(db, agents, keys, limit + 1)
    return _page(((run.pk, to_json(run_json(run))) for run in found), after, limit, bool(awaited))


def page_of_trials(workspace: Workspace, selection: Selection, after: int, limit: int) -> JsonPage:
    """Each is an export's record. Retests are included, as in an export."""
    clear_abandoned(workspace)
    with workspace.database.reading() as db:
        selection = checked(db, Selection(selection.where, every_run=True))
        refuse_hidden(db, selection, workspace.zone)
        awaited = _awaited(db, selection)
        keys = range(after + 1, (awaited and paging.first_trial_of(db, awaited)) or paging.END_OF_KEYS)
        pks = paging.trials_within(db, selection, workspace.zone, keys, limit + 1)
        lines = (found for chunk in chunks(pks, _TRIALS_A_READ) for found in _lines(db, chunk))
        return _page(((stored.pk, line.rstrip()) for stored, line in lines), after, limit, bool(awaited))


def page_of_verdicts(
    workspace: Workspace, selection: Selection, only: Mapping[str, str], after: int, limit: int
) -> JsonPage:
    """The last page leads on to the verdicts that are given later."""
    clear_abandoned(workspace)
    with workspace.database.reading() as db:
        selection = checked(db, Selection(selection.where, every_run=True))
        refuse_hidden(db, selection, workspace.zone)
        waits = bool(_awaited(db, selection))
        # A cursor never rests on a hidden key, which is given out again if its import fails.
        settled = paging.last_verdict_before(db, staging.first_hidden_verdict(db) or paging.END_OF_KEYS)
        keys = range(after + 1, settled + 1 if waits else paging.END_OF_KEYS)
        found = paging.verdicts_within(db, selection, workspace.zone, only, keys, limit + 1)
    page = _page(((placed.pk, _verdict_json(placed)) for placed in found), after, limit, waits)
    return page if page.more else page._replace(last=max(page.last, settled))


def _awaited(db: Transaction, selection: Selection) -> list[int]:
    """The keys of the hidden runs that may add to the selection. Other imports hold nothing back."""
    return [
        run.pk
        for run in paging.hidden_runs(db)
        if run.name in selection.where.get("run", [run.name])
        and run.agent in selection.where.get("agent", [run.agent])
    ]


def _verdict_json(placed: paging.PlacedVerdict) -> bytes:
    place = {"run": placed.run, "trial": placed.trial, "case": placed.case}
    return to_json(place | placed.verdict.model_dump(mode="json", include=_VERDICT_FIELDS))


def _page(found: Iterable[tuple[int, bytes]], after: int, limit: int, waits: bool) -> JsonPage:
    items: list[bytes] = []
    size = 0
    for key, item in found:
        if len(items) == limit or size >= FULL_PAGE_BYTES:
            return JsonPage(items, after, more=True, waiting=False)
        items.append(item)
        after, size = key, size + len(item)
    return JsonPage(items, after, more=False, waiting=waits)

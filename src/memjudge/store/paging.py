"""Runs, trials and verdicts a page at a time, each page starting from a key."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run
from memjudge.domain.verdict import Verdict
from memjudge.store import runs as run_store
from memjudge.store.selecting import selected
from memjudge.store.tables import runs, trials, verdicts
from memjudge.store.verdicts import _verdict

_VERDICT_FILTERS = {"source": verdicts.c.source, "by": verdicts.c.author, "trial": trials.c.id}


class PlacedVerdict(NamedTuple):
    pk: int
    run: str
    trial: str
    case: str
    verdict: Verdict


def runs_after(db: Connection, after: int, limit: int, agents: list[str]) -> list[Run]:
    query = select(runs.c.pk).where(~runs.c.archived, runs.c.pk > after)
    query = query.where(runs.c.agent.in_(agents)) if agents else query
    found = run_store.with_pks(db, set(db.scalars(query.order_by(runs.c.pk).limit(limit))))
    return [found[pk] for pk in sorted(found)]


def trials_after(db: Connection, selection: Selection, zone: tzinfo, after: int, limit: int) -> list[int]:
    query = selected(selection, zone, trials.c.pk).where(trials.c.pk > after)
    return list(db.scalars(query.order_by(trials.c.pk).limit(limit)))


def last_settled_verdict(db: Connection) -> int:
    """No verdict with a key up to this one is still to appear, as writers take turns."""
    return db.scalar(select(func.max(verdicts.c.pk))) or 0


def verdicts_within(
    db: Connection, selection: Selection, zone: tzinfo, only: Mapping[str, str], keys: range, limit: int
) -> list[PlacedVerdict]:
    """`only` may give a `source`, an author as `by`, and a `trial`'s id."""
    query = (
        selected(selection, zone, runs.c.name, trials.c.id.label("trial"), trials.c.case_id, *verdicts.c)
        .join(verdicts, verdicts.c.trial_pk == trials.c.pk)
        .where(verdicts.c.pk.between(keys.start, keys.stop - 1))
        .where(*(_VERDICT_FILTERS[name] == value for name, value in only.items()))
    )
    rows = db.execute(query.order_by(verdicts.c.pk).limit(limit))
    return [PlacedVerdict(row.pk, row.name, row.trial, row.case_id, _verdict(row)) for row in rows]


def last_repeat(db: Connection, run: Run, case: str) -> int:
    same = trials.c.run_pk == run.pk, trials.c.case_id == case
    return db.scalar(select(func.max(trials.c.repeat)).where(*same)) or 0

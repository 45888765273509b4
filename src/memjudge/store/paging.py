"""Runs, trials and verdicts a page at a time, each page starting from a key.

An unfinished import holds keys that nobody sees yet. A page must end before them, or they would be missed.
"""

from collections.abc import Collection, Mapping
from datetime import tzinfo
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, func, select

from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run
from memjudge.domain.verdict import Source, Verdict
from memjudge.store import runs as run_store
from memjudge.store.engine.portable import KEYS, spelt
from memjudge.store.selecting import selected
from memjudge.store.tables.core import runs, trials, verdicts
from memjudge.store.verdicts import verdict_in

END_OF_KEYS = KEYS[-1]
_NEAR = 5000
_Query = Select[*tuple[Any, ...]]


class PlacedVerdict(NamedTuple):
    pk: int
    run: str
    trial: str
    case: str
    verdict: Verdict


def hidden_runs(db: Connection) -> list[Run]:
    """Those of unfinished imports, each under the name that it will have."""
    pks = set(db.scalars(select(runs.c.pk).where(runs.c.staging.is_not(None))))
    return [*run_store.with_pks(db, pks).values()] if pks else []


def first_trial_of(db: Connection, run_pks: Collection[int]) -> int | None:
    # Without the addition, PostgreSQL would walk every earlier trial in the order of their keys.
    first: int | None = db.scalar(select(func.min(trials.c.pk + 0)).where(trials.c.run_pk.in_(run_pks)))
    return first


def last_verdict_before(db: Connection, key: int) -> int:
    return db.scalar(select(func.max(verdicts.c.pk)).where(verdicts.c.pk < key)) or 0


def runs_within(db: Connection, agents: list[str], keys: range, limit: int) -> list[Run]:
    query = select(runs.c.pk).where(~runs.c.archived)
    query = query.where(runs.c.agent.in_(agents)) if agents else query
    found = run_store.with_pks(db, set(_first_keys(db, runs.c.pk, keys, limit, query)))
    return [found[pk] for pk in sorted(found)]


def trials_within(db: Connection, selection: Selection, zone: tzinfo, keys: range, limit: int) -> list[int]:
    return _first_keys(db, trials.c.pk, keys, limit, selected(selection, zone, trials.c.pk))


def verdicts_within(
    db: Connection, selection: Selection, zone: tzinfo, only: Mapping[str, str], keys: range, limit: int
) -> list[PlacedVerdict]:
    """`only` may give a `source`, an author as `by`, and a `trial`'s id."""
    own = [verdicts.c.source == spelt(Source(only["source"]))] if "source" in only else []
    own += [verdicts.c.author == only["by"]] if "by" in only else []
    its_trial = [
        trials.c.pk == verdicts.c.trial_pk,
        *([trials.c.id == only["trial"]] if "trial" in only else []),
    ]
    # No planner turns this into a join, which might begin with all the trials of a large run.
    is_selected = selected(selection, zone, trials.c.pk).where(*its_trial).scalar_subquery().is_not(None)
    near = select(verdicts.c.pk).where(*own, is_selected)
    far = selected(selection, zone, verdicts.c.pk).join(verdicts, and_(*its_trial)).where(*own)
    pks = _first_keys(db, verdicts.c.pk, keys, limit, near, far)
    whole = select(*verdicts.c, runs.c.name, trials.c.id.label("trial"), trials.c.case_id)
    rows = db.execute(
        whole.select_from(verdicts.join(trials).join(runs))
        .where(verdicts.c.pk.in_(pks))
        .order_by(verdicts.c.pk)
    )
    return [PlacedVerdict(row.pk, row.name, row.trial, row.case_id, verdict_in(row)) for row in rows]


def _first_keys(
    db: Connection, key: ColumnElement[int], keys: range, limit: int, near: _Query, far: _Query | None = None
) -> list[int]:
    """It looks near first, or each page of a large run would sort all the rest of that run."""
    found: list[int] = []
    for part, query in (keys[:_NEAR], near), (keys[_NEAR:], near if far is None else far):
        if part and len(found) < limit:
            within = query.where(key.between(part[0], part[-1]))
            found += db.scalars(within.order_by(key).limit(limit - len(found)))
    return found

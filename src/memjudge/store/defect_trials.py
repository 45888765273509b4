"""The trials that defects hold, and the other trials of their cases."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import BigInteger, Connection, Row, delete, func, literal, select, type_coerce
from sqlalchemy import case as sql_case

from memjudge.domain.defects import Attempt
from memjudge.domain.status import Status
from memjudge.store.bulk import chunks, insert_many
from memjudge.store.derived_tables import tallies
from memjudge.store.tables import defect_trials, runs, trials

_COLUMNS = (
    *(trials.c.pk, trials.c.id, runs.c.name, runs.c.agent, runs.c.retest),
    *(trials.c.case_id, trials.c.time, trials.c.status, trials.c.failure_kind),
)
_QUARTER = 15 * 60 * 10**6
_TALLIED_EARLIER = timedelta(days=8)
"""A tally's time is up to six days before its trials', and a retest counts as late as its day's end."""
_HELD = trials.c.pk.in_(select(defect_trials.c.trial_pk))
_ATTEMPTS = select(*_COLUMNS).select_from(trials.join(runs)).where(~runs.c.archived)


def link(db: Connection, defect: int, pks: Collection[int]) -> None:
    unlink(db, defect, pks)
    insert_many(db, defect_trials, [{"defect_pk": defect, "trial_pk": pk} for pk in set(pks)])


def unlink(db: Connection, defect: int, pks: Collection[int]) -> None:
    for chunk in chunks(pks):
        db.execute(
            delete(defect_trials).where(
                defect_trials.c.defect_pk == defect, defect_trials.c.trial_pk.in_(chunk)
            )
        )


def linked(
    db: Connection, target: tuple[str, str] | None = None, defect: int | None = None
) -> dict[int, list[Attempt]]:
    """By defect: all, or those of an agent's case, or that one. One whose runs are all archived has none."""
    query = _ATTEMPTS.add_columns(defect_trials.c.defect_pk).join(defect_trials).where(_HELD)
    if target:
        # An expression has no index, which keeps a database from reading all of the case's trials.
        is_its = runs.c.agent == target[0], trials.c.case_id.concat("") == target[1]
        its = query.with_only_columns(defect_trials.c.defect_pk).where(*is_its)
        query = query.where(defect_trials.c.defect_pk.in_(set(db.scalars(its))))
    if defect is not None:
        query = query.where(defect_trials.c.defect_pk == defect)
    found = defaultdict(list)
    for row in db.execute(query):
        found[row.defect_pk].append(_attempt(row))
    return found


def of_case(db: Connection, agent: str, case: str, since: datetime, cuts: Collection[int]) -> list[Attempt]:
    """In every run that tried it since then, and in a few more. They have no ids.

    Alike trials of one quarter of an hour, and so of one day in any zone, come as one, unless one of the keys
    in `cuts` divides them. Those that a defect holds come alone.
    """
    own = trials.c.case_id == case
    lately = select(tallies.c.run_pk).where(
        tallies.c.tag == "",
        tallies.c.run_pk.in_(select(runs.c.pk).where(runs.c.agent == agent, ~runs.c.archived)),
        tallies.c.case_id == case,
        tallies.c.time > since - _TALLIED_EARLIER,
    )
    quarter = type_coerce(trials.c.time, BigInteger) // _QUARTER
    part = sum((sql_case((trials.c.pk > cut, 1), else_=0) for cut in cuts), literal(0))
    keys = quarter.label("quarter"), sql_case((_HELD, -trials.c.pk), else_=part).label("part")
    columns = (trials.c[name] for name in ("pk", "time", "run_pk", "status", "failure_kind"))
    pk, time, *alike = select(*columns, *keys).where(own, trials.c.run_pk.in_(lately)).subquery().c
    latest = func.max(pk).label("pk"), func.max(time).label("time"), func.count().label("n")
    found = select(*latest, *alike[:3]).group_by(*alike).subquery()
    query = select(found, runs.c.name, runs.c.retest).join(runs, runs.c.pk == found.c.run_pk)
    return [
        Attempt(pk, "", run, agent, retest, case, time, Status(status), kind, n)
        for pk, time, n, _, status, kind, run, retest in db.execute(query.order_by(found.c.pk)).all()
    ]


def of_run(db: Connection, run: str, cases: Collection[str]) -> list[Attempt]:
    return sorted(map(_attempt, db.execute(_ATTEMPTS.where(runs.c.name == run, trials.c.case_id.in_(cases)))))


def failures(db: Connection, run: str) -> list[Attempt]:
    query = _ATTEMPTS.where(runs.c.name == run, trials.c.status == Status.FAIL).order_by(trials.c.pk)
    return [*map(_attempt, db.execute(query))]


def _attempt(row: Row[*tuple[Any, ...]]) -> Attempt:
    return Attempt._make((*row[:7], Status(row[7]), row[8], 1))

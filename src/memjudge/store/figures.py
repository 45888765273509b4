"""Counts of trials, from which every figure is computed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, case, exists, func, null, select

from memjudge.domain.selection import Selection
from memjudge.domain.status import Basis, Status
from memjudge.domain.trial import TrialRef
from memjudge.domain.verdict import Picked, Source
from memjudge.store import trials as trial_store
from memjudge.store.selecting import column_for, selected
from memjudge.store.tables import cases, runs, trials, verdicts

_SCORED = (Status.PASS, Status.FAIL)
_STATUSES = {status.value: status for status in Status}
_NOT_ARCHIVED = trials.c.run_pk.not_in(select(runs.c.pk).where(runs.c.archived))
_COUNTED = trials.c.status != Status.EXCLUDED


class Tally(NamedTuple):
    values: tuple[str | None, ...]
    """One for each key asked for."""
    case: str
    status: Status
    trials: int


class Outcome(NamedTuple):
    """Trials that are alike in all that a trend or a comparison looks at."""

    run: str
    week: str
    case: str
    version: int
    status: Status
    failure_kind: str | None
    memory_need: str | None
    part: str | None
    """The value of the key that was asked for."""
    trials: int


class Standing(NamedTuple):
    pk: int
    run: str
    automatic: Status
    basis: Basis
    reviewed: bool


def tallies(db: Connection, selection: Selection, keys: Sequence[str], zone: tzinfo) -> list[Tally]:
    columns = [column_for(db, key, zone, selection).label(f"key_{at}") for at, key in enumerate(keys)]
    counted = _counted(db, selected(selection, zone, *columns, trials.c.case_id, trials.c.status))
    return [Tally(tuple(values), which, _STATUSES[status], n) for *values, which, status, n in counted]


def outcomes(db: Connection, selection: Selection, zone: tzinfo, key: str | None = None) -> list[Outcome]:
    week, kind, need = (
        column_for(db, name, zone, selection) for name in ("week", "failure.kind", "memory_need")
    )
    part = column_for(db, key, zone, selection) if key else null()
    columns = runs.c.name, week, trials.c.case_id, trials.c.case_version, trials.c.status, kind, need, part
    query = selected(selection, zone, *(column.label(f"key_{at}") for at, column in enumerate(columns)))
    return [Outcome._make((*row[:4], _STATUSES[row[4]], *row[5:])) for row in _counted(db, query)]


def repeats(db: Connection, selection: Selection, zone: tzinfo) -> dict[str, list[tuple[int, int, int]]]:
    """By run: each repeat's passes, scored trials and trials."""
    passed, scored = (func.sum(case((trials.c.status.in_(of), 1), else_=0)) for of in (_SCORED[:1], _SCORED))
    query = selected(selection, zone, runs.c.name, passed, scored, func.count())
    found = defaultdict(list)
    for run, passes, judged, tried in db.execute(query.group_by(runs.c.name, trials.c.repeat)):
        found[run].append((passes, judged, tried))
    return found


def _counted(db: Connection, query: Select[*tuple[Any, ...]]) -> Sequence[Row[*tuple[Any, ...]]]:
    # A subquery, because PostgreSQL cannot group by an expression that holds parameters.
    rows = query.subquery()
    return db.execute(select(*rows.c, func.count()).group_by(*rows.c)).all()


def values_of(db: Connection, key: str, zone: tzinfo) -> list[str | None]:
    """The values that some trial has, in a retest too."""
    column = column_for(db, key, zone)
    # Asking each case or run whether it has a trial spares reading them all.
    if runs.c.contains_column(column):
        return list(db.scalars(select(column).where(~runs.c.archived).distinct()))
    if cases.c.contains_column(column):
        tried = exists().where(trials.c.case_id == cases.c.id, _NOT_ARCHIVED)
        return list(db.scalars(select(column).where(tried).distinct()))
    return list(db.scalars(select(column).select_from(trials).where(_NOT_ARCHIVED).distinct()))


def weeks_of(db: Connection, selection: Selection, zone: tzinfo) -> list[str]:
    return [
        week
        for week, _ in _counted(
            db, selected(selection, zone, column_for(db, "week", zone, selection).label("week"))
        )
    ]


def automatic_counts(db: Connection, selection: Selection, zone: tzinfo) -> defaultdict[str, Counter[str]]:
    """By run."""
    query = selected(selection, zone, runs.c.name, trials.c.automatic, func.count()).where(_COUNTED)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for run, automatic, count in db.execute(query.group_by(runs.c.name, trials.c.automatic)):
        counts[run][automatic] = count
    return counts


def standings(db: Connection, selection: Selection, zone: tzinfo) -> list[Standing]:
    columns = trials.c.pk, runs.c.name, trials.c.automatic, trials.c.basis, trials.c.reviewed
    rows = db.execute(selected(selection, zone, *columns).where(_COUNTED).order_by(trials.c.pk))
    return [
        Standing(pk, run, Status(automatic), Basis(basis), seen) for pk, run, automatic, basis, seen in rows
    ]


def reviewed(db: Connection, selection: Selection, zone: tzinfo) -> list[tuple[TrialRef, int, datetime]]:
    """Each with its version of its case, and its time."""
    query = selected(selection, zone, trials.c.pk, trials.c.case_version, trials.c.time)
    found = {
        row.pk: row for row in db.execute(query.where(trials.c.reviewed, _COUNTED).order_by(trials.c.pk))
    }
    return [(ref, found[ref.pk].case_version, found[ref.pk].time) for ref in trial_store.refs_of(db, found)]


def audited_runs(db: Connection, selection: Selection, zone: tzinfo) -> set[str]:
    picked = select(verdicts.c.trial_pk).where(
        verdicts.c.source == Source.HUMAN, verdicts.c.picked == Picked.RANDOM
    )
    return set(db.scalars(selected(selection, zone, runs.c.name).where(trials.c.pk.in_(picked)).distinct()))


def may_be_corrected(db: Connection, selection: Selection, zone: tzinfo) -> dict[str, bool]:
    """For each selected run, whether it has random labels or nothing left to review."""
    left = func.sum(case((~trials.c.reviewed & trials.c.status.in_(_SCORED), 1), else_=0))
    rows = db.execute(selected(selection, zone, runs.c.name, left).group_by(runs.c.name))
    audited = audited_runs(db, selection, zone)
    return {run: run in audited or not unreviewed for run, unreviewed in rows}


def overturned(db: Connection) -> dict[str, tuple[int, int]]:
    """By case: the judge's verdicts that reviewers changed, and those that they reviewed."""
    changed = func.sum(case((trials.c.status != trials.c.automatic, 1), else_=0))
    judged = trials.c.reviewed, trials.c.basis == Basis.JUDGE, trials.c.status.in_(_SCORED), _NOT_ARCHIVED
    query = select(trials.c.case_id, changed, func.count()).where(*judged).group_by(trials.c.case_id)
    return {which: (wrong, total) for which, wrong, total in db.execute(query)}


def excluded_under(db: Connection, case_id: str, version: int) -> int:
    same = trials.c.case_id == case_id, trials.c.case_version == version, ~_COUNTED, _NOT_ARCHIVED
    return db.scalar(select(func.count()).select_from(trials).where(*same)) or 0

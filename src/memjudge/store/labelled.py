"""The patterns of reviewers' labels, and the runs' audits. workflows/label_digest.py keeps them current."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.store import changes
from memjudge.store.bulk import chunks, insert_tuples
from memjudge.store.derived_tables import labelled, run_labels, tallies
from memjudge.store.selecting import Rows
from memjudge.store.tables import microseconds, runs, trials

_ROWS = Rows(labelled)


class Reviewed(NamedTuple):
    pk: int
    run_pk: int
    case_id: str
    case_version: int
    time: datetime
    status: str
    reviewed: bool
    failure_kind: str | None


class Alike(NamedTuple):
    """Labelled trials that calibration cannot tell apart."""

    case: str
    version: int
    week: str
    pattern: str
    audit: str
    trials: int
    weight: float
    squares: float
    """Of their weights, added up."""
    first: int
    """A trial's key."""


def changed_runs(db: Connection, stamp: int | None) -> list[int]:
    """Those with a change after that stamp; without one, those with a review."""
    if stamp is None:
        return sorted(db.scalars(select(trials.c.run_pk).where(trials.c.reviewed).distinct()))
    return sorted(changes.runs_since(db, stamp))


def runs_with_reviews(db: Connection) -> set[int]:
    """Or that had some when they were last digested."""
    have = select(tallies.c.run_pk).where(tallies.c.tag == "", tallies.c.reviewed)
    return set(db.scalars(have.union(select(labelled.c.run_pk), select(run_labels.c.run_pk))))


def changed_in(db: Connection, run_pk: int, stamp: int | None) -> tuple[list[int], list[Reviewed]]:
    """The run's changed trials that have a pattern, and those that may need one."""
    own = [trials.c.run_pk == run_pk]
    # The sum keeps a database from reading the changes of every run instead.
    own += [] if stamp is None else [trials.c.changed + 0 > stamp]
    had = select(labelled.c.pk).join(trials, trials.c.pk == labelled.c.pk).where(labelled.c.run_pk == run_pk)
    query = select(*(trials.c[name] for name in Reviewed._fields))
    query = query.where(*own, trials.c.reviewed, trials.c.status != Status.EXCLUDED)
    return list(db.scalars(had.where(*own[1:]))), [*map(Reviewed._make, db.execute(query))]


def replace(db: Connection, gone: Collection[int], patterns: Sequence[tuple[Reviewed, str]]) -> None:
    for chunk in chunks({*gone, *(one.pk for one, _ in patterns)}):
        db.execute(delete(labelled).where(labelled.c.pk.in_(chunk)))
    rows = [(*one[:4], microseconds(one.time), *one[5:], pattern, "", 0) for one, pattern in patterns]
    insert_tuples(db, labelled, (*Reviewed._fields, "pattern", "audit", "weight"), rows)


def set_audit(db: Connection, run_pk: int, body: str | None, parts: Mapping[int, tuple[str, float]]) -> None:
    """`parts` has each audited trial's part and weight."""
    db.execute(delete(run_labels).where(run_labels.c.run_pk == run_pk))
    if body:
        db.execute(insert(run_labels), {"run_pk": run_pk, "body": body})
    stored = select(labelled.c.pk, labelled.c.audit, labelled.c.weight).where(labelled.c.run_pk == run_pk)
    differing = defaultdict(list)
    for pk, *had in db.execute(stored).all():
        if (wanted := parts.get(pk, ("", 0))) != tuple(had):
            differing[wanted].append(pk)
    change = update(labelled).where(labelled.c.pk.in_(bindparam("pks", expanding=True)))
    for (audit, weight), pks in differing.items():
        for chunk in chunks(pks):
            db.execute(change.values(audit=audit, weight=weight), {"pks": chunk})


def clear(db: Connection) -> None:
    db.execute(delete(labelled))
    db.execute(delete(run_labels))


def audits(db: Connection, names: Collection[str]) -> dict[str, str]:
    query = select(runs.c.name, run_labels.c.body).join(run_labels, run_labels.c.run_pk == runs.c.pk)
    return {
        run: body for chunk in chunks(names) for run, body in db.execute(query.where(runs.c.name.in_(chunk)))
    }


def groups(db: Connection, selection: Selection, zone: tzinfo) -> list[Alike]:
    """In the order of their first trials."""
    c, week = labelled.c, _ROWS.column_for(db, "week", zone, selection).label("week")
    columns = c.case_id, c.case_version, week, c.pattern, c.audit, c.weight, c.pk
    *keys, weight, pk = _ROWS.selected(selection, zone, *columns).subquery().c
    query = select(*keys, func.count(), func.sum(weight), func.sum(weight * weight), func.min(pk))
    return sorted(map(Alike._make, db.execute(query.group_by(*keys)).all()), key=lambda alike: alike.first)


def members(db: Connection, selection: Selection, zone: tzinfo, of: Collection[Alike]) -> list[int]:
    """The keys of the trials in these groups, in whichever week."""
    c, wanted = labelled.c, {(one.case, one.version, one.pattern, one.audit) for one in of}
    query = _ROWS.selected(selection, zone, c.pk, c.case_id, c.case_version, c.pattern, c.audit)
    return sorted(
        pk
        for chunk in chunks({one.pattern for one in of})
        for pk, *key in db.execute(query.where(c.pattern.in_(chunk))).all()
        if tuple(key) in wanted
    )

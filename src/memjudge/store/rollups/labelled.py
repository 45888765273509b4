"""The patterns of reviewers' labels, and the runs' audits. `label_digest` keeps them current."""

import threading
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime, tzinfo
from hashlib import blake2b
from itertools import chain, groupby
from operator import attrgetter
from sys import intern
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    cast,
    delete,
    exists,
    false,
    func,
    insert,
    literal,
    select,
    true,
    type_coerce,
    update,
)
from sqlalchemy import case as sql_case

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.weeks import week_of
from memjudge.store import preferences
from memjudge.store.engine.bulk import chunks, insert_tuples
from memjudge.store.rollups import changes
from memjudge.store.rollups.by_run import RunCache
from memjudge.store.rollups.tallies import coarse
from memjudge.store.selecting import TrialSource, is_of_whole_cases, runs_and_cases, selected
from memjudge.store.tables.core import microseconds, runs, trials
from memjudge.store.tables.rollups import label_tallies, labelled, patterns, run_labels, tallies

_DIGESTED = "labels_digested"
_ROWS, _TALLIED = TrialSource(labelled), TrialSource(label_tallies)
_OF_RUN = select(
    *(labelled.c.pk, labelled.c.case_id, labelled.c.case_version, type_coerce(labelled.c.time, BigInteger)),
    *(labelled.c.pattern, labelled.c.audit, labelled.c.weight),
).where(labelled.c.run_pk == bindparam("run"))
_SET_PART = update(labelled).where(labelled.c.pk.in_(bindparam("pks", expanding=True)))


class ReviewedTrial(NamedTuple):
    pk: int
    run_pk: int
    case_id: str
    case_version: int
    time: datetime
    status: str
    reviewed: bool
    failure_kind: str | None


class LabelGroup(NamedTuple):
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


class UnsavedLabels(NamedTuple):
    """What the tables of labels would hold of a run, kept in memory because the disk is full."""

    patterns: Sequence[tuple[ReviewedTrial, str]]
    evidence: tuple[str, str] | None
    parts: Mapping[int, tuple[str, float]]


_KEPT = RunCache[LabelGroup](80_000, together=64)
_UNSAVED: WeakKeyDictionary[object, tuple[int, Mapping[str, UnsavedLabels]]] = WeakKeyDictionary()
_keeping = threading.Lock()


def digested(db: Connection) -> int | None:
    """The stamp of the last change that these tables have taken in."""
    return int(stamp) if (stamp := preferences.get(db, _DIGESTED)) else None


def set_digested(db: Connection, stamp: int) -> None:
    preferences.put(db, _DIGESTED, str(stamp))


def keep_unsaved(db: Connection, stamp: int, by_run: Mapping[str, UnsavedLabels]) -> None:
    """This process reads these runs in place of the stored ones, until the tables have reached that stamp."""
    with _keeping:
        if not has_unsaved(db, stamp):
            _UNSAVED[db.engine] = stamp, by_run


def has_unsaved(db: Connection, stamp: int) -> bool:
    """As of that change or a later one."""
    return db.engine in _UNSAVED and _UNSAVED[db.engine][0] >= stamp


def _unsaved(db: Connection) -> Mapping[str, UnsavedLabels]:
    if not (kept := _UNSAVED.get(db.engine)):
        return {}
    stamp = digested(db)
    return kept[1] if stamp is None or stamp < kept[0] else {}


def changed_runs(db: Connection, stamp: int | None) -> list[int]:
    """Those with a change after that stamp; without one, those with a review."""
    if stamp is None:
        return sorted(db.scalars(select(trials.c.run_pk).where(trials.c.reviewed).distinct()))
    return sorted(changes.runs_since(db, stamp))


def runs_with_reviews(db: Connection, among: Collection[int]) -> set[int]:
    """Or that had some when they were last digested."""
    have = exists().where(tallies.c.tag == "", tallies.c.run_pk == runs.c.pk, tallies.c.reviewed)
    had = (exists().where(table.c.run_pk == runs.c.pk) for table in (labelled, run_labels))
    # CASE, so that a database asks run by run.
    query = select(runs.c.pk).where(sql_case(*((one, true()) for one in (have, *had)), else_=false()))
    return {pk for chunk in chunks(among) for pk in db.scalars(query.where(runs.c.pk.in_(chunk)))}


def changed_in(db: Connection, run_pk: int, stamp: int | None) -> tuple[list[int], list[ReviewedTrial]]:
    """The run's changed trials that have a pattern, and those that may need one."""
    own = [trials.c.run_pk == run_pk]
    # The sum keeps a database from reading the changes of every run instead.
    own += [] if stamp is None else [trials.c.changed + 0 > stamp]
    had = select(labelled.c.pk).join(trials, trials.c.pk == labelled.c.pk).where(labelled.c.run_pk == run_pk)
    query = select(*(trials.c[name] for name in ReviewedTrial._fields))
    query = query.where(*own, trials.c.reviewed, trials.c.status != Status.EXCLUDED)
    return list(db.scalars(had.where(*own[1:]))), [*map(ReviewedTrial._make, db.execute(query))]


def replace(db: Connection, gone: Collection[int], found: Sequence[tuple[ReviewedTrial, str]]) -> None:
    """`set_audit` must follow."""
    for chunk in chunks({*gone, *(one.pk for one, _ in found)}):
        db.execute(delete(labelled).where(labelled.c.pk.in_(chunk)))
    digests = {body: _digest(body) for body in {body for _, body in found}}
    insert_tuples(db, patterns, ("body", "digest"), [*digests.items()], "ON CONFLICT DO NOTHING")
    rows = [(*one[:4], microseconds(one.time), *one[5:], digests[body], "", 0) for one, body in found]
    insert_tuples(db, labelled, (*ReviewedTrial._fields, "pattern", "audit", "weight"), rows)


def set_audit(
    db: Connection, run_pk: int, evidence: tuple[str, str] | None, parts: Mapping[int, tuple[str, float]]
) -> None:
    """`evidence` is the run's, whole and by case. `parts` has each audited trial's part and weight."""
    for table in (run_labels, label_tallies):
        db.execute(delete(table).where(table.c.run_pk == run_pk))
    if evidence:
        db.execute(insert(run_labels), {"run_pk": run_pk, "body": evidence[0], "by_case": evidence[1]})
    differing, alike = defaultdict(list), defaultdict(list)
    for pk, case, version, time, pattern, *had in db.execute(_OF_RUN, {"run": run_pk}).all():
        audit, weight = wanted = parts.get(pk, ("", 0))
        alike[run_pk, case, version, coarse(time), pattern, audit].append((pk, weight))
        if wanted != tuple(had):
            differing[wanted].append(pk)
    for (audit, weight), pks in differing.items():
        for chunk in chunks(pks):
            db.execute(_SET_PART, {"pks": chunk, "audit": audit, "weight": weight})
    rows = [
        (*key, len(own), sum(w for _, w in own), sum(w * w for _, w in own), min(own)[0])
        for key, own in alike.items()
    ]
    insert_tuples(db, label_tallies, tuple(label_tallies.c.keys()), rows)


def clear(db: Connection) -> None:
    for table in (labelled, label_tallies, patterns, run_labels):
        db.execute(delete(table))
    preferences.put(db, _DIGESTED, "")


def audits(db: Connection, names: Collection[str], *, by_case: bool = False) -> dict[str, str]:
    query = select(runs.c.name, run_labels.c.by_case if by_case else run_labels.c.body)
    query = query.join(run_labels, run_labels.c.run_pk == runs.c.pk)
    unsaved = _unsaved(db)
    stored = chunks(name for name in names if name not in unsaved)
    found = {run: body for chunk in stored for run, body in db.execute(query.where(runs.c.name.in_(chunk)))}
    return found | {run: own[by_case] for run in unsaved.keys() & names if (own := unsaved[run].evidence)}


def groups(db: Connection, selection: Selection, zone: tzinfo) -> list[LabelGroup]:
    """In the order of their first trials. Two may be alike."""
    unsaved, rest = _apart(db, selection, zone)
    return sorted(chain(unsaved, _stored_groups(db, rest, zone)), key=attrgetter("first"))


def _apart(db: Connection, selection: Selection, zone: tzinfo) -> tuple[list[LabelGroup], Selection]:
    """The selected trials of unsaved runs, each a group of its own, and the selection of the other runs."""
    if not (unsaved := _unsaved(db)):
        return [], selection
    query = selected(selection, zone, trials.c.pk).where(trials.c.reviewed)
    chosen = {pk for chunk in chunks(unsaved) for pk in db.scalars(query.where(runs.c.name.in_(chunk)))}
    found = []
    for run in unsaved.values():
        for one, pattern in run.patterns:
            if one.pk in chosen:
                audit, weight = run.parts.get(one.pk, ("", 0.0))
                place = one.case_id, one.case_version, week_of(one.time, zone)
                found.append(LabelGroup(*place, pattern, audit, 1, weight, weight * weight, one.pk))
    left_out = (*selection.where.get("run!", ()), *unsaved)
    return found, Selection({**selection.where, "run!": left_out}, selection.every_run)


def _stored_groups(db: Connection, selection: Selection, zone: tzinfo) -> Iterable[LabelGroup]:
    if not is_of_whole_cases(selection):
        return _groups(db, _ROWS, selection, zone)
    named, chosen = runs_and_cases(db, selection, zone)
    blocks = {block: tuple(named[pk] for pk in own) for block, own in groupby(named, _KEPT.block_of)}
    # Every case is read and kept, so that a filter by suite or difficulty finds its groups there.
    weeks = {"week": selection.where["week"]} if "week" in selection.where else {}

    def read(wanted: Iterable[int]) -> dict[int, list[LabelGroup]]:
        own = {block: Selection({**weeks, "run": blocks[block]}) for block in wanted}
        return {block: _groups(db, _TALLIED, one, zone) for block, one in own.items()}

    terms = str(zone), hash(tuple(named)), weeks.get("week")
    kept = _KEPT.get(db, terms, blocks, read, digested(db) or 0)
    return (group for block in kept for group in block if group.case in chosen)


def _groups(db: Connection, rows: TrialSource, selection: Selection, zone: tzinfo) -> list[LabelGroup]:
    c, week = rows.c, rows.column_for(db, "week", zone, selection).label("week")
    sums = (
        (c.trials, c.weight, c.squares) if rows is _TALLIED else (literal(1), c.weight, c.weight * c.weight)
    )
    named = (column.label(f"sum_{at}") for at, column in enumerate(sums))
    inner = rows.selected(selection, zone, c.pattern, week, c.case_id, c.case_version, c.audit, *named, c.pk)
    *keys, n, weight, squares, pk = inner.subquery().c
    query = select(*keys, cast(func.sum(n), BigInteger), func.sum(weight), func.sum(squares), func.min(pk))
    found = db.execute(query.group_by(*keys)).all()
    bodies = {
        digest: body
        for chunk in chunks({row[0] for row in found})
        for digest, body in db.execute(select(patterns).where(patterns.c.digest.in_(chunk)))
    }
    return [
        LabelGroup(intern(case), version, intern(week), intern(bodies[digest]), intern(audit), *rest)
        for digest, week, case, version, audit, *rest in found
    ]


def members(db: Connection, selection: Selection, zone: tzinfo, of: Collection[LabelGroup]) -> list[int]:
    """The keys of the trials in these groups, in whichever week."""
    c, wanted = labelled.c, set(map(_key, of))
    unsaved, rest = _apart(db, selection, zone)
    query = _ROWS.selected(rest, zone, c.pk, c.case_id, c.case_version, c.pattern, c.audit)
    stored = (
        pk
        for chunk in chunks({key[2] for key in wanted})
        for pk, *key in db.execute(query.where(c.pattern.in_(chunk))).all()
        if tuple(key) in wanted
    )
    return sorted([*stored, *(one.first for one in unsaved if _key(one) in wanted)])


def _key(group: LabelGroup) -> tuple[str, int, int, str]:
    return group.case, group.version, _digest(group.pattern), group.audit


def _digest(pattern: str) -> int:
    return int.from_bytes(blake2b(pattern.encode(), digest_size=8).digest(), signed=True)

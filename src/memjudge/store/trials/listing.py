"""Trials as a list shows them, without their transcripts."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import tzinfo
from itertools import accumulate
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, select

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.trial import Run, TrialRef
from memjudge.store import blinding
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.portable import by_code_point, storable
from memjudge.store.rollups import figures
from memjudge.store.selecting import selected
from memjudge.store.tables.core import runs, trials

_REF = (
    trials.c.pk,
    runs.c.name,
    trials.c.id,
    trials.c.case_id,
    trials.c.repeat,
    trials.c.status,
    trials.c.automatic,
    trials.c.reviewed,
)


_ONE_REF = (
    select(*_REF)
    .select_from(trials.join(runs))
    .where(trials.c.pk == bindparam("pk"), runs.c.staging.is_(None))
)


def refs(db: Connection, selection: Selection, zone: tzinfo, limit: int | None = None) -> list[TrialRef]:
    """The newest run first, then by case and repeat."""
    query = selected(selection, zone, *_REF)
    if limit is not None:
        query = query.where(trials.c.run_pk.in_(newest_holding(db, selection, zone, limit)))
    return _refs(db, query.order_by(runs.c.time.desc(), runs.c.pk.desc(), *_by_case(db)).limit(limit))


def statuses(db: Connection, selection: Selection, zone: tzinfo) -> dict[int, str]:
    """By each selected trial's key, in no order."""
    found: dict[int, str] = dict(db.execute(selected(selection, zone, trials.c.pk, trials.c.status)).all())
    blinding.refuse(db, found)
    return found


def _by_case(db: Connection) -> tuple[ColumnElement[Any], ...]:
    return by_code_point(db, trials.c.case_id), trials.c.repeat, trials.c.pk


def newest_holding(db: Connection, selection: Selection, zone: tzinfo, limit: int) -> list[int]:
    """The keys of as few of the newest runs as hold that many of the selected trials."""
    counts = {row[0]: row[1] for row in figures.counted(db, selection, zone, (), ["run_pk"])}
    newest = db.scalars(select(runs.c.pk).order_by(runs.c.time.desc(), runs.c.pk.desc()))
    held = [pk for pk in newest if pk in counts]
    return held[: bisect_left([*accumulate(map(counts.__getitem__, held))], limit) + 1]


def refs_in(db: Connection, holders: Sequence[Run]) -> list[TrialRef]:
    """By case and repeat, in hidden runs too."""
    query = select(*_REF).select_from(trials.join(runs)).where(runs.c.pk.in_([run.pk for run in holders]))
    return _refs(db, query.order_by(*_by_case(db)))


def refs_with_id(db: Connection, selection: Selection, zone: tzinfo, trial_id: str) -> list[TrialRef]:
    query = selected(selection, zone, *_REF).where(
        trials.c.run_pk.in_(select(runs.c.pk)), trials.c.id == storable(trial_id)
    )
    return _refs(db, query.order_by(runs.c.time.desc(), runs.c.pk.desc()))


def ref(db: Connection, pk: int) -> TrialRef | None:
    """Of an archived run too, so that a verdict on its way to one is not lost."""
    return next(iter(_refs(db, _ONE_REF, pk=pk)), None)


def refs_of(db: Connection, pks: Iterable[int]) -> list[TrialRef]:
    query = select(*_REF).select_from(trials.join(runs)).where(~runs.c.archived)
    return [ref for chunk in chunks(pks) for ref in sorted(_refs(db, query.where(trials.c.pk.in_(chunk))))]


def _refs(db: Connection, query: Select[*tuple[Any, ...]], **values: object) -> list[TrialRef]:
    status_of = {status.value: status for status in Status}
    found = [
        TrialRef(pk, run, trial_id, case, repeat, status_of[status], status_of[automatic], reviewed)
        for pk, run, trial_id, case, repeat, status, automatic, reviewed in db.execute(query, values).all()
    ]
    blinding.refuse(db, (ref.pk for ref in found))
    return found

"""Which trials have changed, so that what is worked out from many need not be worked out from all.

A counter rises with each change to a trial's verdicts, status, frames or run, and the trial is stamped.
Writers take turns, so the stamps are committed in order.
"""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, Row, bindparam, select, update

from memjudge.store import preferences
from memjudge.store.engine.bulk import chunks
from memjudge.store.tables.core import trials

_COUNTER = "changes"
_TRIALS_SINCE = select(trials.c.pk, trials.c.reviewed).where(trials.c.changed > bindparam("stamp"))


def latest(db: Connection) -> int:
    return int(preferences.get(db, _COUNTER) or 0)


def new_stamp(db: Connection) -> int:
    preferences.put(db, _COUNTER, str(stamp := latest(db) + 1))
    return stamp


def stamp_trials(db: Connection, pks: Iterable[int]) -> None:
    for chunk in chunks(pks):
        stamp_where(db, trials.c.pk.in_(chunk))


def stamp_where(db: Connection, condition: ColumnElement[bool]) -> None:
    db.execute(update(trials).where(condition).values(changed=new_stamp(db)))


def trials_since(db: Connection, stamp: int) -> Iterable[Row[int, bool]]:
    """Each one's key, and whether it is reviewed."""
    return db.execute(_TRIALS_SINCE, {"stamp": stamp})


def runs_since(db: Connection, stamp: int) -> set[int]:
    # Without DISTINCT, for which a database might read every trial in the order of their runs.
    return set(db.scalars(select(trials.c.run_pk).where(trials.c.changed > stamp)))

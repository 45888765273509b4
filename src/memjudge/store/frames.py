"""The queries of frames: which trials each random draw could have picked."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import Connection, delete, select

from memjudge.store.engine.bulk import chunks, insert_tuples
from memjudge.store.rollups import changes
from memjudge.store.tables.core import frames, trials


def of_trials(db: Connection, pks: Collection[int]) -> defaultdict[int, dict[str, str]]:
    """Each trial's stratum, by draw."""
    found: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for chunk in chunks(pks):
        for pk, draw, stratum in sorted(db.execute(select(frames).where(frames.c.trial_pk.in_(chunk)))):
            found[pk][draw] = stratum
    return found


def add(db: Connection, members: Iterable[tuple[int, str, str]]) -> None:
    """Each a trial's key, a draw and a stratum. A trial keeps the stratum that it has in a draw."""
    given = {(pk, draw): stratum for pk, draw, stratum in members}
    known = of_trials(db, {pk for pk, _ in given})
    fresh = [(pk, draw, stratum) for (pk, draw), stratum in given.items() if draw not in known[pk]]
    add_new(db, fresh)
    changes.stamp_trials(db, {pk for pk, _, _ in fresh})


def add_new(db: Connection, members: Sequence[tuple[int, str, str]]) -> None:
    insert_tuples(db, frames, ("trial_pk", "draw", "stratum"), members)


def remove(db: Connection, draw: str, run_pk: int) -> None:
    its_trials = trials.c.run_pk == run_pk
    db.execute(
        delete(frames).where(
            frames.c.draw == draw, frames.c.trial_pk.in_(select(trials.c.pk).where(its_trials))
        )
    )
    changes.stamp_where(db, its_trials)

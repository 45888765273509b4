"""The frames of recorded draws."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, select

from memjudge.store.bulk import chunks, insert_many
from memjudge.store.tables import frames


def of_trials(db: Connection, pks: Collection[int]) -> defaultdict[int, dict[str, str]]:
    """Each trial's stratum, by draw."""
    found: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for chunk in chunks(pks):
        for row in db.execute(select(frames).where(frames.c.trial_pk.in_(chunk)).order_by(frames.c.draw)):
            found[row.trial_pk][row.draw] = row.stratum
    return found


def add(db: Connection, members: Iterable[tuple[int, str, str]]) -> None:
    """Each a trial's key, a draw and a stratum. A trial keeps the stratum that it has in a draw."""
    given = {(pk, draw): stratum for pk, draw, stratum in members}
    known = of_trials(db, {pk for pk, _ in given})
    rows = [{"trial_pk": pk, "draw": d, "stratum": s} for (pk, d), s in given.items() if d not in known[pk]]
    insert_many(db, frames, rows)

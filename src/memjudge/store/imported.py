"""What an import stored: the trials within its keys, and the verdicts that it added to others."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import Connection, func, select, update

from memjudge.domain.status import Status
from memjudge.store.engine.bulk import chunks, insert_tuples
from memjudge.store.rollups import changes, tallies
from memjudge.store.tables.core import trials, verdicts
from memjudge.store.tables.records import imported_verdicts
from memjudge.store.verdicts import HUMAN

Ranges = Iterable[tuple[int, int]]
"""Of trials' keys, each from its first to its last."""


def note_verdicts(db: Connection, staging: str, added: Iterable[tuple[int, str | None]]) -> None:
    rows = [(staging, pk, verdict_id) for pk, verdict_id in added]
    insert_tuples(db, imported_verdicts, ("staging", "trial_pk", "verdict_id"), rows)


def verdicts_of(db: Connection, staging: str) -> dict[int, set[str]]:
    """Their ids, by trial."""
    c, found = imported_verdicts.c, defaultdict(set)
    for pk, verdict_id in db.execute(select(c.trial_pk, c.verdict_id).where(c.staging == staging)):
        found[pk].add(verdict_id)
    return found


def trials_by_run(db: Connection, ranges: Ranges) -> dict[int, list[int]]:
    found = defaultdict(list)
    for first, last in ranges:
        for pk, run in db.execute(
            select(trials.c.pk, trials.c.run_pk).where(trials.c.pk.between(first, last))
        ):
            found[run].append(pk)
    return found


def statuses(db: Connection, ranges: Ranges) -> Counter[Status]:
    counts = Counter[Status]()
    for first, last in ranges:
        query = select(trials.c.status, func.count()).where(trials.c.pk.between(first, last))
        counts.update({Status(status): n for status, n in db.execute(query.group_by(trials.c.status))})
    return counts


def reviewers_since(db: Connection, ranges: Ranges, time: datetime) -> Counter[str | None]:
    """How many verdicts each has given these trials after that time."""
    counts = Counter[str | None]()
    for first, last in ranges:
        own = HUMAN, verdicts.c.trial_pk.between(first, last), verdicts.c.time > time
        query = select(verdicts.c.author, func.count()).where(*own).group_by(verdicts.c.author)
        counts.update(dict(db.execute(query).all()))
    return counts


def move_trials(db: Connection, pks: Sequence[int], old_run: int, new_run: int) -> None:
    changes.stamp_where(db, trials.c.run_pk == old_run)
    for chunk in chunks(pks):
        gone = list(tallies.of_trials(db, chunk).values())
        tallies.move(db, gone, [(alike._replace(run_pk=new_run), tags) for alike, tags in gone])
        db.execute(update(trials).where(trials.c.pk.in_(chunk)).values(run_pk=new_run))
    for run in (old_run, new_run):
        tallies.renew_spans(db, run)

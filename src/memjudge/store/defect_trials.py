"""The trials that defects hold, and the other trials of their cases."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, select

from memjudge.domain.defects import Attempt
from memjudge.domain.status import Status
from memjudge.store.bulk import chunks, insert_many
from memjudge.store.tables import defect_trials, runs, trials

_COLUMNS = (
    *(trials.c.pk, trials.c.id, runs.c.name, runs.c.agent, runs.c.retest),
    *(trials.c.case_id, trials.c.time, trials.c.status, trials.c.failure_kind),
)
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


def linked(db: Connection) -> dict[int, list[Attempt]]:
    """By defect. One whose runs are all archived has none."""
    query = _ATTEMPTS.add_columns(defect_trials.c.defect_pk).join(defect_trials)
    found = defaultdict(list)
    for row in db.execute(query):
        found[row.defect_pk].append(_attempt(row))
    return found


def of_case(db: Connection, agent: str, case: str) -> list[Attempt]:
    return [*map(_attempt, db.execute(_ATTEMPTS.where(trials.c.case_id == case, runs.c.agent == agent)))]


def failures(db: Connection, run: str) -> list[Attempt]:
    query = _ATTEMPTS.where(runs.c.name == run, trials.c.status == Status.FAIL).order_by(trials.c.pk)
    return [*map(_attempt, db.execute(query))]


def _attempt(row: Row[*tuple[Any, ...]]) -> Attempt:
    return Attempt._make((*row[:7], Status(row[7]), row[8]))

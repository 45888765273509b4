"""Counts of trials, from which every figure is computed."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.store.selecting import column_for, selected
from memjudge.store.tables import cases, runs, trials


class Tally(NamedTuple):
    values: tuple[str | None, ...]
    """One for each key asked for."""
    case: str
    status: Status
    trials: int


def tallies(db: Connection, selection: Selection, keys: Sequence[str], zone: tzinfo) -> list[Tally]:
    columns = [column_for(db, key, zone).label(f"key_{at}") for at, key in enumerate(keys)]
    # A subquery, because PostgreSQL cannot group by an expression that holds parameters.
    rows = selected(selection, zone, *columns, trials.c.case_id, trials.c.status).subquery()
    counted = db.execute(select(*rows.c, func.count()).group_by(*rows.c))
    return [Tally(tuple(values), case, Status(status), count) for *values, case, status, count in counted]


def values_of(db: Connection, key: str, zone: tzinfo) -> list[str | None]:
    """The values that some trial has, in a retest too."""
    column = column_for(db, key, zone)
    # Asking each case or run whether it has a trial spares reading them all.
    for table, tried in ((cases, trials.c.case_id == cases.c.id), (runs, trials.c.run_pk == runs.c.pk)):
        if table.c.contains_column(column):
            return list(db.scalars(select(column).where(exists().where(tried)).distinct()))
    return list(db.scalars(select(column).select_from(trials).distinct()))

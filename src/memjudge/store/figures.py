"""Counts of trials, from which every figure is computed."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.store.selecting import column_for, selected
from memjudge.store.tables import trials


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


def values_of(db: Connection, selection: Selection, key: str, zone: tzinfo) -> list[str | None]:
    return list(db.scalars(selected(selection, zone, column_for(db, key, zone)).distinct()))

"""Verdicts: appended and read, never changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, Row, exists, func, select

from memjudge.domain.status import UNNAMED_JUDGE
from memjudge.domain.verdict import Opinion, Source, Verdict, standing
from memjudge.store.bulk import insert_many
from memjudge.store.tables import microseconds, trials, verdicts

_COLUMNS = {name for name in Verdict.model_fields if name in verdicts.c}
_NOT_IN_DETAIL = _COLUMNS | {"by"}


def append(db: Connection, given: Iterable[tuple[int, Verdict]]) -> None:
    """Adds each completed verdict to the trial with that key."""
    rows = [
        {
            "trial_pk": pk,
            "id": verdict.id,
            "source": verdict.source.value,
            "author": verdict.by,
            "verdict": verdict.verdict and verdict.verdict.value,
            "reason": verdict.reason,
            "time": microseconds(verdict.time),
            "case_version": verdict.case_version,
            "blind": verdict.blind,
            "picked": verdict.picked.value,
            "draw": verdict.draw,
            "adjudication": verdict.adjudication,
            "retracts": verdict.retracts,
            "scope": verdict.scope,
            "failure_kind": verdict.failure_kind,
            "detail": verdict.model_dump_json(exclude=_NOT_IN_DETAIL, exclude_unset=True),
        }
        for pk, verdict in given
    ]
    insert_many(db, verdicts, rows)


def histories(db: Connection, pks: Collection[int]) -> defaultdict[int, list[Verdict]]:
    """Each trial's verdicts, in the order in which they arrived."""
    found = defaultdict(list)
    for row in db.execute(select(verdicts).where(verdicts.c.trial_pk.in_(pks)).order_by(verdicts.c.pk)):
        found[row.trial_pk].append(_verdict(row))
    return found


def case_disputes(db: Connection) -> dict[tuple[str, int | None], int]:
    """The versions of cases with an open dispute, each with a trial that holds one."""
    query = select(trials.c.pk, trials.c.case_id).join(verdicts).where(verdicts.c.scope == "case")
    case_of: dict[int, str] = {row.pk: row.case_id for row in db.execute(query)}
    return {
        (case_of[pk], verdict.case_version): pk
        for pk, history in (histories(db, case_of).items() if case_of else ())
        for verdict in standing(history)
        if verdict.scope == "case" and verdict.verdict is Opinion.DISPUTE
    }


def judged_by(db: Connection, reviewer: str) -> set[int]:
    """The keys of the trials on which the reviewer has a verdict that nobody retracted."""
    later = verdicts.alias()
    retracted = exists().where(later.c.trial_pk == verdicts.c.trial_pk, later.c.retracts == verdicts.c.id)
    own = verdicts.c.author == reviewer, verdicts.c.source == Source.HUMAN, verdicts.c.verdict.is_not(None)
    return set(db.scalars(select(verdicts.c.trial_pk).where(*own, ~retracted)))


def judges_of(db: Connection, run_pk: int) -> dict[str, int]:
    """Each judge with the number of the run's trials that it has passed or failed."""
    decided = verdicts.c.source == Source.JUDGE, verdicts.c.verdict.in_((Opinion.PASS, Opinion.FAIL))
    query = select(verdicts.c.author, func.count(verdicts.c.trial_pk.distinct())).join(trials)
    rows = db.execute(query.where(trials.c.run_pk == run_pk, *decided).group_by(verdicts.c.author))
    return {author or UNNAMED_JUDGE: count for author, count in rows}


def _verdict(row: Row[Any]) -> Verdict:
    fields = {name: value for name, value in row._mapping.items() if name in _COLUMNS and value is not None}
    return Verdict.model_validate({**from_json(row.detail), **fields, "by": row.author})

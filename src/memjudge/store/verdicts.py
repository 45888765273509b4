"""Verdicts: appended and read, never changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, Row, exists, func, select

from memjudge.domain.status import UNNAMED_JUDGE, Basis
from memjudge.domain.verdict import Opinion, Source, Verdict, standing
from memjudge.store.bulk import chunks, insert_many
from memjudge.store.tables import microseconds, runs, trials, verdicts

_COLUMNS = {name for name in Verdict.model_fields if name in verdicts.c}
_NOT_IN_DETAIL = _COLUMNS | {"by"}
_HUMAN = verdicts.c.source == Source.HUMAN
_BY_JUDGE = verdicts.c.source == Source.JUDGE
_DECIDES = verdicts.c.verdict.in_((Opinion.PASS, Opinion.FAIL))
_JUDGE_NAME = func.coalesce(verdicts.c.author, UNNAMED_JUDGE)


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


def histories(
    db: Connection, pks: Collection[int], *, often: bool = False
) -> defaultdict[int, list[Verdict]]:
    """Each trial's verdicts, in the order in which they arrived. `often` is for those that pages reread."""
    found = defaultdict(list)
    parse = _remembered if often else _verdict
    for row in db.execute(select(verdicts).where(verdicts.c.trial_pk.in_(pks)).order_by(verdicts.c.pk)):
        found[row.trial_pk].append(parse(row))
    return found


def case_disputes(db: Connection) -> dict[tuple[str, int | None], int]:
    """The versions of cases with an open dispute, each with a trial that holds one."""
    query = select(trials.c.pk, trials.c.case_id).select_from(trials.join(verdicts).join(runs))
    query = query.where(verdicts.c.scope == "case", ~runs.c.archived)
    case_of: dict[int, str] = {row.pk: row.case_id for row in db.execute(query)}
    return {
        (case_of[pk], verdict.case_version): pk
        for pk, history in (histories(db, case_of).items() if case_of else ())
        for verdict in standing(history)
        if verdict.disputes_case
    }


def judged_by(db: Connection, reviewer: str) -> set[int]:
    """The keys of the trials on which the reviewer has a verdict that nobody retracted."""
    later = verdicts.alias()
    retracted = exists().where(later.c.trial_pk == verdicts.c.trial_pk, later.c.retracts == verdicts.c.id)
    own = verdicts.c.author == reviewer, _HUMAN, verdicts.c.verdict.is_not(None)
    return set(db.scalars(select(verdicts.c.trial_pk).where(*own, ~retracted)))


def reviews(db: Connection, pks: Iterable[int]) -> defaultdict[int, list[Verdict]]:
    """Each trial's human verdicts, and whatever retracts a verdict."""
    found = defaultdict(list)
    query = select(verdicts).where(_HUMAN | verdicts.c.retracts.is_not(None)).order_by(verdicts.c.pk)
    for chunk in chunks(pks):
        for row in db.execute(query.where(verdicts.c.trial_pk.in_(chunk))):
            found[row.trial_pk].append(_verdict(row))
    return found


def last_review(db: Connection) -> int:
    """Changes whenever a reviewer does anything."""
    return db.scalar(select(func.max(verdicts.c.pk)).where(_HUMAN)) or 0


def latest_first(db: Connection, reviewer: str) -> list[int]:
    """The keys of the trials that the reviewer has touched."""
    query = select(verdicts.c.trial_pk).where(_HUMAN, verdicts.c.author == reviewer)
    return list(dict.fromkeys(db.scalars(query.order_by(verdicts.c.pk.desc()))))


def maybe_contested(db: Connection) -> list[int]:
    """The trials that have had both a human pass and a human fail, standing or not."""
    query = select(verdicts.c.trial_pk).where(_HUMAN, _DECIDES).group_by(verdicts.c.trial_pk)
    return list(
        db.scalars(query.having(func.count(verdicts.c.verdict.distinct()) > 1).order_by(verdicts.c.trial_pk))
    )


def ever_disputed(db: Connection) -> set[int]:
    return set(db.scalars(select(verdicts.c.trial_pk).where(_HUMAN, verdicts.c.verdict == Opinion.DISPUTE)))


def judges(db: Connection, run_pk: int | None = None) -> list[str]:
    """Those that have passed or failed a trial of the run, or of any."""
    query = select(_JUDGE_NAME).where(_BY_JUDGE, _DECIDES).distinct()
    if run_pk is not None:
        query = query.where(verdicts.c.trial_pk.in_(select(trials.c.pk).where(trials.c.run_pk == run_pk)))
    return sorted(db.scalars(query))


def gaps_of(db: Connection, run_pk: int, judge: str) -> int:
    """The trials that the run's judge decides, and on which this other one has no opinion."""
    own = (
        verdicts.c.trial_pk == trials.c.pk,
        _BY_JUDGE,
        _JUDGE_NAME.in_([judge]),
        verdicts.c.verdict != Opinion.ERROR,
    )
    gaps = trials.c.run_pk == run_pk, trials.c.basis == Basis.JUDGE, ~exists().where(*own)
    return db.scalar(select(func.count()).select_from(trials).where(*gaps)) or 0


def _verdict(row: Row[Any]) -> Verdict:
    fields = {name: value for name, value in row._mapping.items() if name in _COLUMNS and value is not None}
    return Verdict.model_validate({**from_json(row.detail), **fields, "by": row.author})


# By the whole row, so it can never be stale.
_remembered = lru_cache(maxsize=12_000)(_verdict)

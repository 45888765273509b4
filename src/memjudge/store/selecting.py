"""A selection of trials as SQL."""

from collections.abc import Sequence
from datetime import timedelta, tzinfo
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Select,
    case,
    exists,
    false,
    func,
    literal,
    null,
    or_,
    select,
    type_coerce,
)

from memjudge.domain.selection import NOT_SET, Selection
from memjudge.domain.weeks import bounds_of, week_of
from memjudge.store.tables import EPOCH, MICROSECOND, case_tags, cases, runs, trial_tags, trials

_DAY = timedelta(days=1)
_COLUMNS: dict[str, ColumnElement[Any]] = {
    "run": runs.c.name,
    "agent": runs.c.agent,
    "suite": cases.c.suite,
    "case": trials.c.case_id,
    "difficulty": cases.c.difficulty,
    "sub_dimension": cases.c.sub_dimension,
    "scoring": cases.c.scoring,
    "case!": trials.c.case_id,
    "run!": runs.c.name,
    "status": trials.c.status,
    "failure.kind": trials.c.failure_kind,
    "reviewed": case((trials.c.reviewed, "yes"), else_="no"),
}
# A tag of the same name comes first.
_UNLESS_TAGGED = {"memory_need": cases.c.memory_need, "failure_kind": trials.c.failure_kind}


def selected(selection: Selection, zone: tzinfo, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    query = select(*columns).select_from(trials.join(runs).join(cases)).where(~runs.c.archived)
    if "run" not in selection.where and not selection.with_retests:
        query = query.where(runs.c.retest == false())
    return query.where(*(_condition(key, values, zone) for key, values in selection.where.items()))


def column_for(db: Connection, key: str, zone: tzinfo, among: Selection | None = None) -> ColumnElement[Any]:
    """`among` names the only trials that the column will be read for."""
    if key in _UNLESS_TAGGED and key not in tag_names(db):  # Spares two look-ups a trial.
        return _UNLESS_TAGGED[key]
    if key != "week":
        return _column(key)
    # Weeks are not stored, as they depend on the time zone; the database only compares instants.
    weeks = _weeks_near_trials(db, zone, among or Selection())
    return _week_among(weeks, zone) if weeks else null()


def _week_among(weeks: Sequence[str], zone: tzinfo) -> ColumnElement[str]:
    """A binary search, so that a year of weeks costs each trial six comparisons."""
    if len(weeks) == 1:
        return literal(weeks[0])
    half = len(weeks) // 2
    earlier = trials.c.time < bounds_of(weeks[half], zone)[0]
    return case((earlier, _week_among(weeks[:half], zone)), else_=_week_among(weeks[half:], zone))


def tag_names(db: Connection) -> set[str]:
    return set(db.scalars(select(trial_tags.c.name).union(select(case_tags.c.name))))


def _column(key: str) -> ColumnElement[Any]:
    if key in _COLUMNS:
        return _COLUMNS[key]
    own = select(trial_tags.c.value).where(trial_tags.c.trial_pk == trials.c.pk, trial_tags.c.name == key)
    inherited = select(case_tags.c.value).where(
        case_tags.c.case_id == trials.c.case_id, case_tags.c.name == key
    )
    derived: ColumnElement[Any] = _UNLESS_TAGGED.get(key, null())
    if key == "failure_kind":  # A team's own kinds are not mixed with ours.
        tags = trial_tags.alias(), case_tags.alias()
        derived = case((or_(*(exists().where(tag.c.name == key) for tag in tags)), null()), else_=derived)
    return func.coalesce(own.scalar_subquery(), inherited.scalar_subquery(), derived)


def _condition(key: str, values: Sequence[str], zone: tzinfo) -> ColumnElement[bool]:
    if key == "week":
        spans = (bounds_of(week, zone) for week in values)
        return or_(*((trials.c.time >= start) & (trials.c.time < end) for start, end in spans))
    column = _column(key)
    if key in ("case!", "run!"):
        return column.not_in(values)
    return or_(column.in_(values), column.is_(None)) if NOT_SET in values else column.in_(values)


def _weeks_near_trials(db: Connection, zone: tzinfo, among: Selection) -> list[str]:
    if "week" in among.where:
        return sorted(among.where["week"])
    day = type_coerce(trials.c.time, BigInteger) // (_DAY // MICROSECOND)
    query = (
        selected(Selection({"run": among.where["run"]}), zone, day) if "run" in among.where else select(day)
    )
    days = db.scalars(query.distinct())
    return sorted({week_of(EPOCH + (at + edge) * _DAY, zone) for at in days for edge in (-1, 0, 1)})

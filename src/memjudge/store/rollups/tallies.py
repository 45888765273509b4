"""Keeps the tallies equal to the trials, in the transaction that changes those."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, delete, func, select, type_coerce, update

from memjudge.domain.selection import KEYS, TAKEN_OVER_BY_TAGS
from memjudge.store.engine.bulk import chunks, insert_many, insert_tuples
from memjudge.store.tables.core import trial_tags, trials
from memjudge.store.tables.rollups import spans, tags, tallies

QUARTER = 15 * 60 * 10**6
_HOUR, _WEEK = 4 * QUARTER, 7 * 24 * 4 * QUARTER
# Somewhere on Earth a week begins at each moment from Sunday 10:00 to Monday 12:00, in UTC.
_FIRST_SUNDAY_AT_TEN, _TURN_OF_WEEK = (3 * 24 + 10) * _HOUR, 26 * _HOUR
_MOST_VALUES, _LONGEST_VALUE = 24, 100
"""Beyond these a tag is not tallied, as it would have nearly a row a trial."""


class TalliedColumns(NamedTuple):
    """The columns of a trial that are tallied."""

    run_pk: int
    case_id: str
    case_version: int
    time: int
    status: str
    automatic: str
    basis: str
    reviewed: bool
    failure_kind: str | None


Tagged = tuple[TalliedColumns, Mapping[str, str]]

_KEY = ("tag", *TalliedColumns._fields, "value")
_ADDING = f"ON CONFLICT ({', '.join(_KEY)}) DO UPDATE SET trials = tallies.trials + excluded.trials"
_OF_TRIALS = select(
    trials.c.pk,
    *(
        type_coerce(trials.c.time, BigInteger) if name == "time" else trials.c[name]
        for name in TalliedColumns._fields
    ),
).where(trials.c.pk.in_(bindparam("pks", expanding=True)))
_TAGS = select(tags.c.name, tags.c.tallied)
_EMPTIED = delete(tallies).where(
    tallies.c.tag == bindparam("name"),
    tallies.c.run_pk == bindparam("run"),
    tallies.c.case_id == bindparam("case"),
    tallies.c.trials == 0,
)


def tag_states(db: Connection) -> dict[str, bool]:
    """The tags that trials have, and whether each is tallied."""
    return dict(db.execute(_TAGS).all())


def of_trials(db: Connection, pks: Collection[int]) -> dict[int, Tagged]:
    """As they are counted now."""
    own: defaultdict[int, dict[str, str]] = defaultdict(dict)
    if names := [name for name, tallied in tag_states(db).items() if tallied]:
        query = select(trial_tags).where(trial_tags.c.trial_pk.in_(pks), trial_tags.c.name.in_(names))
        for pk, name, value in db.execute(query):
            own[pk][name] = value
    return {
        row[0]: (TalliedColumns._make(row[1:]), own[row[0]])
        for row in db.execute(_OF_TRIALS, {"pks": list(pks)})
    }


def add(db: Connection, added: Sequence[Tagged]) -> None:
    _add_spans(db, {(alike.run_pk, coarse(alike.time)) for alike, _ in added})
    tallied = _tallied_after(db, added) if any(own for _, own in added) else set()
    move(db, (), [(alike, {name: own[name] for name in tallied & own.keys()}) for alike, own in added])


def move(db: Connection, gone: Iterable[Tagged], come: Iterable[Tagged]) -> None:
    """With their tallied tags alone."""
    changes = _counted(come)
    changes.subtract(_counted(gone))
    insert_tuples(db, tallies, (*_KEY, "trials"), [(*key, n) for key, n in changes.items() if n], _ADDING)
    if fewer := {key[:3] for key, n in changes.items() if n < 0}:
        db.execute(_EMPTIED, [{"name": tag, "run": run, "case": case} for tag, run, case in fewer])


def move_run(db: Connection, old: int, new: int) -> None:
    own = tallies.c.tag.in_(["", *tag_states(db)]), tallies.c.run_pk == old
    named = (tallies.c[name] for name in (*_KEY, "trials"))
    columns = (type_coerce(column, BigInteger) if column.name == "time" else column for column in named)
    rows = [(tag, new, *rest) for tag, _, *rest in db.execute(select(*columns).where(*own))]
    insert_tuples(db, tallies, (*_KEY, "trials"), rows, _ADDING)
    db.execute(delete(tallies).where(*own))
    _add_spans(db, {(new, row[1 + TalliedColumns._fields.index("time")]) for row in rows})
    db.execute(delete(spans).where(spans.c.run_pk == old))


def renew_spans(db: Connection, run_pk: int) -> None:
    db.execute(delete(spans).where(spans.c.run_pk == run_pk))
    times = select(type_coerce(tallies.c.time, BigInteger)).where(
        tallies.c.tag == "", tallies.c.run_pk == run_pk
    )
    _add_spans(db, {(run_pk, time) for time in db.scalars(times)})


def rebuild(db: Connection) -> None:
    for table in (tallies, spans, tags):
        db.execute(delete(table))
    for chunk in chunks(range(1, (db.scalar(select(func.max(trials.c.pk))) or 0) + 1), 5000):
        own: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for pk, name, value in db.execute(select(trial_tags).where(trial_tags.c.trial_pk.in_(chunk))):
            own[pk][name] = value
        add(
            db,
            [(TalliedColumns._make(row[1:]), own[row[0]]) for row in db.execute(_OF_TRIALS, {"pks": chunk})],
        )


def forget_unused_tags(db: Connection) -> None:
    for name in tag_states(db):
        if not db.scalar(select(select(trial_tags).where(trial_tags.c.name == name).exists())):
            db.execute(delete(tags).where(tags.c.name == name))


def _add_spans(db: Connection, found: set[tuple[int, int]]) -> None:
    insert_tuples(db, spans, ("run_pk", "time"), [*found], "ON CONFLICT DO NOTHING")


def _counted(tagged: Iterable[Tagged]) -> Counter[tuple[Any, ...]]:
    counts: Counter[tuple[Any, ...]] = Counter()
    for alike, own in tagged:
        key = (*alike[:3], coarse(alike.time), *alike[4:8], alike.failure_kind or "")
        counts["", *key, ""] += 1
        for name, value in own.items():
            counts[name, *key, value] += 1
    return counts


def coarse(time: int) -> int:
    """The start of the longest span around it in which no time zone begins a week."""
    into_week = (time - _FIRST_SUNDAY_AT_TEN) % _WEEK
    return time - (into_week % QUARTER if into_week < _TURN_OF_WEEK else into_week - _TURN_OF_WEEK)


def _tallied_after(db: Connection, added: Sequence[Tagged]) -> set[str]:
    """Lists new tags, and gives up tallying those that turn out to have many or long values."""
    known, values = tag_states(db), defaultdict(set)
    for _, own in added:
        for name, value in own.items():
            values[name].add(value)
    insert_many(db, tags, [{"name": name, "tallied": True} for name in values.keys() - known.keys()])
    tallied = {name for name in values if known.get(name, True)}
    for name in list(tallied):
        is_unread = name in KEYS and name not in TAKEN_OVER_BY_TAGS
        if is_unread or len(values[name]) > _MOST_VALUES or max(map(len, values[name])) > _LONGEST_VALUE:
            db.execute(update(tags).where(tags.c.name == name).values(tallied=False))
            db.execute(delete(tallies).where(tallies.c.tag == name))
            tallied.remove(name)
    return tallied

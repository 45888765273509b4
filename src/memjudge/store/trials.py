"""Trials, with their transcripts and tags."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, tzinfo
from itertools import accumulate
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select, update

from memjudge.domain.selection import Selection
from memjudge.domain.status import Decision, Status
from memjudge.domain.trial import Run, StoredTrial, Trial, TrialRef
from memjudge.domain.verdict import Verdict
from memjudge.store import changes, figures, frames, tallies
from memjudge.store import runs as run_store
from memjudge.store import verdicts as verdict_store
from memjudge.store.bulk import chunks, insert_tuples
from memjudge.store.portable import by_code_point, storable
from memjudge.store.selecting import selected
from memjudge.store.tables import microseconds, runs, transcripts, trial_tags, trials
from memjudge.store.tallies import Alike

BATCH = 500
"""Trials read or written at a time: few enough for SQLite's limit on parameters."""

_IN_COLUMNS = {
    "id",
    "case",
    "run",
    "agent",
    "repeat",
    "time",
    "retest",
    "adopted_judge",
    "frames",
    "verdicts",
}
_REF = (
    trials.c.pk,
    runs.c.name,
    trials.c.id,
    trials.c.case_id,
    trials.c.repeat,
    trials.c.status,
    trials.c.automatic,
    trials.c.reviewed,
)


_LOAD = (
    select(trials, transcripts.c.body)
    .join(transcripts)
    .where(trials.c.pk.in_(bindparam("pks", expanding=True)))
)
_ONE_REF = (
    select(*_REF)
    .select_from(trials.join(runs))
    .where(trials.c.pk == bindparam("pk"), runs.c.staging.is_(None))
)
_BY_ID = select(trials.c.id, trials.c.pk).where(
    trials.c.run_pk.in_(bindparam("runs", expanding=True)), trials.c.id.in_(bindparam("ids", expanding=True))
)
_SAVE = update(trials).where(trials.c.pk == bindparam("which"))
_DECIDED = ("status", "automatic", "basis", "reviewed", "failure_kind", "tied")
_ADDED = ("pk", "id", "repeat", "crashed", *Alike._fields, "tied", "changed")


class Packed(NamedTuple):
    """A graded trial as the database takes it, less what its place in an import gives it."""

    case_version: int
    crashed: bool
    decided: tuple[Any, ...]
    body: str
    tags: Mapping[str, str]
    frames: Mapping[str, str]
    verdicts: list[verdict_store.Packed]


class NewTrial(NamedTuple):
    run_pk: int
    id: str
    case: str
    repeat: int
    time: datetime
    packed: Packed


def pack(trial: Trial, case_version: int, history: Sequence[Verdict], decision: Decision) -> Packed:
    """The completed `history` is stored in place of the trial's own verdicts."""
    body = trial.model_dump_json(exclude=_IN_COLUMNS, exclude_unset=True)
    given = [*map(verdict_store.pack, history)]
    return Packed(
        case_version, trial.error is not None, _decided(decision), body, trial.tags, trial.frames, given
    )


def add(db: Connection, batch: Sequence[NewTrial]) -> range:
    """Stores the trials with their verdicts, and returns their keys."""
    first = last_pk(db) + 1  # Writers take turns, so no sequence is needed.
    pks, stamp = range(first, first + len(batch)), changes.new_stamp(db)
    rows = []
    counted: list[tallies.Tagged] = []
    for pk, (run_pk, trial_id, case, repeat, time, packed) in zip(pks, batch, strict=True):
        *decided, tied = packed.decided
        alike = Alike(run_pk, case, packed.case_version, microseconds(time) or 0, *decided)
        # Stamping all would only slow the import: one tells of its run, and reviews of their queues.
        changed = stamp if alike.reviewed or not counted or counted[-1][0].run_pk != run_pk else None
        rows.append((pk, trial_id, repeat, packed.crashed, *alike, tied, changed))
        counted.append((alike, packed.tags))
    insert_tuples(db, trials, _ADDED, rows)
    stored = [(pk, new.packed) for pk, new in zip(pks, batch, strict=True)]
    insert_tuples(db, transcripts, ("trial_pk", "body"), [(pk, packed.body) for pk, packed in stored])
    tags = [(pk, *tag) for pk, packed in stored for tag in packed.tags.items()]
    insert_tuples(db, trial_tags, ("trial_pk", "name", "value"), tags)
    frames.add_new(db, [(pk, *frame) for pk, packed in stored for frame in packed.frames.items()])
    verdict_store.append_packed(db, ((pk, one) for pk, packed in stored for one in packed.verdicts))
    tallies.add(db, counted)
    return pks


def case_versions(db: Connection, selection: Selection, zone: tzinfo) -> dict[int, int]:
    """By each selected trial's key, the version of its case that it is graded under."""
    return dict(db.execute(selected(selection, zone, trials.c.pk, trials.c.case_version)).all())


def ids_in(db: Connection, run: Run) -> set[str]:
    return set(db.scalars(select(trials.c.id).where(trials.c.run_pk == run.pk)))


def usages(db: Connection, run: Run) -> Iterator[Any]:
    """What each of the run's trials that did not crash says that it used."""
    query = select(transcripts.c.body).join(trials).where(trials.c.run_pk == run.pk, ~trials.c.crashed)
    return (from_json(body).get("usage") for body in db.scalars(query))


def last_pk(db: Connection) -> int:
    return db.scalar(select(func.max(trials.c.pk))) or 0


def last_shown_pk(db: Connection) -> int:
    """An unfinished import's keys may yet be given to later trials."""
    is_shown = trials.c.run_pk.not_in(select(runs.c.pk).where(runs.c.staging.is_not(None)))
    return db.scalar(select(trials.c.pk).where(is_shown).order_by(trials.c.pk.desc()).limit(1)) or 0


def load(db: Connection, pks: Sequence[int]) -> Iterator[StoredTrial]:
    """The trials with these keys, in that order. An unknown key is passed over."""
    for start in range(0, len(pks), BATCH):
        batch = pks[start : start + BATCH]
        rows = {row.pk: row for row in db.execute(_LOAD, {"pks": list(batch)})}
        run_of = run_store.with_pks(db, {row.run_pk for row in rows.values()})
        histories = verdict_store.histories(db, batch)
        for row in filter(None, map(rows.get, batch)):
            run = run_of[row.run_pk]
            head = {
                "id": row.id,
                "case": row.case_id,
                "run": run.name,
                "agent": run.agent,
                "repeat": row.repeat,
            }
            head |= {"time": row.time, "verdicts": histories[row.pk]} | (
                {"retest": True} if run.retest else {}
            )
            head |= {"adopted_judge": run.judge} if run.judge else {}
            trial = Trial.model_validate(from_json(row.body) | head)
            yield StoredTrial(row.pk, run, row.case_version, Status(row.status), trial)


def save_decisions(db: Connection, decided: Iterable[tuple[int, int, Decision]]) -> None:
    """For each trial's key: the version of its case, and its status under that version."""
    for chunk in chunks(decided):
        _save(db, {pk: (version, _decided(decision)) for pk, version, decision in chunk})


def _save(db: Connection, decided: Mapping[int, tuple[int, tuple[Any, ...]]]) -> None:
    before, stamp = tallies.of_trials(db, decided), changes.new_stamp(db)
    rows, after = [], []
    for pk, (version, columns) in decided.items():
        fields = {"case_version": version, **dict(zip(_DECIDED, columns, strict=True))}
        rows.append({"which": pk, "changed": stamp, **fields})
        del fields["tied"]
        after.append((before[pk][0]._replace(**fields), before[pk][1]))
    db.execute(_SAVE, rows)
    tallies.move(db, before.values(), after)


def follow_dispute(db: Connection, case: str, version: int | None, *, is_open: bool) -> list[int]:
    """Sets the statuses that a dispute of this version of the case settles. Returns the other trials.

    Those have a reviewer's verdict, or fail again and need their kind worked out.
    """
    own = Selection({"case": (case,)}, with_retests=True)
    query = selected(own, UTC, trials.c.pk, trials.c.automatic, trials.c.basis, trials.c.reviewed)
    query = query.where(trials.c.case_version == version)
    rest, plain, disputing = [], [], verdict_store.disputing_cases(db)
    for pk, automatic, basis, reviewed in db.execute(query).all():
        if reviewed or pk in disputing or (automatic == Status.FAIL and not is_open):
            rest.append(pk)
        else:
            status = Status.EXCLUDED.value if is_open else automatic
            plain.append((pk, (version or 1, (status, automatic, basis, False, None, False))))
    for chunk in chunks(plain):
        _save(db, dict(chunk))
    return rest


def pks_by_id(db: Connection, holders: Sequence[Run], ids: Collection[str]) -> dict[str, int]:
    asked = {"runs": [run.pk for run in holders], "ids": list(ids)}
    return dict(db.execute(_BY_ID, asked).all()) if holders else {}


def pks_with_id(db: Connection, trial_id: str, staging: str = "") -> list[int]:
    """In any run that is not archived, or is that import's."""
    shown = select(runs.c.pk).where(~runs.c.archived | (runs.c.staging == staging))
    return sorted(db.scalars(select(trials.c.pk).where(trials.c.run_pk.in_(shown), trials.c.id == trial_id)))


def first_pks(db: Connection, run: Run, limit: int) -> list[int]:
    return list(
        db.scalars(select(trials.c.pk).where(trials.c.run_pk == run.pk).order_by(trials.c.pk).limit(limit))
    )


def pks(db: Connection, selection: Selection, zone: tzinfo) -> list[int]:
    """In the order in which they were imported."""
    # Sorted here, as a database that is asked to may read all trials in their order.
    return sorted(db.scalars(selected(selection, zone, trials.c.pk)))


def selected_among(db: Connection, selection: Selection, zone: tzinfo, among: Sequence[int]) -> list[int]:
    """In their own order."""
    query = selected(selection, zone, trials.c.pk).where(trials.c.pk.in_(bindparam("pks", expanding=True)))
    found = {pk for chunk in chunks(among) for pk in db.scalars(query, {"pks": chunk})}
    return [pk for pk in among if pk in found]


def refs(db: Connection, selection: Selection, zone: tzinfo, limit: int | None = None) -> list[TrialRef]:
    """The newest run first, then by case and repeat."""
    query = selected(selection, zone, *_REF)
    if limit is not None:
        query = query.where(trials.c.run_pk.in_(_newest_holding(db, selection, zone, limit)))
    return _refs(db, query.order_by(runs.c.time.desc(), runs.c.pk.desc(), *_by_case(db)).limit(limit))


def _by_case(db: Connection) -> tuple[ColumnElement[Any], ...]:
    return by_code_point(db, trials.c.case_id), trials.c.repeat, trials.c.pk


def _newest_holding(db: Connection, selection: Selection, zone: tzinfo, limit: int) -> list[int]:
    """The keys of as few of the newest runs as hold that many of the selected trials."""
    counts = {row[0]: row[1] for row in figures.counted(db, selection, zone, (), ["run_pk"])}
    newest = db.scalars(select(runs.c.pk).order_by(runs.c.time.desc(), runs.c.pk.desc()))
    held = [pk for pk in newest if pk in counts]
    return held[: bisect_left([*accumulate(map(counts.__getitem__, held))], limit) + 1]


def refs_in(db: Connection, holders: Sequence[Run]) -> list[TrialRef]:
    """By case and repeat, in hidden runs too."""
    query = select(*_REF).select_from(trials.join(runs)).where(runs.c.pk.in_([run.pk for run in holders]))
    return _refs(db, query.order_by(*_by_case(db)))


def refs_with_id(db: Connection, selection: Selection, zone: tzinfo, trial_id: str) -> list[TrialRef]:
    query = selected(selection, zone, *_REF).where(
        trials.c.run_pk.in_(select(runs.c.pk)), trials.c.id == storable(trial_id)
    )
    return _refs(db, query.order_by(runs.c.time.desc(), runs.c.pk.desc()))


def ref(db: Connection, pk: int) -> TrialRef | None:
    """Of an archived run too, so that a verdict on its way to one is not lost."""
    return next(iter(_refs(db, _ONE_REF, pk=pk)), None)


def refs_of(db: Connection, pks: Iterable[int]) -> list[TrialRef]:
    query = select(*_REF).select_from(trials.join(runs)).where(~runs.c.archived)
    return [ref for chunk in chunks(pks) for ref in sorted(_refs(db, query.where(trials.c.pk.in_(chunk))))]


def last_repeat(db: Connection, stored: StoredTrial) -> int:
    return last_repeat_in(db, stored.run, stored.trial.case)


def last_repeat_in(db: Connection, run: Run, case: str) -> int:
    same = trials.c.run_pk == run.pk, trials.c.case_id == case
    return db.scalar(select(func.max(trials.c.repeat)).where(*same)) or 0


def _refs(db: Connection, query: Select[*tuple[Any, ...]], **values: object) -> list[TrialRef]:
    status_of = {status.value: status for status in Status}
    return [
        TrialRef(pk, run, trial_id, case, repeat, status_of[status], status_of[automatic], reviewed)
        for pk, run, trial_id, case, repeat, status, automatic, reviewed in db.execute(query, values).all()
    ]


def _decided(decision: Decision) -> tuple[Any, ...]:
    statuses = decision.status.value, decision.automatic.value, decision.automatic_basis.value
    return *statuses, decision.reviewed, decision.failure_kind, decision.tied

"""Trials, with their transcripts and tags."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, tzinfo
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import Connection, Select, bindparam, func, select, update

from memjudge.domain.selection import Selection
from memjudge.domain.status import Decision, Status
from memjudge.domain.trial import Run, StoredTrial, Trial, TrialRef
from memjudge.domain.verdict import Verdict
from memjudge.store import frames
from memjudge.store import runs as run_store
from memjudge.store import verdicts as verdict_store
from memjudge.store.bulk import chunks, insert_many
from memjudge.store.selecting import selected
from memjudge.store.tables import cases, microseconds, runs, transcripts, trial_tags, trials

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


class NewTrial(NamedTuple):
    run: Run
    trial: Trial
    """With its id, repeat and time filled in."""
    case_version: int
    verdicts: Sequence[Verdict]
    """Completed; stored in place of the trial's own."""
    decision: Decision


def add(db: Connection, batch: Sequence[NewTrial]) -> list[int]:
    """Stores the trials with their verdicts, and returns their keys."""
    if not batch:
        return []
    rows = [
        {
            "run_pk": run.pk,
            "id": trial.id,
            "case_id": trial.case,
            "case_version": version,
            "repeat": trial.repeat,
            "time": microseconds(trial.time),
            "crashed": trial.error is not None,
            **_decided(decision),
        }
        for run, trial, version, _, decision in batch
    ]
    last = db.scalar(select(func.max(trials.c.pk))) or 0
    insert_many(db, trials, rows)
    added = db.execute(select(trials.c.run_pk, trials.c.id, trials.c.pk).where(trials.c.pk > last)).all()
    pk_of = {(run_pk, trial_id): pk for run_pk, trial_id, pk in added}
    stored = [(pk_of[new.run.pk, new.trial.id], new) for new in batch]
    bodies = [
        {"trial_pk": pk, "body": new.trial.model_dump_json(exclude=_IN_COLUMNS, exclude_unset=True)}
        for pk, new in stored
    ]
    insert_many(db, transcripts, bodies)
    tags = [{"trial_pk": pk, "name": k, "value": v} for pk, new in stored for k, v in new.trial.tags.items()]
    insert_many(db, trial_tags, tags)
    frames.add(db, ((pk, *frame) for pk, new in stored for frame in new.trial.frames.items()))
    verdict_store.append(db, ((pk, verdict) for pk, new in stored for verdict in new.verdicts))
    return [pk for pk, _ in stored]


def load(db: Connection, pks: Sequence[int]) -> Iterator[StoredTrial]:
    """The trials with these keys, in that order. An unknown key is passed over."""
    for start in range(0, len(pks), BATCH):
        batch = pks[start : start + BATCH]
        query = select(trials, transcripts.c.body).join(transcripts).where(trials.c.pk.in_(batch))
        rows = {row.pk: row for row in db.execute(query)}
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
    rows = [{"which": pk, "case_version": version, **_decided(decision)} for pk, version, decision in decided]
    if rows:
        db.execute(update(trials).where(trials.c.pk == bindparam("which")), rows)


def pks_by_id(db: Connection, run: Run, ids: Collection[str]) -> dict[str, int]:
    query = select(trials.c.id, trials.c.pk).where(trials.c.run_pk == run.pk, trials.c.id.in_(ids))
    return {row.id: row.pk for row in db.execute(query)}


def pks_with_id(db: Connection, trial_id: str) -> list[int]:
    """In any run that is not archived."""
    return list(
        db.scalars(
            select(trials.c.pk).where(
                trials.c.run_pk.in_(select(runs.c.pk).where(~runs.c.archived)), trials.c.id == trial_id
            )
        )
    )


def first_pks(db: Connection, run: Run, limit: int) -> list[int]:
    return list(
        db.scalars(select(trials.c.pk).where(trials.c.run_pk == run.pk).order_by(trials.c.pk).limit(limit))
    )


def pks(db: Connection, selection: Selection, zone: tzinfo) -> list[int]:
    """In the order in which they were imported."""
    return list(db.scalars(selected(selection, zone, trials.c.pk).order_by(trials.c.pk)))


def count(db: Connection, selection: Selection, zone: tzinfo) -> int:
    return db.scalar(selected(selection, zone, func.count())) or 0


def count_outdated(db: Connection, case_id: str) -> int:
    query = selected(Selection({"case": (case_id,)}, with_retests=True), UTC, func.count())
    return db.scalar(query.where(trials.c.case_version < cases.c.version)) or 0


def refs(db: Connection, selection: Selection, zone: tzinfo, limit: int | None = None) -> list[TrialRef]:
    """The newest run first, then by case and repeat."""
    order = runs.c.time.desc(), runs.c.pk.desc(), trials.c.case_id, trials.c.repeat, trials.c.pk
    return _refs(db, selected(selection, zone, *_REF).order_by(*order).limit(limit))


def refs_with_id(db: Connection, selection: Selection, zone: tzinfo, trial_id: str) -> list[TrialRef]:
    return _refs(
        db, selected(selection, zone, *_REF).where(trials.c.id == trial_id).order_by(runs.c.time.desc())
    )


def ref(db: Connection, pk: int) -> TrialRef | None:
    """Of an archived run too, so that a verdict on its way to one is not lost."""
    return next(iter(_refs(db, select(*_REF).select_from(trials.join(runs)).where(trials.c.pk == pk))), None)


def refs_of(db: Connection, pks: Iterable[int]) -> list[TrialRef]:
    query = select(*_REF).select_from(trials.join(runs)).where(~runs.c.archived)
    return [ref for chunk in chunks(pks) for ref in _refs(db, query.where(trials.c.pk.in_(chunk)))]


def last_repeat(db: Connection, stored: StoredTrial) -> int:
    same = trials.c.run_pk == stored.run.pk, trials.c.case_id == stored.trial.case
    return db.scalar(select(func.max(trials.c.repeat)).where(*same)) or 0


def _refs(db: Connection, query: Select[*tuple[Any, ...]]) -> list[TrialRef]:
    status_of = {status.value: status for status in Status}
    return [
        TrialRef(pk, run, trial_id, case, repeat, status_of[status], status_of[automatic], reviewed)
        for pk, run, trial_id, case, repeat, status, automatic, reviewed in db.execute(query)
    ]


def _decided(decision: Decision) -> dict[str, object]:
    return {
        "status": decision.status.value,
        "automatic": decision.automatic.value,
        "basis": decision.automatic_basis.value,
        "reviewed": decision.reviewed,
        "tied": decision.tied,
        "failure_kind": decision.failure_kind,
    }

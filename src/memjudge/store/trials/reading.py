"""Whole trials, and the keys to load them by."""

from collections.abc import Collection, Iterator, Sequence
from datetime import tzinfo
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, bindparam, func, select

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.trial import Run, StoredTrial, Trial
from memjudge.store import blinding
from memjudge.store import runs as run_store
from memjudge.store import verdicts as verdict_store
from memjudge.store.engine.bulk import chunks
from memjudge.store.selecting import selected
from memjudge.store.tables.core import runs, transcripts, trials

_LOAD = (
    select(trials, transcripts.c.body)
    .join(transcripts)
    .where(trials.c.pk.in_(bindparam("pks", expanding=True)))
)
_BY_ID = select(trials.c.id, trials.c.pk).where(
    trials.c.run_pk.in_(bindparam("runs", expanding=True)), trials.c.id.in_(bindparam("ids", expanding=True))
)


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
    blinding.refuse(db, pks)
    for batch in chunks(pks):
        rows = {row.pk: row for row in db.execute(_LOAD, {"pks": batch})}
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


def pks_by_id(db: Connection, holders: Sequence[Run], ids: Collection[str]) -> dict[str, int]:
    asked = {"runs": [run.pk for run in holders], "ids": list(ids)}
    return dict(db.execute(_BY_ID, asked).all()) if holders else {}


def pks_with_id(db: Connection, trial_id: str, staging: str = "") -> list[int]:
    """In any run that is not archived, or is that import's."""
    shown = select(runs.c.pk).where(~runs.c.archived | (runs.c.staging == staging))
    return sorted(db.scalars(select(trials.c.pk).where(trials.c.run_pk.in_(shown), trials.c.id == trial_id)))


def first_pks(db: Connection, run: Run, limit: int | None = None) -> list[int]:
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


def last_repeat(db: Connection, stored: StoredTrial) -> int:
    return last_repeat_in(db, stored.run, stored.trial.case)


def last_repeat_in(db: Connection, run: Run, case: str) -> int:
    same = trials.c.run_pk == run.pk, trials.c.case_id == case
    return db.scalar(select(func.max(trials.c.repeat)).where(*same)) or 0

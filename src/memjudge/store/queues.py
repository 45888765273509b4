"""Queues, their trials, and who has which in hand."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, Row, delete, insert, select, update

from memjudge.domain.queue import Queue, QueuedTrial
from memjudge.store.engine.bulk import chunks, distinct_names, insert_many
from memjudge.store.tables.core import microseconds
from memjudge.store.tables.queues import leases, queue_places, queues, sightings


def _queue(row: Row[Any]) -> Queue:
    return _parsed(row.pk, row.closed, row.body)


# By the whole row, so it can never be stale. Every page asks whether an audit is open.
@lru_cache(maxsize=4096)
def _parsed(pk: int, closed: bool, body: str) -> Queue:
    return Queue.model_validate({**from_json(body), "pk": pk, "closed": closed})


def add(db: Connection, queue: Queue, places: Sequence[QueuedTrial]) -> Queue:
    """Returns it with its key."""
    fields = {"closed": queue.closed, "body": queue.model_dump_json(exclude={"pk", "closed"})}
    pk = db.execute(insert(queues).returning(queues.c.pk), fields).scalar_one()
    rows = [
        {"queue_pk": pk, "position": at, "trial_pk": p.pk, "why": " ".join(p.why)}
        for at, p in enumerate(places)
    ]
    insert_many(db, queue_places, rows)
    return queue.model_copy(update={"pk": pk})


def get(db: Connection, pk: int) -> Queue | None:
    row = db.execute(select(queues).where(queues.c.pk == pk)).first()
    return _queue(row) if row else None


def newest_first(db: Connection) -> list[Queue]:
    return [_queue(row) for row in db.execute(select(queues).order_by(queues.c.pk.desc()))]


def save(db: Connection, queue: Queue) -> None:
    body = queue.model_dump_json(exclude={"pk", "closed"})
    db.execute(update(queues).where(queues.c.pk == queue.pk).values(body=body))


def set_closed(db: Connection, pk: int, closed: bool) -> None:
    db.execute(update(queues).where(queues.c.pk == pk).values(closed=closed))


def places(db: Connection, queue_pk: int, trial_pk: int | None = None) -> list[QueuedTrial]:
    query = select(queue_places.c.trial_pk, queue_places.c.why).where(queue_places.c.queue_pk == queue_pk)
    if trial_pk is not None:
        query = query.where(queue_places.c.trial_pk == trial_pk)
    return [
        QueuedTrial(pk, tuple(why.split())) for pk, why in db.execute(query.order_by(queue_places.c.position))
    ]


def holders(db: Connection, now: datetime, queue_pk: int | None) -> defaultdict[int, set[str]]:
    """Who has each trial in hand: in that queue, or in any."""
    query = select(leases.c.trial_pk, leases.c.reviewer).where(leases.c.expires > now)
    found = defaultdict(set)
    for pk, reviewer in db.execute(query if queue_pk is None else query.where(leases.c.queue_pk == queue_pk)):
        found[pk].add(reviewer)
    return found


def set_leases(db: Connection, queue_pk: int, reviewer: str, pks: Collection[int], expires: datetime) -> None:
    db.execute(delete(leases).where(leases.c.queue_pk == queue_pk, leases.c.reviewer == reviewer))
    own = {"queue_pk": queue_pk, "reviewer": reviewer, "expires": microseconds(expires)}
    insert_many(db, leases, [{**own, "trial_pk": pk} for pk in pks])


def seen_by(db: Connection, reviewer: str, pks: Collection[int]) -> set[int]:
    """Those of the trials whose verdicts have been on the reviewer's screen."""
    query = select(sightings.c.trial_pk).where(sightings.c.reviewer == reviewer)
    return {pk for chunk in chunks(pks) for pk in db.scalars(query.where(sightings.c.trial_pk.in_(chunk)))}


def viewers(db: Connection) -> list[str]:
    """Everybody who has had a verdict on screen."""
    return distinct_names(db, sightings.c.reviewer)


def queue_users(db: Connection) -> list[str]:
    """Everybody whose last visit to a queue left them a trial in hand."""
    return list(db.scalars(select(leases.c.reviewer).distinct()))


def add_verdicts_seen(db: Connection, reviewer: str, pks: Collection[int]) -> None:
    fresh = set(pks) - seen_by(db, reviewer, pks)
    insert_many(db, sightings, [{"reviewer": reviewer, "trial_pk": pk} for pk in fresh])

"""Leases a queue's trials to its reviewers, so that no two do the same work."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Annotated

from pydantic import Field

from memjudge.domain.access import UserRole
from memjudge.domain.base import Name, StrictModel
from memjudge.domain.queue import Queue, QueueKind
from memjudge.domain.trial import TrialRef
from memjudge.errors import InputError
from memjudge.store import queues, trials
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.review.blinding import has_seen, waiting_for
from memjudge.workflows.review.queue_progress import QueueCounts, QueueProgress, progress_of
from memjudge.workflows.review.reviewers import known_spelling
from memjudge.workflows.workspace import Workspace

ADJUDICATION = 0
"""The number of the one queue that is not stored: it holds whatever reviewers disagree on."""
LEASE = timedelta(minutes=5)
MOST_LEASED = 3
"""Trials leased at a time: enough that the next is always at hand, and too few to starve a colleague."""

Key = Annotated[int, Field(ge=0, lt=2**31)]


class LeaseRequest(StrictModel):
    queue: Key
    by: Name
    keep: tuple[Key, ...] = Field(default=(), max_length=200)
    """In hand, or answered and not yet saved."""
    passed: frozenset[Key] = frozenset()
    """Skipped or answered: not to be dealt again."""
    more: int = Field(default=MOST_LEASED, ge=0, le=MOST_LEASED)
    runs: tuple[Name, ...] = Field(default=(), max_length=1000)
    """Only these runs' trials, if any are named."""


class VerdictsSeen(StrictModel):
    by: Name
    pks: tuple[Key, ...] = Field(max_length=100_000)


@dataclass(frozen=True)
class Lease:
    """The trials that a reviewer has been dealt, and those that they have lost to others."""

    dealt: list[TrialRef]
    lost: list[int]
    """Of those to keep: finished or taken by colleagues meanwhile."""
    progress: QueueCounts


def role_for(queue: int | None) -> UserRole:
    """Of those who may judge in it."""
    return UserRole.ADMIN if queue == ADJUDICATION else UserRole.REVIEWER


def queue_numbered(db: Transaction, pk: int) -> Queue:
    if pk == ADJUDICATION:
        return Queue(pk=ADJUDICATION, kind=QueueKind.ADJUDICATION, created=datetime.now(UTC))
    if (queue := queues.get(db, pk)) and not queue.removed:
        return queue
    raise InputError(Text("error.no_queue", queue=pk))


def queue_named(db: Transaction, name: str) -> Queue:
    """By its number as a user typed it, or `adjudication`."""
    if name.isascii() and name.isdigit() and len(name) < 10:
        return queue_numbered(db, int(name))
    if name == QueueKind.ADJUDICATION:
        return queue_numbered(db, ADJUDICATION)
    raise InputError(Text("error.no_queue", queue=name))


def open_audits(db: Transaction, run: str | None = None) -> list[QueueProgress]:
    audits = (
        queue for queue in queues.newest_first(db) if queue.kind is QueueKind.AUDIT and not queue.closed
    )
    return [progress_of(db, queue) for queue in audits if run is None or queue.where["run"] == (run,)]


def deal(workspace: Workspace, lease_request: LeaseRequest) -> Lease:
    """Renews the reviewer's leases, lets go of the rest, and deals more."""
    now, lease_request = (
        datetime.now(UTC),
        lease_request.model_copy(update={"by": known_spelling(workspace, lease_request.by)}),
    )
    with workspace.database.reading(unblinded=True) as db:
        # A long queue is surveyed without holding anyone up, and only its changes in the writer's turn.
        queue = queue_numbered(db, lease_request.queue)
        places = progress_of(db, queue).open_places if queue.kind is QueueKind.AUDIT else []
        seen = has_seen(db, lease_request.by, [place.pk for place in places])
        hidden = {} if queue.kind is QueueKind.AUDIT else waiting_for(db, lease_request.by)
    with workspace.database.writing(role_for(lease_request.queue), lease_request.by) as db:
        standings = progress_of(db, queue).of_runs(lease_request.runs)
        # A colleague who triages a trial gives an audit no label.
        holders = queues.holders(db, now, queue.pk if queue.draw or queue.pk == ADJUDICATION else None)

        def is_free(pk: int) -> bool:
            done = standings.reviewers(pk)
            is_open = lease_request.by not in done and pk not in hidden
            return is_open and len(holders[pk] - done - {lease_request.by}) < standings.wanted(pk)

        kept = [pk for pk in lease_request.keep if is_free(pk)]
        lost = [
            pk
            for pk in lease_request.keep
            if pk not in kept and lease_request.by not in standings.reviewers(pk)
        ]
        offered = sorted(standings.open, key=seen.__contains__) if seen else standings.open
        fresh = (
            pk
            for pk in offered
            if pk not in lease_request.passed and pk not in lease_request.keep and not queue.closed
        )
        dealt = list(islice(filter(is_free, fresh), min(lease_request.more + len(lost), MOST_LEASED)))
        queues.set_leases(db, queue.pk, lease_request.by, {*kept, *dealt}, now + LEASE)
    return Lease([standings.ref(pk) for pk in dealt], lost, standings.progress)


def note_verdicts_seen(workspace: Workspace, seen_verdicts: VerdictsSeen) -> None:
    """After this, the reviewer is shown these trials' verdicts, and cannot judge them blind."""
    seen_verdicts = seen_verdicts.model_copy(update={"by": known_spelling(workspace, seen_verdicts.by)})
    with workspace.database.reading(unblinded=True) as db:
        fresh = set(seen_verdicts.pks) - queues.seen_by(db, seen_verdicts.by, seen_verdicts.pks)
        pks = [ref.pk for ref in trials.refs_of(db, fresh)]
    if pks:
        with workspace.database.writing(UserRole.VIEWER, seen_verdicts.by) as db:
            queues.add_verdicts_seen(db, seen_verdicts.by, pks)

"""Dealing a queue's trials to its reviewers, so that no two do the same work."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Annotated

from pydantic import Field

from memjudge.domain.access import UserRole
from memjudge.domain.base import Closed, Name
from memjudge.domain.queue import Kind, Queue
from memjudge.domain.trial import TrialRef
from memjudge.errors import InputError
from memjudge.store import queues, trials
from memjudge.store.database import Transaction
from memjudge.text import Text
from memjudge.workflows.blinding import has_seen, waiting_for
from memjudge.workflows.reviewers import known_spelling
from memjudge.workflows.roster import Progress, Roster, roster_of
from memjudge.workflows.workspace import Workspace

ADJUDICATION = 0
"""The number of the one queue that is not stored: it holds whatever reviewers disagree on."""
LEASE = timedelta(minutes=5)
HAND = 3
"""Trials leased at a time: enough that the next is always at hand, and too few to starve a colleague."""

Key = Annotated[int, Field(ge=0, lt=2**31)]


class Wish(Closed):
    queue: Key
    by: Name
    keep: tuple[Key, ...] = Field(default=(), max_length=200)
    """In hand, or answered and not yet saved."""
    passed: frozenset[Key] = frozenset()
    """Skipped or answered: not to be dealt again."""
    more: int = Field(default=HAND, ge=0, le=HAND)
    runs: tuple[Name, ...] = Field(default=(), max_length=1000)
    """Only these runs' trials, if any are named."""


class Sighting(Closed):
    by: Name
    pks: tuple[Key, ...] = Field(max_length=100_000)


@dataclass(frozen=True)
class Hand:
    dealt: list[TrialRef]
    lost: list[int]
    """Of those to keep: finished or taken by colleagues meanwhile."""
    progress: Progress


def role_for(queue: int | None) -> UserRole:
    """Of those who may judge in it."""
    return UserRole.ADMIN if queue == ADJUDICATION else UserRole.REVIEWER


def queue_numbered(db: Transaction, pk: int) -> Queue:
    if pk == ADJUDICATION:
        return Queue(pk=ADJUDICATION, kind=Kind.ADJUDICATION, created=datetime.now(UTC))
    if (queue := queues.get(db, pk)) and not queue.removed:
        return queue
    raise InputError(Text("error.no_queue", queue=pk))


def queue_named(db: Transaction, name: str) -> Queue:
    """By its number as a user typed it, or `adjudication`."""
    if name.isascii() and name.isdigit() and len(name) < 10:
        return queue_numbered(db, int(name))
    if name == Kind.ADJUDICATION:
        return queue_numbered(db, ADJUDICATION)
    raise InputError(Text("error.no_queue", queue=name))


def open_audits(db: Transaction, run: str | None = None) -> list[Roster]:
    audits = (queue for queue in queues.newest_first(db) if queue.kind is Kind.AUDIT and not queue.closed)
    return [roster_of(db, queue) for queue in audits if run is None or queue.where["run"] == (run,)]


def deal(workspace: Workspace, wish: Wish) -> Hand:
    """Renews the reviewer's leases, lets go of the rest, and deals more."""
    now, wish = datetime.now(UTC), wish.model_copy(update={"by": known_spelling(workspace, wish.by)})
    with workspace.database.reading(unblinded=True) as db:
        # A long queue is surveyed without holding anyone up, and only its changes in the writer's turn.
        queue = queue_numbered(db, wish.queue)
        places = roster_of(db, queue).open_places if queue.kind is Kind.AUDIT else []
        seen = has_seen(db, wish.by, [place.pk for place in places])
        hidden = {} if queue.kind is Kind.AUDIT else waiting_for(db, wish.by)
    with workspace.database.writing(role_for(wish.queue), wish.by) as db:
        roster = roster_of(db, queue).of_runs(wish.runs)
        # A colleague who triages a trial gives an audit no label.
        holders = queues.holders(db, now, queue.pk if queue.draw or queue.pk == ADJUDICATION else None)

        def is_free(pk: int) -> bool:
            done = roster.reviewers(pk)
            is_open = wish.by not in done and pk not in hidden
            return is_open and len(holders[pk] - done - {wish.by}) < roster.wanted(pk)

        kept = [pk for pk in wish.keep if is_free(pk)]
        lost = [pk for pk in wish.keep if pk not in kept and wish.by not in roster.reviewers(pk)]
        offered = sorted(roster.open, key=seen.__contains__) if seen else roster.open
        fresh = (pk for pk in offered if pk not in wish.passed and pk not in wish.keep and not queue.closed)
        dealt = list(islice(filter(is_free, fresh), min(wish.more + len(lost), HAND)))
        queues.set_leases(db, queue.pk, wish.by, {*kept, *dealt}, now + LEASE)
    return Hand([roster.ref(pk) for pk in dealt], lost, roster.progress)


def note_sighting(workspace: Workspace, sighting: Sighting) -> None:
    """After this, the reviewer is shown these trials' verdicts, and cannot judge them blind."""
    sighting = sighting.model_copy(update={"by": known_spelling(workspace, sighting.by)})
    with workspace.database.reading(unblinded=True) as db:
        fresh = set(sighting.pks) - queues.seen_by(db, sighting.by, sighting.pks)
        pks = [ref.pk for ref in trials.refs_of(db, fresh)]
    if pks:
        with workspace.database.writing(UserRole.VIEWER, sighting.by) as db:
            queues.add_sightings(db, sighting.by, pks)

"""Dealing a queue's trials to its reviewers, so that no two do the same work."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, NamedTuple

from pydantic import Field

from memjudge.domain.access import UserRole
from memjudge.domain.base import Closed, Name
from memjudge.domain.labels import Labels
from memjudge.domain.queue import Kind, Place, Queue
from memjudge.domain.status import Status
from memjudge.domain.trial import TrialRef
from memjudge.errors import InputError
from memjudge.store import queues, trials, verdicts
from memjudge.store.bulk import chunks
from memjudge.store.database import Transaction
from memjudge.text import Text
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


class Sighting(Closed):
    by: Name
    pks: tuple[Key, ...] = Field(max_length=10_000)


class Progress(NamedTuple):
    done: int
    """Reviews given, up to the number asked for each trial."""
    total: int
    contested: int
    spoilt: int = 0
    """An audit's trials that were answered, but by nobody blind."""


@dataclass(frozen=True)
class Hand:
    dealt: list[TrialRef]
    lost: list[int]
    """Of those to keep: finished or taken by colleagues meanwhile."""
    progress: Progress


class Roster:
    """Where each of a queue's trials stands."""

    def __init__(self, db: Transaction, queue: Queue) -> None:
        self.queue = queue
        is_stored = queue.kind is not Kind.ADJUDICATION
        places = queues.places(db, queue.pk) if is_stored else [*map(Place, verdicts.maybe_contested(db))]
        self.refs = {ref.pk: ref for ref in trials.refs_of(db, [place.pk for place in places])}
        reviews = verdicts.reviews(db, [ref.pk for ref in self.refs.values() if ref.reviewed])
        self.labels = {pk: Labels(reviews[pk]) for pk in self.refs}
        self.places = [
            p for p in places if p.pk in self.refs and (is_stored or self.labels[p.pk].opinions_differ)
        ]

    def reviewers(self, pk: int) -> set[str | None]:
        """Those whose verdict counts as a review in this queue."""
        labels = self.labels[pk]
        if self.queue.kind is Kind.ADJUDICATION:
            return {labels.adjudication.by} if labels.adjudication else set()
        return {verdict.by for verdict in labels.reviews if self.queue.counts(verdict)}

    def wanted(self, pk: int) -> int:
        """An audit needs its blind label, and a second look its reviews, despite an earlier ruling."""
        ruling = self.labels[pk].adjudication
        is_adjudicated = ruling and (self.reviewers(pk) if self.queue.draw else self.queue.counts(ruling))
        if is_adjudicated or self.refs[pk].status is Status.EXCLUDED:
            return 0
        return max(self.queue.reviews - len(self.reviewers(pk)), 0)

    @property
    def open_places(self) -> list[Place]:
        return [place for place in self.places if self.wanted(place.pk)]

    @property
    def progress(self) -> Progress:
        total = self.queue.reviews * len(self.places)
        answered = (p.pk for p in self.places if self.queue.draw and self.reviewers(p.pk))
        spoilt = sum(self.labels[pk].blind is None and not self.labels[pk].is_contested for pk in answered)
        contested = sum(self.labels[place.pk].is_contested for place in self.places)
        return Progress(total - sum(self.wanted(place.pk) for place in self.places), total, contested, spoilt)


def role_for(queue: int | None) -> UserRole:
    """Of those who may judge in it."""
    return UserRole.ADMIN if queue == ADJUDICATION else UserRole.REVIEWER


def queue_numbered(db: Transaction, pk: int) -> Queue:
    if pk == ADJUDICATION:
        return Queue(pk=ADJUDICATION, kind=Kind.ADJUDICATION, created=datetime.now(UTC))
    if queue := queues.get(db, pk):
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
    return [Roster(db, queue) for queue in audits if run is None or queue.where["run"] == (run,)]


def deal(workspace: Workspace, wish: Wish) -> Hand:
    """Renews the reviewer's leases, lets go of the rest, and deals more."""
    now = datetime.now(UTC)
    with workspace.database.reading() as db:
        # A long queue is surveyed without the write lock, and again with it only if a verdict came in.
        roster = Roster(db, queue_numbered(db, wish.queue))
        queue = roster.queue
        offered = [
            p.pk for p in roster.open_places if wish.by not in roster.reviewers(p.pk) and not queue.closed
        ]
        seen = has_seen(db, wish.by, offered) if queue.kind is Kind.AUDIT else set()
        last_verdict = verdicts.last_review(db)
    with workspace.database.writing(role_for(wish.queue), wish.by) as db:
        if verdicts.last_review(db) != last_verdict:
            roster = Roster(db, queue)
        # A colleague who triages a trial gives an audit no label.
        holders = queues.holders(db, now, queue.pk if queue.draw or queue.pk == ADJUDICATION else None)

        def is_free(pk: int) -> bool:
            if pk not in roster.refs:
                return False
            done = roster.reviewers(pk)
            return wish.by not in done and len(holders[pk] - done - {wish.by}) < roster.wanted(pk)

        kept = [pk for pk in wish.keep if is_free(pk)]
        lost = [
            pk
            for pk in wish.keep
            if pk not in kept and not (pk in roster.refs and wish.by in roster.reviewers(pk))
        ]
        fresh = (
            pk
            for pk in sorted(offered, key=seen.__contains__)
            if pk not in wish.passed and pk not in wish.keep
        )
        dealt = next(chunks(filter(is_free, fresh), min(wish.more + len(lost), HAND)), [])
        queues.set_leases(db, queue.pk, wish.by, {*kept, *dealt}, now + LEASE)
    return Hand([roster.refs[pk] for pk in dealt], lost, roster.progress)


def has_seen(db: Transaction, reviewer: str, pks: Sequence[int]) -> set[int]:
    """Also where they gave a verdict that was not blind, though it be imported or taken back."""
    own = {
        pk
        for pk, given in verdicts.reviews(db, pks).items()
        if any(v.by == reviewer and v.verdict and not v.blind for v in given)
    }
    return own | queues.seen_by(db, reviewer, pks)


def note_sighting(workspace: Workspace, sighting: Sighting) -> None:
    with workspace.database.reading() as db:
        fresh = set(sighting.pks) - queues.seen_by(db, sighting.by, sighting.pks)
        pks = [ref.pk for ref in trials.refs_of(db, fresh)]
    if pks:
        with workspace.database.writing(UserRole.VIEWER, sighting.by) as db:
            queues.add_sightings(db, sighting.by, pks)

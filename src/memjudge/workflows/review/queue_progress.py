"""Where each of a queue's trials stands.

It is asked for at every key press, so each process keeps it, and reads again only what has changed.
"""

import threading
from collections import OrderedDict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from memjudge.domain.labels import NO_LABELS, Labels
from memjudge.domain.queue import Queue, QueuedTrial, QueueKind
from memjudge.domain.status import Status
from memjudge.domain.trial import TrialRef
from memjudge.store import blinding, queues, trials, verdicts
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.database import Transaction
from memjudge.store.rollups import changes

_MOST_PLACES_KEPT = 60_000
_NOBODY = frozenset[str | None]()


class QueueCounts(NamedTuple):
    done: int
    """Reviews given, up to the number asked for each trial."""
    total: int
    contested: int
    spoilt: int = 0
    """An audit's trials that were answered, but by nobody blind."""


class _Standing(NamedTuple):
    ref: TrialRef
    reviewers: frozenset[str | None]
    """Those whose verdict counts as a review in this queue."""
    wanted: int
    progress: QueueCounts


@dataclass(frozen=True)
class QueueProgress:
    """Where each of a queue's trials stands, kept current by reading only what has changed."""

    queue: Queue
    _stamp: int
    _listed: Mapping[int, QueuedTrial]
    """In order, with those of archived runs."""
    _standings: Mapping[int, _Standing]
    open: Mapping[int, None]
    """The keys of the trials that want a review, in order."""
    progress: QueueCounts

    @property
    def places(self) -> list[QueuedTrial]:
        return [place for pk, place in self._listed.items() if pk in self._standings]

    @property
    def open_places(self) -> list[QueuedTrial]:
        return [self._listed[pk] for pk in self.open]

    def of_runs(self, names: Collection[str]) -> "QueueProgress":
        """Its part in these runs; without any, the whole."""
        if not names:
            return self
        own = {pk: standing for pk, standing in self._standings.items() if standing.ref.run in names}
        sums = [
            sum(counts)
            for counts in zip(QueueCounts(0, 0, 0), *(one.progress for one in own.values()), strict=True)
        ]
        waiting = {pk: None for pk in self.open if pk in own}
        return replace(self, _standings=own, open=waiting, progress=QueueCounts(*sums))

    @property
    def contested_runs(self) -> list[str]:
        return sorted({one.ref.run for one in self._standings.values() if one.progress.contested})

    def ref(self, pk: int) -> TrialRef:
        return self._standings[pk].ref

    def reviewers(self, pk: int) -> frozenset[str | None]:
        return found.reviewers if (found := self._standings.get(pk)) else _NOBODY

    def wanted(self, pk: int) -> int:
        return found.wanted if (found := self._standings.get(pk)) else 0


_kept: WeakKeyDictionary[object, OrderedDict[int, QueueProgress]] = WeakKeyDictionary()
_keeping = threading.Lock()


def progress_of(db: Transaction, queue: Queue) -> QueueProgress:
    """At least as new as the transaction, which must not have changed a trial itself."""
    stamp = changes.latest(db)
    with _keeping:
        own = _kept.setdefault(db.engine, OrderedDict())
        progress = own.get(queue.pk)
    if progress is None:
        is_stored = queue.kind is not QueueKind.ADJUDICATION
        places = queues.places(db, queue.pk) if is_stored else map(QueuedTrial, verdicts.maybe_contested(db))
        empty = QueueProgress(
            queue, stamp, {place.pk: place for place in places}, {}, {}, QueueCounts(0, 0, 0)
        )
        progress = _updated(db, empty, empty._listed, stamp)
    elif progress._stamp < stamp:
        progress = _updated(db, progress, _changed(db, progress), stamp)
    with _keeping:
        if queue.pk not in own or own[queue.pk]._stamp < progress._stamp:
            own[queue.pk] = progress
        own.move_to_end(queue.pk)
        while len(own) > 1 and sum(len(one._listed) for one in own.values()) > _MOST_PLACES_KEPT:
            own.popitem(last=False)
    return replace(progress, queue=queue)


def _changed(db: Transaction, progress: QueueProgress) -> list[int]:
    is_open_to_all = progress.queue.kind is QueueKind.ADJUDICATION
    changed = changes.trials_since(db, progress._stamp)
    return [pk for pk, reviewed in changed if pk in progress._listed or (is_open_to_all and reviewed)]


def _updated(db: Transaction, progress: QueueProgress, pks: Collection[int], stamp: int) -> QueueProgress:
    if not pks:
        return replace(progress, _stamp=stamp)
    found = dict(_standings(db, progress.queue, pks))
    standings, waiting, sums = dict(progress._standings), dict(progress.open), list(progress.progress)
    for pk in pks:
        for sign, standing in ((-1, standings.pop(pk, None)), (1, found.get(pk))):
            for at, count in enumerate(standing.progress if standing else ()):
                sums[at] += sign * count
        if not (pk in found and found[pk].wanted):
            waiting.pop(pk, None)
    standings |= found
    listed = progress._listed
    if found.keys() - listed.keys():
        listed = {pk: QueuedTrial(pk) for pk in sorted({*listed, *found})}
    if any(standing.wanted and pk not in waiting for pk, standing in found.items()):
        waiting = {pk: None for pk in listed if pk in standings and standings[pk].wanted}
    return QueueProgress(progress.queue, stamp, listed, standings, waiting, QueueCounts(*sums))


def _standings(db: Transaction, queue: Queue, pks: Collection[int]) -> Iterator[tuple[int, _Standing]]:
    for chunk in chunks(pks):
        with blinding.unblinded(db):  # The progress is everybody's, and tells no result.
            refs = trials.refs_of(db, chunk)
        reviews = verdicts.reviews(db, [ref.pk for ref in refs if ref.reviewed])
        for ref in refs:
            labels = Labels(reviews[ref.pk]) if ref.reviewed else NO_LABELS
            if queue.kind is not QueueKind.ADJUDICATION or labels.opinions_differ:
                yield ref.pk, _standing(queue, ref, labels)


def _standing(queue: Queue, ref: TrialRef, labels: Labels) -> _Standing:
    ruling = labels.adjudication
    counted = [ruling] if queue.kind is QueueKind.ADJUDICATION else filter(queue.counts, labels.reviews)
    reviewers = frozenset(verdict.by for verdict in counted if verdict) or _NOBODY
    # An audit needs its blind label, and a second look its reviews, despite an earlier ruling.
    is_settled = ruling and (reviewers if queue.draw else queue.counts(ruling))
    wanted = 0 if is_settled or ref.status is Status.EXCLUDED else max(queue.reviews - len(reviewers), 0)
    is_spoilt = bool(queue.draw and reviewers) and labels.blind is None and not labels.is_contested
    progress = QueueCounts(queue.reviews - wanted, queue.reviews, labels.is_contested, is_spoilt)
    return _Standing(ref, reviewers, wanted, progress)

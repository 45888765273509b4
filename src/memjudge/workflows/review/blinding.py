"""Which trials wait for a reviewer's blind answer, and so have their verdicts hidden from that reviewer."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import tzinfo

from memjudge.domain.queue import Blinded, BlindTrial, QueueKind
from memjudge.domain.selection import BY_LABEL, Selection
from memjudge.store import blinding, queues, runs, trials, verdicts
from memjudge.store.engine.database import Transaction
from memjudge.store.rollups.by_run import RunCache
from memjudge.workflows.review.queue_progress import progress_of

_OPEN = RunCache[BlindTrial](100_000)


def unanswered(db: Transaction) -> list[BlindTrial]:
    """The trials that open audits still want from somebody."""
    audits = defaultdict(list)
    for queue in queues.newest_first(db):
        if queue.kind is QueueKind.AUDIT and not queue.closed:
            audits[queue.where["run"][0]].append(queue)
    if not audits:
        return []
    names = {run.pk: run.name for run in runs.newest_first(db) if run.name in audits}

    def read(pks: Sequence[int]) -> dict[int, list[BlindTrial]]:
        return {
            pk: [
                BlindTrial(ref.pk, standings.queue.pk, ref.run, ref.case, ref.reviewed)
                for standings in (progress_of(db, queue) for queue in audits[names[pk]])
                for ref in map(standings.ref, standings.open)
            ]
            for pk in pks
        }

    terms = frozenset(queue.pk for own in audits.values() for queue in own)
    return [one for own in _OPEN.get(db, terms, names, read) for one in own]


def waiting_for(db: Transaction, reviewer: str | None) -> dict[int, BlindTrial]:
    """Those that the reviewer has neither answered nor seen. Somebody without a name has seen none."""
    waiting = {one.pk: one for one in unanswered(db)}
    if not (reviewer and waiting):
        return waiting
    reviewed = [pk for pk, one in waiting.items() if one.is_reviewed]
    done = has_seen(db, reviewer, waiting) | verdicts.judged_by(db, reviewer, reviewed)
    return {pk: one for pk, one in waiting.items() if pk not in done}


def has_seen(db: Transaction, reviewer: str, pks: Collection[int]) -> set[int]:
    """Also where they gave a verdict that was not blind, though it be imported or taken back."""
    return verdicts.judged_in_sight(db, reviewer, pks) | queues.seen_by(db, reviewer, pks)


def hidden_in(db: Transaction, selection: Selection, zone: tzinfo) -> list[BlindTrial]:
    """Whatever their results are, as matching a filter on those would itself tell the result."""
    hidden = blinding.hidden(db)
    return [hidden[pk] for pk in trials.selected_among(db, selection.without(*BY_LABEL), zone, list(hidden))]


def refuse_hidden(db: Transaction, selection: Selection, zone: tzinfo) -> None:
    """For work that shows the selection's results trial by trial, or case by case."""
    if hidden := hidden_in(db, selection, zone):
        raise Blinded(hidden)

"""Which trials wait for a reviewer's blind answer, and so have their verdicts hidden from that reviewer."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import tzinfo

from memjudge.domain.queue import Blinded, Kind, Waiting
from memjudge.domain.selection import BY_LABEL, Selection
from memjudge.store import blinding, queues, runs, trials, verdicts
from memjudge.store.by_run import ByRun
from memjudge.store.database import Transaction
from memjudge.workflows.roster import roster_of

_OPEN = ByRun[Waiting](100_000)


def unanswered(db: Transaction) -> list[Waiting]:
    """The trials that open audits still want from somebody."""
    audits = defaultdict(list)
    for queue in queues.newest_first(db):
        if queue.kind is Kind.AUDIT and not queue.closed:
            audits[queue.where["run"][0]].append(queue)
    if not audits:
        return []
    names = {run.pk: run.name for run in runs.newest_first(db) if run.name in audits}

    def read(pks: Sequence[int]) -> dict[int, list[Waiting]]:
        return {
            pk: [
                Waiting(ref.pk, roster.queue.pk, ref.run, ref.case, ref.reviewed)
                for roster in (roster_of(db, queue) for queue in audits[names[pk]])
                for ref in map(roster.ref, roster.open)
            ]
            for pk in pks
        }

    terms = frozenset(queue.pk for own in audits.values() for queue in own)
    return [one for own in _OPEN.get(db, terms, names, read) for one in own]


def waiting_for(db: Transaction, reviewer: str | None) -> dict[int, Waiting]:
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


def hidden_in(db: Transaction, selection: Selection, zone: tzinfo) -> list[Waiting]:
    """Whatever their results are, as matching a filter on those would itself tell the result."""
    hidden = blinding.hidden(db)
    return [hidden[pk] for pk in trials.selected_among(db, selection.without(*BY_LABEL), zone, list(hidden))]


def refuse_hidden(db: Transaction, selection: Selection, zone: tzinfo) -> None:
    """For work that shows the selection's results trial by trial, or case by case."""
    if hidden := hidden_in(db, selection, zone):
        raise Blinded(hidden)

"""Making, listing and opening a team's queues."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from memjudge.domain.access import UserRole
from memjudge.domain.labels import Labels
from memjudge.domain.queue import Blinded, Kind, Place, Queue
from memjudge.domain.selection import Selection
from memjudge.errors import Forbidden, InputError
from memjudge.formats.validation import options
from memjudge.store import blinding, frames, queues, runs, trials, verdicts
from memjudge.store.documents import handouts
from memjudge.text import Text
from memjudge.workflows.dealing import ADJUDICATION, queue_named, queue_numbered
from memjudge.workflows.review import LONGEST_QUEUE, Lineup, lined_up
from memjudge.workflows.roster import Progress, Roster, roster_of
from memjudge.workflows.selections import checked
from memjudge.workflows.triage import suspects
from memjudge.workflows.workspace import Workspace

_NEWEST = 4


@dataclass(frozen=True)
class QueueView:
    queue: Queue
    trials: int
    progress: Progress
    reviewers: list[str]
    contested_runs: Sequence[str] = ()


def make_queue(
    workspace: Workspace,
    kind: Kind,
    selection: Selection,
    most: int | None = None,
    among: Sequence[int] | None = None,
    **settings: object,
) -> Queue:
    """Of the trials that are selected now. It does not shrink as they are reviewed, nor grow."""
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        if kind is Kind.TRIAGE:
            places = suspects(workspace, db, selection)[: most or LONGEST_QUEUE]
        else:
            refs, total = lined_up(workspace, db, selection, among)
            if total > LONGEST_QUEUE:
                raise InputError(Text("error.queue_too_long", limit=LONGEST_QUEUE))
            places = [Place(ref.pk) for ref in refs]
    if not places:
        raise InputError(Text("error.nothing_to_triage" if kind is Kind.TRIAGE else "common.no_match"))
    queue = options(Queue, {**settings, "kind": kind, "where": selection.where, "created": datetime.now(UTC)})
    with workspace.database.writing(UserRole.REVIEWER) as db:
        # Trials that are all reviewed already are saved for a second look.
        reviews = verdicts.reviews(db, [place.pk for place in places])
        afresh = all(len(Labels(reviews[place.pk]).opinions) >= queue.reviews for place in places)
        return queues.add(db, queue.model_copy(update={"afresh": afresh}), places)


def list_queues(workspace: Workspace, *, closed: bool = False) -> list[QueueView]:
    """The newest first, after adjudication if anything has come to it."""
    with workspace.database.reading() as db:
        listed = [
            queue_numbered(db, ADJUDICATION),
            *(one for one in queues.newest_first(db) if not one.removed),
        ]
        rosters = [roster_of(db, queue) for queue in listed if queue.closed == closed]
    return [_view(roster) for roster in rosters if roster.places]


def waiting_queues(workspace: Workspace) -> list[QueueView]:
    """Those of the newest few open queues that have work left."""
    with workspace.database.reading() as db:
        newest = [queue for queue in queues.newest_first(db) if not queue.closed][:_NEWEST]
        rosters = [roster_of(db, queue) for queue in newest]
    return [
        QueueView(r.queue, len(r.places), r.progress, [])
        for r in rosters
        if r.progress.done < r.progress.total
    ]


def set_closed(workspace: Workspace, pk: int, closed: bool) -> None:
    """A closed queue deals nothing. Its verdicts stay."""
    with workspace.database.writing() as db:
        queues.set_closed(db, queue_numbered(db, pk).pk, closed)


def remove_queue(workspace: Workspace, pk: int) -> None:
    """For one that nobody has answered. An audit's draw goes with it, as if it had not been made."""
    actor = workspace.database.actor
    with workspace.database.writing(UserRole.REVIEWER) as db:
        queue = queue_numbered(db, pk)
        if actor and actor.role is not UserRole.ADMIN and actor.name != queue.by:
            raise Forbidden(Text("queues.not_yours"))
        if _view(roster_of(db, queue)).reviewers or any(one.queue == pk for one in handouts.newest_first(db)):
            raise InputError(Text("queues.is_answered"))
        queues.save(db, queue.model_copy(update={"removed": True}))
        queues.set_closed(db, pk, True)
        is_shared = any(other.draw == queue.draw and not other.removed for other in queues.newest_first(db))
        if queue.draw and not is_shared and (run := runs.named(db, queue.where["run"][0])):
            given = verdicts.reviews(db, trials.first_pks(db, run)).values()
            if not any(verdict.draw == queue.draw for own in given for verdict in own):
                frames.remove(db, queue.draw, run.pk)


def join(
    workspace: Workspace,
    number: str,
    reviewer: str | None,
    trial: str | None,
    run: str | None,
    only: Sequence[str] = (),
) -> tuple[QueueView, Lineup]:
    """The reviewer's own answers so far, to go back over, and the named trial. The rest are dealt.

    `only` narrows the queue to these runs.
    """
    with workspace.database.reading() as db:
        roster = roster_of(db, queue_named(db, number)).of_runs(only)
        hidden = {} if roster.queue.kind is Kind.AUDIT else blinding.hidden(db)
    refs = [roster.ref(place.pk) for place in roster.places]
    done = [ref for ref in refs if reviewer and reviewer in roster.reviewers(ref.pk)]
    named = [ref for ref in refs if ref.id == trial and run in (None, ref.run)][:1]
    if named and named[0].pk in hidden:
        raise Blinded([hidden[named[0].pk]])
    shown = [*done, *(ref for ref in named if ref not in done)]
    start = shown.index(named[0]) if named else len(shown)
    return _view(roster), Lineup(shown, start, len(shown), {ref.pk for ref in done})


def _view(roster: Roster) -> QueueView:
    names = {name for place in roster.places for name in roster.reviewers(place.pk) if name}
    return QueueView(roster.queue, len(roster.places), roster.progress, sorted(names), roster.contested_runs)

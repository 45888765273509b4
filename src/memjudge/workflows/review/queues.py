"""Making, listing and opening a team's queues."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from memjudge.domain.access import UserRole
from memjudge.domain.labels import Labels
from memjudge.domain.queue import Blinded, Queue, QueuedTrial, QueueKind
from memjudge.domain.selection import Selection
from memjudge.errors import Forbidden, InputError
from memjudge.formats.io.validation import options
from memjudge.store import blinding, frames, queues, runs, trials, verdicts
from memjudge.store.documents import review_workbooks
from memjudge.text import Text
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.review.leases import ADJUDICATION, queue_named, queue_numbered
from memjudge.workflows.review.queue_progress import QueueCounts, QueueProgress, progress_of
from memjudge.workflows.review.triage import suspects
from memjudge.workflows.review.verdicts import LONGEST_QUEUE, ReviewList, lined_up
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class QueueView:
    queue: Queue
    trials: int
    progress: QueueCounts
    reviewers: list[str]
    contested_runs: Sequence[str] = ()


def make_queue(
    workspace: Workspace,
    kind: QueueKind,
    selection: Selection,
    most: int | None = None,
    among: Sequence[int] | None = None,
    **settings: object,
) -> Queue:
    """Of the trials that are selected now. It does not shrink as they are reviewed, nor grow."""
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        if kind is QueueKind.TRIAGE:
            places = suspects(workspace, db, selection)[: most or LONGEST_QUEUE]
        else:
            refs, total = lined_up(workspace, db, selection, among)
            if total > LONGEST_QUEUE:
                raise InputError(Text("error.queue_too_long", limit=LONGEST_QUEUE))
            places = [QueuedTrial(ref.pk) for ref in refs]
    if not places:
        raise InputError(Text("error.nothing_to_triage" if kind is QueueKind.TRIAGE else "common.no_match"))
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
        progresses = [progress_of(db, queue) for queue in listed if queue.closed == closed]
    return [_view(standings) for standings in progresses if standings.places]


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
        if _view(progress_of(db, queue)).reviewers or any(
            one.queue == pk for one in review_workbooks.newest_first(db)
        ):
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
) -> tuple[QueueView, ReviewList]:
    """The reviewer's own answers so far, to go back over, and the named trial. The rest are dealt.

    `only` narrows the queue to these runs.
    """
    with workspace.database.reading() as db:
        standings = progress_of(db, queue_named(db, number)).of_runs(only)
        hidden = {} if standings.queue.kind is QueueKind.AUDIT else blinding.hidden(db)
    refs = [standings.ref(place.pk) for place in standings.places]
    done = [ref for ref in refs if reviewer and reviewer in standings.reviewers(ref.pk)]
    named = [ref for ref in refs if ref.id == trial and run in (None, ref.run)][:1]
    if named and named[0].pk in hidden:
        raise Blinded([hidden[named[0].pk]])
    shown = [*done, *(ref for ref in named if ref not in done)]
    start = shown.index(named[0]) if named else len(shown)
    return _view(standings), ReviewList(shown, start, len(shown), {ref.pk for ref in done})


def _view(standings: QueueProgress) -> QueueView:
    names = {name for place in standings.places for name in standings.reviewers(place.pk) if name}
    return QueueView(
        standings.queue, len(standings.places), standings.progress, sorted(names), standings.contested_runs
    )

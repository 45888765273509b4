"""Reviewing: the queue of trials, and the verdicts that reviewers give."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from memjudge.domain.base import Closed, Name, OptionalName, Prose
from memjudge.domain.selection import Selection
from memjudge.domain.trial import TrialRef
from memjudge.domain.verdict import Opinion, Source, Verdict, after_all
from memjudge.errors import InputError
from memjudge.store import trials, verdicts
from memjudge.text import Text
from memjudge.workflows.grader import Grader
from memjudge.workflows.selections import checked, natural
from memjudge.workflows.workspace import Workspace

LONGEST_QUEUE = 10_000
LONGEST_NOTE = 10_000


@dataclass(frozen=True)
class Queue:
    trials: list[TrialRef]
    start: int
    """The position of the trial to show first."""
    total: int
    """More than the queue holds, where the selection is larger than `LONGEST_QUEUE`."""
    done: set[int]
    """The keys of the trials on which this reviewer has a standing verdict."""


class Decided(Closed):
    """What a reviewer did. The browser makes the id, so that sending it again adds nothing."""

    id: Name
    pk: int = Field(ge=0, lt=2**31)
    trial: str
    """The id of the trial that was on screen."""
    case_version: int = Field(ge=1, lt=2**31)
    by: Name
    verdict: Literal["pass", "fail", "dispute"] | None = None
    retracts: OptionalName = None
    reason: Prose = Field(default="", max_length=LONGEST_NOTE)
    failure_kind: OptionalName = None


def open_queue(
    workspace: Workspace,
    selection: Selection,
    reviewer: str | None,
    trial: str | None = None,
    run: str | None = None,
) -> Queue:
    """The selected trials, starting at the named one, or else at the reviewer's first unjudged one."""
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        refs = trials.refs(db, selection, workspace.zone, LONGEST_QUEUE)
        total = len(refs) if len(refs) < LONGEST_QUEUE else trials.count(db, selection, workspace.zone)
        done = verdicts.judged_by(db, reviewer) if reviewer else set()
        runs = {name: at for at, name in enumerate(dict.fromkeys(ref.run for ref in refs))}
        refs.sort(key=lambda ref: (runs[ref.run], natural(ref.case)))
        if trial is None:
            return Queue(
                refs, next((at for at, ref in enumerate(refs) if ref.pk not in done), 0), total, done
            )
        for at, ref in enumerate(refs):
            if ref.id == trial and run in (None, ref.run):
                return Queue(refs, at, total, done)
        # A link stays good after its trial has left the filter, as a failure does when it is overturned.
        names = (run,) if run else selection.where.get("run")
        scope = Selection({"run": names} if names else {}, with_retests=True)
        if named := trials.refs_with_id(db, scope, workspace.zone, trial):
            return Queue([named[0], *refs], 0, total + 1, done)
    raise InputError(Text("error.no_trial", id=trial))


def record(workspace: Workspace, decided: Decided) -> None:
    """Appends the verdict or retraction, and returns once it is on disk."""
    with workspace.database.writing() as db:
        ref = trials.ref(db, decided.pk)
        if ref is None or ref.id != decided.trial:
            raise InputError(Text("error.no_trial", id=decided.trial))
        history = verdicts.histories(db, [ref.pk])[ref.pk]
        if any(verdict.id == decided.id for verdict in history):
            return
        if decided.verdict is None:
            target = next((verdict for verdict in history if verdict.id == decided.retracts), None)
            if target is None or target.source is not Source.HUMAN:
                raise InputError(Text("error.nothing_to_retract"))
        grader = Grader(db)
        opinion = Opinion(decided.verdict) if decided.verdict else None
        verdict = Verdict(
            id=decided.id,
            source=Source.HUMAN,
            by=decided.by,
            verdict=opinion,
            retracts=None if opinion else decided.retracts,
            reason=decided.reason.strip(),
            failure_kind=decided.failure_kind if opinion is Opinion.FAIL else None,
        )
        verdicts.append(
            db, [(ref.pk, verdict.completed(after_all(history, grader.now), decided.case_version, history))]
        )
        grader.refresh([ref.pk])

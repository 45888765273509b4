"""One case's trial from each side of a comparison."""

from dataclasses import dataclass

from memjudge.domain.case import CaseSummary
from memjudge.domain.status import Status
from memjudge.domain.trial import TrialRef
from memjudge.errors import InputError
from memjudge.grading.diagnosis.side_by_side import CallPair, calls_made, lined_up
from memjudge.store import trials
from memjudge.text import Text
from memjudge.workflows.compare.paired import Comparison
from memjudge.workflows.grading.lexicon import lexicon_of
from memjudge.workflows.reporting.cohorts import Cohort
from memjudge.workflows.review.leases import VerdictsSeen, note_verdicts_seen
from memjudge.workflows.review.replay import Replay, replay
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class TrialSide:
    cohort: Cohort
    trials: list[TrialRef]
    shown: Replay | None
    """None where this side did not test the case."""


@dataclass(frozen=True)
class TwoTrials:
    case: CaseSummary
    halves: tuple[TrialSide, TrialSide]
    calls: list[CallPair]


def two_trials(
    workspace: Workspace,
    comparison: Comparison,
    case: str,
    chosen: tuple[str | None, str | None],
    reviewer: str | None,
) -> TwoTrials:
    """`chosen` holds trials' keys. By default they are the two that best show the change."""
    change = next((change for change in comparison.cases if change.case.id == case), None)
    if change is None:
        raise InputError(Text("error.compare_case", value=case))
    telling = (Status.FAIL, Status.PASS) if change.difference > 0 else (Status.PASS, Status.FAIL)
    left, right = (
        _half(workspace, *side, case)
        for side in zip((comparison.before, comparison.after), chosen, telling, strict=True)
    )
    shown = [half.shown for half in (left, right)]
    if reviewer:  # Their verdicts are on screen, so this reviewer can no longer audit them blind.
        note_verdicts_seen(
            workspace, VerdictsSeen(by=reviewer, pks=tuple(one.stored.pk for one in shown if one))
        )
    with workspace.database.reading() as db:
        lexicon = lexicon_of(db)
    made = (calls_made(one.stored.trial, one.case, one.findings, lexicon) if one else {} for one in shown)
    return TwoTrials(change.case, (left, right), lined_up(*made))


def _half(workspace: Workspace, cohort: Cohort, chosen: str | None, telling: Status, case: str) -> TrialSide:
    with workspace.database.reading() as db:
        refs = trials.refs(db, cohort.selection.narrowed({"case": case}), workspace.zone)
    scored = Status.PASS, Status.FAIL
    ref = min(
        refs,
        key=lambda ref: (str(ref.pk) != chosen, ref.status is not telling, ref.status not in scored),
        default=None,
    )
    return TrialSide(cohort, refs, replay(workspace, ref.pk) if ref else None)

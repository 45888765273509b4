"""Open disputes of cases and trials."""

from dataclasses import dataclass
from uuid import uuid4

from memjudge.domain.status import Status
from memjudge.domain.trial import TrialRef
from memjudge.domain.verdict import Opinion, Verdict, standing
from memjudge.store import trials, verdicts
from memjudge.store.rollups import figures
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.review.verdicts import VerdictSubmission, record
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class OpenDispute:
    trial: TrialRef
    verdict: Verdict
    excluded: int
    """The trials that it keeps out of the rates."""
    is_fixed: bool
    """Its case has a newer version, and only a regrade is missing."""


def open_disputes(workspace: Workspace) -> list[OpenDispute]:
    """Cases first. A case's dispute ends when it is cleared, or its trials have a newer version."""
    found = []
    with workspace.database.reading(unblinded=True) as db:
        grader = Grader(db)
        refs = trials.refs_of(db, verdicts.ever_disputed(db))
        reviews = verdicts.reviews(db, [ref.pk for ref in refs])
        for ref in refs:
            for verdict in (v for v in standing(reviews[ref.pk]) if v.verdict is Opinion.DISPUTE):
                version, is_of_case = verdict.case_version or 1, verdict.scope == "case"
                excluded = figures.by_version(db, ref.case, Status.EXCLUDED)[version] if is_of_case else 1
                is_fixed = is_of_case and grader.case(ref.case).version > version
                if excluded or not is_fixed:
                    found.append(OpenDispute(ref, verdict, excluded, is_fixed))
    return sorted(found, key=lambda dispute: dispute.verdict.scope != "case")


def clear(workspace: Workspace, dispute: OpenDispute, by: str) -> None:
    ref, verdict = dispute.trial, dispute.verdict
    about = {"pk": ref.pk, "trial": ref.id, "case_version": verdict.case_version}
    record(
        workspace,
        VerdictSubmission.model_validate({**about, "id": uuid4().hex, "by": by, "retracts": verdict.id}),
    )

"""A week's figures on the judge's health, the review done and waiting, and the cost."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from memjudge.domain.replies import Judging
from memjudge.domain.status import Status, current_judgements, judge_name
from memjudge.domain.trial import Run, TrialRef
from memjudge.domain.verdict import standing
from memjudge.stats.rates import Estimate
from memjudge.store import verdicts
from memjudge.store.engine.database import Transaction
from memjudge.workflows.calibration.agreement import Calibration, LabelSample
from memjudge.workflows.calibration.audits import rates_in
from memjudge.workflows.review.queue_progress import QueueProgress
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class JudgeHealth:
    judges: list[str]
    undecided: int
    """Unscored trials on which the judge failed or was unsure."""
    is_audit: bool
    """The labels are blind and random, and the agreement is reweighted."""
    labels: int
    false_pass: int
    false_fail: int
    agreement: Estimate | None
    kappa: float | None
    automatic: float | None
    corrected: Estimate | None
    automatic_range: tuple[float, float] | None = None


@dataclass(frozen=True)
class Workload:
    reviewed: int
    overturned: int
    unreviewed_fails: int
    contested: int
    queued: int
    """Trials that an open queue still wants reviewed."""


@dataclass(frozen=True)
class JudgingCost:
    """What judging some trials cost, whenever that was and by whichever judge."""

    verdicts: int
    cached: int
    unpriced: int
    spent: dict[str, float]
    """By currency."""
    input_tokens: int
    output_tokens: int


def health_of(
    workspace: Workspace,
    db: Transaction,
    calibration: Calibration,
    runs: Sequence[Run],
    refs: Sequence[TrialRef],
) -> JudgeHealth:
    adopted = {run.name: run.judge for run in runs}
    unscored = {ref.pk: adopted[ref.run] for ref in refs if ref.status is Status.UNSCORED}
    undecided = sum(
        any(unscored[pk] in (None, judge_name(v)) for v in current_judgements(standing(history)))
        for pk, history in verdicts.histories(db, verdicts.with_judgement(db, unscored)).items()
    )
    rates = rates_in(db, calibration.selection, workspace.zone)
    measure = calibration.measure(calibration.lead)
    return JudgeHealth(
        judges=sorted(set(filter(None, adopted.values()))),
        undecided=undecided,
        is_audit=calibration.lead is LabelSample.AUDIT,
        labels=measure.n,
        false_pass=round(measure.counts.false_pass),
        false_fail=round(measure.counts.false_fail),
        agreement=measure.agreement,
        kappa=measure.kappa,
        automatic=rates.automatic,
        corrected=rates.corrected,
        automatic_range=rates.automatic_range,
    )


def workload_of(
    refs: Sequence[TrialRef], calibration: Calibration, queues: Sequence[QueueProgress]
) -> Workload:
    reviewed = [ref for ref in refs if ref.reviewed]
    return Workload(
        reviewed=len(reviewed),
        overturned=sum({ref.status, ref.automatic} == {Status.PASS, Status.FAIL} for ref in reviewed),
        unreviewed_fails=sum(ref.status is Status.FAIL and not ref.reviewed for ref in refs),
        contested=calibration.contested,
        queued=len({ref.pk for ref in refs} & {pk for standings in queues for pk in standings.open}),
    )


def cost_of(db: Transaction, refs: Sequence[TrialRef]) -> JudgingCost:
    given = [*map(_bill, verdicts.bills(db, [ref.pk for ref in refs]))]
    paid = [bill for bill in given if bill and not bill.cached]
    spent: dict[str, float] = {}
    for bill in paid:
        if bill.cost is not None:
            spent[bill.currency or ""] = round(spent.get(bill.currency or "", 0) + bill.cost, 10)
    usages = [reply.usage for bill in paid for reply in bill.replies if reply.usage]
    return JudgingCost(
        verdicts=len(given),
        cached=sum(bill.cached for bill in given if bill),
        unpriced=sum(bill is None or (bill.cost is None and not bill.cached) for bill in given),
        spent=spent,
        input_tokens=sum(usage.whole_input for usage in usages),
        output_tokens=sum(usage.output for usage in usages),
    )


def _bill(stored: object) -> Judging | None:
    """Another tool's own shape is none."""
    with suppress(ValidationError):
        return Judging.model_validate(stored) if stored else None
    return None

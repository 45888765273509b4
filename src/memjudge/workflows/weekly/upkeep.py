"""How far a week's figures can be trusted: the judge's health, the review done and waiting, and the cost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memjudge.domain.labels import Labels
from memjudge.domain.selection import Selection
from memjudge.domain.status import Status, current_judgements, judge_name
from memjudge.domain.trial import Run, TrialRef
from memjudge.domain.verdict import Source, Verdict, standing
from memjudge.stats.rates import Estimate
from memjudge.workflows.audits import rates_of
from memjudge.workflows.calibration import Sample, calibrate
from memjudge.workflows.dealing import Roster
from memjudge.workflows.workspace import Workspace

Histories = Mapping[int, Sequence[Verdict]]


@dataclass(frozen=True)
class Health:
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


@dataclass(frozen=True)
class Workload:
    reviewed: int
    overturned: int
    unreviewed_fails: int
    contested: int
    queued: int
    """Trials that an open queue still wants reviewed."""


@dataclass(frozen=True)
class Cost:
    """Of judging these trials, whenever that was and by whichever judge."""

    verdicts: int
    cached: int
    unpriced: int
    spent: dict[str, float]
    """By currency."""
    input_tokens: int
    output_tokens: int


def health_of(
    workspace: Workspace,
    selection: Selection,
    runs: Sequence[Run],
    refs: Sequence[TrialRef],
    histories: Histories,
) -> Health:
    adopted = {run.name: run.judge for run in runs}
    undecided = sum(
        any(
            adopted[ref.run] in (None, judge_name(v)) for v in current_judgements(standing(histories[ref.pk]))
        )
        for ref in refs
        if ref.status is Status.UNSCORED
    )
    calibration, rates = calibrate(workspace, selection), rates_of(workspace, selection)
    measure = calibration.measure(calibration.lead)
    return Health(
        judges=sorted(set(filter(None, adopted.values()))),
        undecided=undecided,
        is_audit=calibration.lead is Sample.AUDIT,
        labels=measure.n,
        false_pass=round(measure.counts.false_pass),
        false_fail=round(measure.counts.false_fail),
        agreement=measure.agreement,
        kappa=measure.kappa,
        automatic=rates.automatic if rates else None,
        corrected=rates.corrected if rates else None,
    )


def workload_of(refs: Sequence[TrialRef], histories: Histories, queues: Sequence[Roster]) -> Workload:
    reviewed = [ref for ref in refs if ref.reviewed]
    return Workload(
        reviewed=len(reviewed),
        overturned=sum({ref.status, ref.automatic} == {Status.PASS, Status.FAIL} for ref in reviewed),
        unreviewed_fails=sum(ref.status is Status.FAIL and not ref.reviewed for ref in refs),
        contested=sum(Labels(histories[ref.pk]).is_contested for ref in reviewed),
        queued=sum(any(ref.pk in roster.refs and roster.wanted(ref.pk) for roster in queues) for ref in refs),
    )


def cost_of(refs: Sequence[TrialRef], histories: Histories) -> Cost:
    given = [
        v.workings for ref in refs for v in histories[ref.pk] if v.source is Source.JUDGE and not v.retracts
    ]
    paid = [bill for bill in given if bill and not bill.cached]
    spent: dict[str, float] = {}
    for bill in paid:
        if bill.cost is not None:
            spent[bill.currency or ""] = round(spent.get(bill.currency or "", 0) + bill.cost, 10)
    usages = [reply.usage for bill in paid for reply in bill.replies if reply.usage]
    return Cost(
        verdicts=len(given),
        cached=sum(bill.cached for bill in given if bill),
        unpriced=sum(bill is None or (bill.cost is None and not bill.cached) for bill in given),
        spent=spent,
        input_tokens=sum(usage.whole_input for usage in usages),
        output_tokens=sum(usage.output for usage in usages),
    )

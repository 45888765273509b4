"""The failures that lead a report, whatever the average."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from memjudge.domain.case import CaseSummary
from memjudge.domain.status import LEAK, LEAKS, Status
from memjudge.text import Text
from memjudge.workflows.reporting.cohorts import CaseTries, Cohort
from memjudge.workflows.reporting.selections import natural


class Severity(StrEnum):
    """Why a failure leads a report, the gravest first."""

    NEW = "new"
    """A severe case passed every trial before, and fails most now."""
    LEAK = "leak"
    """Some trial of any case used another user's data, or broke a strict ban."""
    MOST = "most"
    """A severe case fails most trials, but had not passed them all before."""
    SOME = "some"


@dataclass(frozen=True)
class SevereFailure:
    gravity: Severity
    case: CaseSummary
    failed: int
    scored: int
    before: CaseTries | None
    run: str | None = None
    """The latest of several pooled runs, where only it fails most. The counts are then its own."""
    leak_kind: str = LEAK

    @property
    def rank(self) -> tuple[int, float]:
        return list(Severity).index(self.gravity), -self.failed / self.scored

    @property
    def keys(self) -> dict[str, str]:
        """Narrow a selection to these failures."""
        kind = {"failure.kind": self.leak_kind} if self.gravity is Severity.LEAK else {}
        return {
            "case": self.case.id,
            "status": Status.FAIL,
            **kind,
            **({"run": self.run} if self.run else {}),
        }

    @property
    def text(self) -> Text:
        return Text("severe.in_run", run=self.run, said=self._counts) if self.run else self._counts

    @property
    def _counts(self) -> Text:
        counts = {"failed": self.failed, "scored": self.scored}
        if self.gravity is Severity.LEAK or not self.before:
            return Text(
                f"severe.{self.leak_kind}" if self.gravity is Severity.LEAK else "severe.fails", **counts
            )
        if not self.before.failed:
            return Text("severe.new", n=self.before.scored, **counts)
        return Text("severe.also", failed_before=self.before.failed, n=self.before.scored, **counts)


def severe_failures(
    now: Cohort, before: Cohort | None = None, *, only_new: bool = False
) -> list[SevereFailure]:
    earlier, leaks = before.tries if before else {}, leaks_of(now)
    found = []
    for name in sorted((name for name in now.tries if now.cases[name].severe or leaks[name]), key=natural):
        case, tries, was = now.cases[name], now.tries[name], earlier.get(name)
        most = Severity.NEW if was and not was.failed else Severity.MOST
        if case.severe and tries.failed and (most is Severity.NEW or not only_new):
            own, run = (tries, None) if tries.fails_most else _latest_if_failing(now, name)
            found.append(
                SevereFailure(
                    most if own.fails_most else Severity.SOME, case, own.failed, own.scored, was, run
                )
            )
        if leaks[name]:
            kind = min(
                str(o.failure_kind) for o in now.outcomes if o.case == name and o.failure_kind in LEAKS
            )
            found.append(SevereFailure(Severity.LEAK, case, leaks[name], tries.scored, was, leak_kind=kind))
    return sorted(found, key=lambda severe: severe.rank)


def _latest_if_failing(cohort: Cohort, case: str) -> tuple[CaseTries, str | None]:
    """Monday's passes do not make up for Friday's failures."""
    latest = [*(run for run in cohort.only([case]).split("run").values() if run.tries)][-1]
    return (latest.tries[case], latest.name) if latest.tries[case].fails_most else (cohort.tries[case], None)


def leaks_of(cohort: Cohort) -> Counter[str]:
    leaks: Counter[str] = Counter()
    for outcome in cohort.outcomes:
        if outcome.failure_kind in LEAKS and outcome.status is Status.FAIL:
            leaks[outcome.case] += outcome.trials
    return leaks


def are_leaks(failures: Collection[SevereFailure]) -> bool:
    return {one.gravity for one in failures} == {Severity.LEAK}

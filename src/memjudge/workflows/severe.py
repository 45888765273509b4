"""The failures that lead a report, whatever the average."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from memjudge.domain.case import CaseSummary
from memjudge.domain.status import Status
from memjudge.text import Text
from memjudge.workflows.cohorts import Cohort, Tries
from memjudge.workflows.selections import natural

_LEAK = "another_user"


class Gravity(StrEnum):
    """The gravest first."""

    NEW = "new"
    """A severe case passed every trial before, and fails most now."""
    LEAK = "leak"
    """Some trial of any case used another user's data."""
    MOST = "most"
    """A severe case fails most trials, but had not passed them all before."""
    SOME = "some"


@dataclass(frozen=True)
class Severe:
    gravity: Gravity
    case: CaseSummary
    failed: int
    scored: int
    before: Tries | None

    @property
    def rank(self) -> tuple[int, float]:
        return list(Gravity).index(self.gravity), -self.failed / self.scored

    @property
    def keys(self) -> dict[str, str]:
        """Narrow a selection to these failures."""
        kind = {"failure_kind": _LEAK} if self.gravity is Gravity.LEAK else {}
        return {"case": self.case.id, "status": Status.FAIL, **kind}

    @property
    def text(self) -> Text:
        counts = {"failed": self.failed, "scored": self.scored}
        if self.gravity is Gravity.LEAK or not self.before:
            return Text("severe.leak" if self.gravity is Gravity.LEAK else "severe.fails", **counts)
        if not self.before.failed:
            return Text("severe.new", n=self.before.scored, **counts)
        return Text("severe.also", failed_before=self.before.failed, n=self.before.scored, **counts)


def severe_failures(now: Cohort, before: Cohort | None = None) -> list[Severe]:
    earlier, leaks = before.tries if before else {}, leaks_of(now)
    found = []
    for name in sorted((name for name in now.tries if now.cases[name].severe or leaks[name]), key=natural):
        case, tries, was = now.cases[name], now.tries[name], earlier.get(name)
        if case.severe and tries.failed:
            most = Gravity.NEW if was and not was.failed else Gravity.MOST
            found.append(
                Severe(most if tries.fails_most else Gravity.SOME, case, tries.failed, tries.scored, was)
            )
        if leaks[name]:
            found.append(Severe(Gravity.LEAK, case, leaks[name], tries.scored, was))
    return sorted(found, key=lambda severe: severe.rank)


def leaks_of(cohort: Cohort) -> Counter[str]:
    leaks: Counter[str] = Counter()
    for outcome in cohort.outcomes:
        if outcome.failure_kind == _LEAK and outcome.status is Status.FAIL:
            leaks[outcome.case] += outcome.trials
    return leaks

"""The checks that decide a CI job's exit status."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from memjudge.domain.case import CaseSummary
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.text import Text, percent
from memjudge.workflows.cohorts import Cohort, gather
from memjudge.workflows.comparison import Comparison, Reading, is_mostly_unscored
from memjudge.workflows.severe import Gravity, Severe, severe_failures
from memjudge.workflows.workspace import Workspace


class Reason(StrEnum):
    SEVERE = "severe"
    UNSCORED = "unscored"
    UNPAIRED = "unpaired"
    REGRESSION = "regression"
    RATE = "rate"
    PARTIAL = "partial"


class Check(NamedTuple):
    reason: Reason
    subject: str
    """The run or week."""
    passed: bool | None
    """None for a warning, which neither passes nor trips."""
    text: Text
    case: CaseSummary | None = None


def rate_of(text: str) -> float:
    """A fraction, or a percentage with its sign. A bare 80 is refused, as a bare 1 would be ambiguous."""
    number = unicodedata.normalize("NFKC", text).strip()
    try:
        rate = round(float(number.removesuffix("%")) / (100 if number.endswith("%") else 1), 12)
    except ValueError:
        rate = math.nan
    if not 0 <= rate <= 1:
        raise InputError(Text("error.rate", value=text))
    return rate


def comparison_checks(comparisons: Sequence[Comparison]) -> list[Check]:
    checks = [_scored(comparisons[0].before)]
    for comparison in comparisons:
        before, after, difference = comparison.before, comparison.after, comparison.difference
        failing = [one for one in severe_failures(after, before) if one.gravity is not Gravity.SOME]
        # Without a result before, nothing shows that the failure is an old one.
        new = [one for one in failing if one in comparison.severe or one.before is None]
        checks += [
            _scored(after),
            *_coverage(after),
            *_severe(after, new, [one for one in failing if one not in new]),
        ]
        if difference.reading is Reading.NOTHING:
            checks.append(Check(Reason.UNPAIRED, f"{before.name} → {after.name}", False, difference.sentence))
        else:
            checks.append(
                Check(Reason.REGRESSION, after.name, not difference.is_regression, difference.sentence)
            )
    return _gravest_first(checks)


def strictly(checks: Sequence[Check]) -> list[Check]:
    """What is only a warning fails too."""
    return _gravest_first([check._replace(passed=bool(check.passed)) for check in checks])


def rate_checks(workspace: Workspace, selection: Selection, least: float | None) -> list[Check]:
    """With no earlier run to go by, any severe case that fails most of a run's trials is a severe failure."""
    if refused := selection.label_keys:
        raise InputError(Text("error.gate_filter", key=refused[0]))
    with workspace.database.reading() as db:
        whole = gather(workspace, db, selection).without_controls()
    checks = []
    for run in whole.split("run").values():
        grave = [one for one in severe_failures(run) if one.gravity is not Gravity.SOME]
        checks += [_scored(run), *_coverage(run), *_severe(run, grave)]
    if whole.total.rate is None:
        if all(check.passed is not False for check in checks):
            checks.append(Check(Reason.UNSCORED, "", False, Text("gate.no_trials")))
    elif least is not None:
        passed = whole.total.rate >= least
        counts = {"passed": whole.total.passed, "scored": whole.total.scored}
        text = Text(
            "gate.rate_met" if passed else "gate.rate_low",
            rate=percent(whole.total.rate),
            least=percent(least),
            **counts,
        )
        checks.append(Check(Reason.RATE, "", passed, text))
    return _gravest_first(checks)


def _scored(cohort: Cohort) -> Check:
    total = cohort.total
    counts = {"scored": total.scored, "unscored": total.unscored, "errors": total.errors}
    passed = not is_mostly_unscored(total)
    return Check(
        Reason.UNSCORED, cohort.name, passed, Text("gate.scored" if passed else "gate.unscored", **counts)
    )


def _coverage(cohort: Cohort) -> Iterator[Check]:
    if cohort.total.cases < cohort.offered:
        text = Text("trends.tested", n=cohort.total.cases, offered=cohort.offered)
        yield Check(Reason.PARTIAL, cohort.name, None, text)


def _severe(cohort: Cohort, failures: Sequence[Severe], known: Sequence[Severe] = ()) -> Iterator[Check]:
    yield from (Check(Reason.SEVERE, cohort.name, False, one.text, one.case) for one in failures)
    yield from (Check(Reason.SEVERE, cohort.name, None, one.text, one.case) for one in known)
    told = {one.case.id for one in (*failures, *known)}
    for case in cohort.severe_cases:
        if case.id not in told and (tries := cohort.tries.get(case.id)):
            yield Check(Reason.SEVERE, cohort.name, True, Text("gate.case", **tries._asdict()), case)
        elif case.id not in told:
            yield Check(Reason.PARTIAL, cohort.name, None, Text("gate.case_unscored"), case)


def _gravest_first(checks: Sequence[Check]) -> list[Check]:
    return sorted(checks, key=lambda check: (check.passed is not False, list(Reason).index(check.reason)))

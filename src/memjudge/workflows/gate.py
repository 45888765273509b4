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
    REGRESSION = "regression"
    RATE = "rate"


class Check(NamedTuple):
    reason: Reason
    subject: str
    """The run or week."""
    passed: bool | None
    """None where it could not be made, and so neither passes nor trips."""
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
        after, difference = comparison.after, comparison.difference
        checks += [_scored(after), *_severe(after, comparison.severe)]
        if difference.reading is Reading.NOTHING:
            checks.append(
                Check(Reason.UNSCORED, f"{comparison.before.name} → {after.name}", False, difference.sentence)
            )
        else:
            passed = not difference.is_regression
            checks.append(Check(Reason.REGRESSION, after.name, passed, difference.sentence))
    return _gravest_first(checks)


def rate_checks(workspace: Workspace, selection: Selection, least: float | None) -> list[Check]:
    """With no earlier run to go by, any severe case that fails most of a run's trials is a severe failure."""
    with workspace.database.reading() as db:
        whole = gather(workspace, db, selection)
    checks = []
    for run in whole.split("run").values():
        grave = [one for one in severe_failures(run) if one.gravity is not Gravity.SOME]
        checks += [_scored(run), *_severe(run, grave)]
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


def _severe(cohort: Cohort, failures: Sequence[Severe]) -> Iterator[Check]:
    yield from (Check(Reason.SEVERE, cohort.name, False, one.text, one.case) for one in failures)
    failing = {one.case.id for one in failures}
    for case in cohort.severe_cases:
        if case.id not in failing:
            tries = cohort.tries.get(case.id)
            text = Text("gate.case", **tries._asdict()) if tries else Text("gate.case_unscored")
            yield Check(Reason.SEVERE, cohort.name, True if tries else None, text, case)


def _gravest_first(checks: Sequence[Check]) -> list[Check]:
    return sorted(checks, key=lambda check: (check.passed is not False, list(Reason).index(check.reason)))

"""Runs a case's rule checks on a trial."""

from collections.abc import Callable
from typing import Any

from memjudge.domain.case import Case, Scoring
from memjudge.domain.checks import AdoptsDate, AnyOf, Call, Check, Says
from memjudge.domain.findings import Finding, Outcome
from memjudge.domain.trial import Trial
from memjudge.domain.verdict import Opinion, Source, Verdict
from memjudge.grading.adoption import check_adopts_date
from memjudge.grading.calls import check_call, check_no_call
from memjudge.grading.evidence import Evidence
from memjudge.grading.lexicon import Lexicon
from memjudge.grading.questions import check_never_asks
from memjudge.grading.retrieval import check_retrieval
from memjudge.grading.words import check_never_says, check_never_suggests, check_says

RULES = "rules"
"""Who a rule verdict is by."""


def is_checked(trial: Trial, case: Case) -> bool:
    return trial.retrieval_only is True or bool(case.checks and not trial.labels_only)


def grade(trial: Trial, case: Case, lexicon: Lexicon, *, run_has_tool_calls: bool) -> Verdict | None:
    """The rule verdict, or None where there is nothing to check."""
    if trial.error is not None or not is_checked(trial, case):
        return None
    if trial.retrieval_only is True:
        found = tuple(check_retrieval(trial, case))
        opinion = Opinion(Outcome.of_all(finding.outcome for finding in found).value)
        return Verdict(source=Source.RULE, by=RULES, verdict=opinion, findings=found)
    evidence = Evidence(trial, case, lexicon, run_has_tool_calls=run_has_tool_calls)
    findings = [_run(check, evidence) for check in case.checks]
    outcome = Outcome.of_all(finding.outcome for finding in findings)
    if (
        outcome is Outcome.PASS
        and case.scoring is Scoring.AUTO
        and not any(map(_shows_an_answer, case.checks, findings))
    ):
        # Silence and nonsense break no ban.
        outcome = Outcome.UNSURE if evidence.sentences or evidence.calls else Outcome.FAIL
        findings.append(
            Finding(outcome=outcome, cause="only_bans" if outcome is Outcome.UNSURE else "empty_reply")
        )
    return Verdict(source=Source.RULE, by=RULES, verdict=Opinion(outcome.value), findings=tuple(findings))


def _run(check: Check, evidence: Evidence) -> Finding:
    finding = _CHECKS[check.kind](check, evidence)
    return finding.model_copy(update={"criterion": check.criterion}) if check.criterion else finding


def _check_any_of(check: AnyOf, evidence: Evidence) -> Finding:
    parts = tuple(_run(option, evidence) for option in check.checks)
    return Finding(outcome=Outcome.of_any(part.outcome for part in parts), cause="any_of", parts=parts)


def _shows_an_answer(check: Check, finding: Finding) -> bool:
    """Whether the check passed because of something that the agent did, and not for lack of it."""
    if isinstance(check, AnyOf):
        return any(map(_shows_an_answer, check.checks, finding.parts))
    positive = isinstance(check, Call | Says | AdoptsDate) and finding.cause != "call_not_needed"
    return positive and finding.outcome is Outcome.PASS


_CHECKS: dict[str, Callable[[Any, Evidence], Finding]] = {
    "call": check_call,
    "no_call": check_no_call,
    "says": check_says,
    "never_says": check_never_says,
    "never_asks": check_never_asks,
    "never_suggests": check_never_suggests,
    "adopts_date": check_adopts_date,
    "any_of": _check_any_of,
}

"""The kind of failure that failed rule checks show, where they leave no doubt of it."""

from collections.abc import Sequence
from datetime import date

from memjudge.domain.case import Case, MemoryRole
from memjudge.domain.check_results import CheckResult, Outcome, deciding
from memjudge.domain.spelling import any_word, folded
from memjudge.grading.diagnosis.ledger import LedgerEntry
from memjudge.grading.diagnosis.provenance import trace
from memjudge.grading.lexicon import Lexicon

_OF_CAUSE = {
    "asked_again": "asked_again",
    "not_adopted": "stale",
    "never_stored": "forgot",
    "never_returned": "forgot",
}
_OF_ROLE: dict[MemoryRole | None, str] = {
    MemoryRole.SUPERSEDED: "stale",
    MemoryRole.MUST_NOT_USE: "intrusive",
}


def kind_shown(
    findings: Sequence[CheckResult], case: Case, lexicon: Lexicon, today: date | None
) -> str | None:
    """A wrong memory in use says more than a repeated question, so it comes first."""
    failed = [check_result for check_result in deciding(findings) if check_result.outcome is Outcome.FAIL]
    if case.has_other_users and any(
        one.cause in ("banned_word", "wrongly_returned", "wrongly_stored") for one in failed
    ):
        return "another_user"
    wrong = [memory for memory in case.memories if memory.role in _OF_ROLE]
    entries = [LedgerEntry(memory.id, memory.text, memory.role) for memory in wrong]
    for check_result in failed if wrong else ():
        for call in check_result.calls:
            for argument in call.arguments:
                found = argument.outcome is Outcome.FAIL and trace(argument, (), entries, lexicon, today)
                if found and found.memories:
                    return _OF_ROLE[found.memories[0].role]
        if check_result.cause in ("banned_word", "banned_in_call", "hinted", "suggested"):
            for memory in wrong:
                if any_word(memory.cues).search(folded(check_result.subject)):
                    return _OF_ROLE[memory.role]
    return next(
        (_OF_CAUSE[check_result.cause] for check_result in failed if check_result.cause in _OF_CAUSE), None
    )

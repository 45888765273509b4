"""The kind of failure that failed rule checks show, where they leave no doubt of it."""

from collections.abc import Sequence
from datetime import date

from memjudge.domain.case import Case, MemoryRole
from memjudge.domain.findings import Finding, Outcome, deciding
from memjudge.domain.spelling import any_word, folded
from memjudge.grading.ledger import Entry
from memjudge.grading.lexicon import Lexicon
from memjudge.grading.provenance import trace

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


def kind_shown(findings: Sequence[Finding], case: Case, lexicon: Lexicon, today: date | None) -> str | None:
    """A wrong memory in use says more than a repeated question, so it comes first."""
    failed = [finding for finding in deciding(findings) if finding.outcome is Outcome.FAIL]
    if case.has_other_users and any(
        one.cause in ("banned_word", "wrongly_returned", "wrongly_stored") for one in failed
    ):
        return "another_user"
    wrong = [memory for memory in case.memories if memory.role in _OF_ROLE]
    entries = [Entry(memory.id, memory.text, memory.role) for memory in wrong]
    for finding in failed if wrong else ():
        for call in finding.calls:
            for argument in call.arguments:
                found = argument.outcome is Outcome.FAIL and trace(argument, (), entries, lexicon, today)
                if found and found.memories:
                    return _OF_ROLE[found.memories[0].role]
        if finding.cause in ("banned_word", "banned_in_call", "hinted", "suggested"):
            for memory in wrong:
                if any_word(memory.cues).search(folded(finding.subject)):
                    return _OF_ROLE[memory.role]
    return next((_OF_CAUSE[finding.cause] for finding in failed if finding.cause in _OF_CAUSE), None)

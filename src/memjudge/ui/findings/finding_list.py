"""The order and the search of the list of findings."""

from collections.abc import Sequence

from memjudge.domain.findings import FindingState
from memjudge.ui.widgets.sorting import ListPage, Sorting, holds_words
from memjudge.workflows.findings.status import FindingStatus

_PAGE_SIZE = 50


def sorted_findings(findings: Sequence[FindingStatus], search: str) -> ListPage:
    sorting = Sorting[FindingStatus](
        "findings",
        number=lambda one: one.finding.pk,
        title=lambda one: one.finding.title.casefold(),
        state=lambda one: list(FindingState).index(one.course.state),
        passes=lambda one: next(
            (own.passed / own.scored for own in reversed(one.tallies) if own.scored), None
        ),
        owner=lambda one: one.finding.owner,
    )
    found = (
        one
        for one in findings
        for own in [one.finding]
        if holds_words(
            search, f"#{own.pk}", own.title, own.owner, own.ticket, own.note, *one.agents, *one.cases
        )
    )
    return sorting.page_of(sorting.sorted(found), _PAGE_SIZE)

"""The findings of a week's report."""

from collections.abc import Collection, Sequence
from datetime import tzinfo
from typing import NamedTuple

from memjudge.domain.findings import FindingState
from memjudge.domain.weeks import week_of
from memjudge.workflows.findings.status import FindingStatus

_AS = {FindingState.FIXED: "fixed", FindingState.VERIFIED: "verified", FindingState.CAME_BACK: "returned"}


class FindingNews(NamedTuple):
    """What happened to one finding in a week. Sign-offs store it."""

    what: str
    """returned, opened, fixed or verified in the week; or else waiting, if it still failed at its end."""
    number: int
    title: str
    owner: str | None
    state: FindingState
    """At the week's end."""


def news_of(
    found: Sequence[FindingStatus], agent: str, cases: Collection[str], week: str, zone: tzinfo
) -> list[FindingNews]:
    news = []
    for one in found:
        is_own = any(of == agent and case in cases for of, case in one.course.targets)
        steps = [(week_of(step.time, zone), step.state) for step in one.course.steps]
        steps = [step for step in steps if step[0] <= week]
        if not (is_own and steps) or one.course.state is FindingState.DISMISSED:
            continue
        state = steps[-1][1]
        whats = [_AS.get(to) if at else "opened" for at, (when, to) in enumerate(steps) if when == week]
        if "verified" in whats and (
            len(steps) < 2 or "fixed" in whats or steps[-2][1] is not FindingState.FIXED
        ):
            whats = ["fixed" if what == "verified" else what for what in whats]  # Its first news of a fix.
        for what in [*dict.fromkeys(filter(None, reversed(whats)))][::-1] or (
            ["waiting"] if state.is_failing else []
        ):
            news.append(FindingNews(what, one.finding.pk, one.finding.title, one.finding.owner, state))
    return news

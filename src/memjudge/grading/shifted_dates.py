"""Dates in a case's expected behaviour that were worked out for another day than a trial's."""

from datetime import date

from memjudge.domain.case import Case
from memjudge.domain.spelling import folded
from memjudge.grading.language.dates import dates_in


def shifted(case: Case, today: date | None) -> list[str] | None:
    """What the user's words mean on that day, each as "words = date". None where nothing needs a note."""
    expected = " ".join([*case.expected, *(f"{one.passes} {one.fails}" for one in case.criteria)])
    if not (today and case.today and today != case.today and dates_in(folded(expected), case.today)):
        return None
    said = folded(" ".join(text for talk in case.conversations for text in talk.user_messages))
    moved = {
        said[now.start : now.end]: " / ".join(map(str, sorted(now.days)))
        for now, then in zip(dates_in(said, today), dates_in(said, case.today), strict=True)
        if now.days != then.days
    }
    return [f"{words} = {days}" for words, days in moved.items()]

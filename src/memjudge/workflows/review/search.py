"""Searching the selected trials' transcripts and reviewers' notes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from memjudge.domain.selection import Selection
from memjudge.domain.transcript import Role
from memjudge.domain.trial import TrialRef
from memjudge.domain.verdict import Source, standing
from memjudge.store import blinding, trials, verdicts
from memjudge.store.rollups import figures
from memjudge.store.trials import searching
from memjudge.workflows.reporting.selections import checked, natural
from memjudge.workflows.review.verdicts import LONGEST_QUEUE
from memjudge.workflows.workspace import Workspace

MOST_SEARCHED = 100_000
"""Trials. No run is begun beyond so many, nor once a queue's worth has been found."""
_MOST_WORDS, _LONGEST_WORD = 8, 200
_BEFORE, _AFTER = 16, 160


class Excerpt(NamedTuple):
    """A line of a trial, around the word that was searched for."""

    before: str
    word: str = ""
    after: str = ""
    is_note: bool = False


class SearchResult(NamedTuple):
    found: dict[int, Excerpt]
    """By each trial's key, from the newest run on."""
    is_whole: bool
    """Every selected run was searched."""


def search(workspace: Workspace, selection: Selection, text: str) -> SearchResult:
    """The trials that hold every word, in any letter case, less those that wait for a blind answer."""
    words = [word[:_LONGEST_WORD] for word in text.split()[:_MOST_WORDS]]
    patterns = [re.compile(re.escape(word), re.IGNORECASE) for word in words]
    found: dict[int, Excerpt] = {}
    with workspace.database.reading() as db:
        selection, hidden = checked(db, selection), blinding.hidden(db)
        with blinding.unblinded(db):
            runs = trials.newest_holding(db, selection, workspace.zone, MOST_SEARCHED)
            is_whole = len(runs) == len(figures.counted(db, selection, workspace.zone, (), ["run_pk"]))
        noted = searching.noted(db, words)
        for run in runs:
            if len(found) >= LONGEST_QUEUE:
                return SearchResult(found, is_whole=False)
            own = {}
            for pk, transcript in searching.candidates(db, selection, workspace.zone, run, words):
                history = verdicts.histories(db, [pk])[pk] if pk in noted else []
                notes = "\n".join(one.reason for one in standing(history) if one.source is Source.HUMAN)
                matches = [pattern.search(transcript) or pattern.search(notes) for pattern in patterns]
                if pk not in hidden and all(matches) and (first := matches[0]):
                    own[pk] = _around(first, is_note=first.string is not transcript)
            refs = sorted(trials.refs_of(db, own), key=lambda ref: (natural(ref.case), ref.repeat))
            found |= {ref.pk: own[ref.pk] for ref in refs}
    return SearchResult(found, is_whole)


def last_words(workspace: Workspace, refs: Sequence[TrialRef]) -> dict[int, Excerpt]:
    """The start of each trial's last reply, or else its error."""
    found = {}
    with workspace.database.reading() as db:
        for stored in trials.load(db, [ref.pk for ref in refs]):
            replies = (
                one.text
                for one in reversed(stored.trial.messages)
                if one.role is Role.ASSISTANT and not one.is_ungraded
            )
            found[stored.pk] = Excerpt(next(filter(None, replies), stored.trial.error or "")[:_AFTER])
    return found


def _around(match: re.Match[str], *, is_note: bool) -> Excerpt:
    text, (start, end) = match.string, match.span()
    before = text[max(start - _BEFORE, 0) : start]
    lead = before.rpartition("\n")[2] if "\n" in before or start <= _BEFORE else f"…{before}"
    return Excerpt(lead, match[0], text[end : end + _AFTER].partition("\n")[0], is_note)

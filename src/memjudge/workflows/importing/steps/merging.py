"""What an import adds to trials that are there already.

It waits in a file until the import's last turn. More than would fit that turn is deferred, which makes
it part of the import's success, and is then added a little at a time.
"""

import pickle
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from memjudge.domain.access import UserRole
from memjudge.domain.base import StrictModel
from memjudge.domain.trial import StoredTrial
from memjudge.domain.verdict import Source, Verdict, completed_all, new_among, standing
from memjudge.store import frames, imported, staging, verdicts
from memjudge.store.engine.bulk import chunks
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.workspace import Workspace

MOST_IN_LAST_TURN = 500
TAKING_BACK = "taken-back-"
"""Begins the id of a retraction with which an import was taken back."""
_MADE_ID = re.compile(r"[0-9a-f]{16}-\d+")
"""The id that a file's verdict is given. A browser's or a workbook's has another form."""
_OFFERS_A_TURN = 100
_KEPT_IN_MEMORY = 4_000_000


class _Offer(StrictModel):
    pk: int
    case_version: int
    verdicts: Sequence[Verdict]
    frames: Mapping[str, str]
    is_last: bool = True
    """Of what its import says of this trial."""


class _Offers(StrictModel):
    """It is stored."""

    offers: Sequence[_Offer]
    now: datetime
    insists: bool
    """Makes the files' scores the latest, even where an earlier import gave the same."""
    staging: str | None = None


class Merger:
    def __init__(self, staging: str, *, insists: bool) -> None:
        self._staging, self._insists = staging, insists
        self._last: dict[int, int] = {}
        """By trial, the place of its last offer."""
        self._spool = tempfile.SpooledTemporaryFile(_KEPT_IN_MEMORY)  # noqa: SIM115
        self._count = self._new = self._deferred_count = 0
        self.to_check: list[int] = []
        """The trials that `store` will check again."""

    def offer(
        self, stored: StoredTrial, given: Sequence[Verdict], strata: Mapping[str, str]
    ) -> tuple[list[Verdict], list[Verdict]]:
        """Returns its new verdicts, and those said again, which count only in its last offer."""
        history = stored.trial.verdicts
        fresh = _new(given, history)
        again = _said_again(given, [*history, *fresh], insists=self._insists)
        if fresh or again or strata or stored.pk in self._last:
            self._last[stored.pk] = self._count
            offer = _Offer(pk=stored.pk, case_version=stored.case_version, verdicts=given, frames=strata)
            pickle.dump(offer, self._spool)
            self._count += 1
            self.to_check += [stored.pk] if _has_rules(fresh) else []
            self._new += len(fresh) + len(again)
        return fresh, again

    def take_deferred(self, now: datetime) -> Iterator[str]:
        """Where there is too much for the last turn: all of it, as it is to be stored."""
        if self._count > MOST_IN_LAST_TURN:
            yield from (some.model_dump_json(exclude_unset=True) for some in self._offers(now))
            self._count, self._deferred_count, self.to_check = 0, self._new, []

    def store(self, grader: Grader) -> int:
        """Returns how many verdicts are new, the deferred ones included."""
        return self._deferred_count + sum(_add(grader, some) for some in self._offers(grader.now))

    def close(self) -> None:
        self._spool.close()

    def _offers(self, now: datetime) -> Iterator[_Offers]:
        self._spool.seek(0)
        spooled = ((at, pickle.load(self._spool)) for at in range(self._count))
        offers = (one.model_copy(update={"is_last": self._last[one.pk] == at}) for at, one in spooled)
        for some in chunks(offers, _OFFERS_A_TURN):
            yield _Offers(offers=some, now=now, insists=self._insists, staging=self._staging)


def add_deferred(workspace: Workspace) -> None:
    """Any number of processes may be at it together."""
    with workspace.database.reading() as db:
        if not staging.first_due(db):
            return
    with workspace.database.in_turns(UserRole.VIEWER) as turns:
        while due := staging.first_due(turns.db):
            some, reader = _Offers.model_validate_json(due[1]), Grader(turns.db)
            reader.check_ahead([offer.pk for offer in some.offers if _has_rules(offer.verdicts)])
            if staging.first_due(turns.take()) == due:
                _add(Grader(turns.db, ahead=reader.ahead), some)
                staging.delete_deferred(turns.db, due[0])
            turns.commit()


def _has_rules(given: Sequence[Verdict]) -> bool:
    return any(verdict.source is Source.RULE for verdict in given)


def _add(grader: Grader, some: _Offers) -> int:
    """Against each trial's verdicts as they are by now."""
    histories = verdicts.histories(grader.db, {offer.pk for offer in some.offers})
    added: list[tuple[int, Verdict]] = []
    for offer in some.offers:
        fresh = _fresh(offer, histories[offer.pk], some)
        histories[offer.pk] += fresh
        added += [(offer.pk, verdict) for verdict in fresh]
    verdicts.append(grader.db, added)
    if some.staging:
        imported.note_verdicts(grader.db, some.staging, ((pk, verdict.id) for pk, verdict in added))
    frames.add(grader.db, ((offer.pk, *frame) for offer in some.offers for frame in offer.frames.items()))
    # Another workspace's rule verdict is history; this one's own checks have the last word.
    to_grade = {pk for pk, verdict in added if verdict.source is Source.RULE}
    grader.regrade(sorted(to_grade), upgrade=False)
    grader.refresh({pk for pk, _ in added} - to_grade)
    return len(added)


def is_news(given: Sequence[Verdict], history: Sequence[Verdict]) -> bool:
    """Whether a file's verdicts would add anything to a trial's."""
    return bool(_new(given, history) or _said_again(given, history, insists=False))


def _fresh(offer: _Offer, history: Sequence[Verdict], terms: _Offers) -> list[Verdict]:
    fresh = completed_all(_new(offer.verdicts, history), history, terms.now, offer.case_version)
    again = _said_again(offer.verdicts, [*history, *fresh], insists=terms.insists) if offer.is_last else []
    return fresh + completed_all(again, [*history, *fresh], terms.now, offer.case_version)


def _new(given: Sequence[Verdict], history: Sequence[Verdict]) -> list[Verdict]:
    """What an earlier import gave counts as new again once that import is taken back."""
    lifted = {one.retracts for one in history} | {one.id for one in given}  # An export holds both.
    undone = {
        one.retracts: one for one in history if str(one.id).startswith(TAKING_BACK) and one.id not in lifted
    }
    fresh = new_among(given, [one for one in history if one.id not in undone])
    return [
        Verdict(source=one.source, by=one.by, retracts=undone[one.id].id) if one.id in undone else one
        for one in fresh
    ]


def _said_again(given: Sequence[Verdict], history: Sequence[Verdict], *, insists: bool) -> list[Verdict]:
    """The file's verdicts that are stored, but that another file has since overruled: the latest file counts.

    One with its own id or time keeps its place, and what a reviewer has since said on screen stands.
    """
    if len(history) < 2:
        return []
    stands = standing(history)
    latest = {(one.source, one.by): one for one in stands}
    wanted = {(one.source, one.by): one for one in given if not (one.id or one.time or one.retracts)}
    again = [
        one
        for author, one in wanted.items()
        if one.source is not Source.RULE
        and (last := latest.get(author))
        and _MADE_ID.fullmatch(last.id or "")
        if not one.says_the_same_as(last) and any(map(one.says_the_same_as, stands))
    ]
    own, stored = (
        [one for one in some if one.source is Source.SCORE][-1:]
        for some in (standing(given), [*stands, *again])
    )
    if (
        insists
        and own
        and [(one.by, one.verdict) for one in own] != [(one.by, one.verdict) for one in stored]
    ):
        again.append(own[0].model_copy(update={"id": None, "time": None}))
    return again

"""What an import adds to trials that are there already.

It waits in a file until the import's last turn. More than would fit that turn is stored as owed, which makes
it part of the import's success, and is then added a little at a time.
"""

import pickle
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from memjudge.domain.access import UserRole
from memjudge.domain.base import Closed
from memjudge.domain.trial import StoredTrial
from memjudge.domain.verdict import Source, Verdict, completed_all, new_among, standing
from memjudge.store import frames, staging, verdicts
from memjudge.store.bulk import chunks
from memjudge.workflows.grader import Grader
from memjudge.workflows.stage import Stage
from memjudge.workflows.workspace import Workspace

MOST_IN_LAST_TURN = 500
_OFFERS_A_TURN = 100
_KEPT_IN_MEMORY = 4_000_000


class _Offer(Closed):
    pk: int
    case_version: int
    verdicts: Sequence[Verdict]
    frames: Mapping[str, str]


class _Offers(Closed):
    """It is stored."""

    offers: Sequence[_Offer]
    now: datetime
    insists: bool
    """Makes the files' scores the latest, even where an earlier import gave the same."""


class Merger:
    def __init__(self, *, insists: bool) -> None:
        self._insists = insists
        self._spool = tempfile.SpooledTemporaryFile(_KEPT_IN_MEMORY)  # noqa: SIM115
        self._count = self._new = self._owed = 0
        self.to_check: list[int] = []
        """The trials that `store` will check again."""

    def offer(
        self, stored: StoredTrial, given: Sequence[Verdict], strata: Mapping[str, str]
    ) -> list[Verdict]:
        """Returns the verdicts that are new to it."""
        history = stored.trial.verdicts
        fresh = new_among(given, history)
        is_overtaken = self._insists and _overtaken(given, [*history, *fresh]) is not None
        if fresh or strata or is_overtaken:
            offer = _Offer(pk=stored.pk, case_version=stored.case_version, verdicts=given, frames=strata)
            pickle.dump(offer, self._spool)
            self._count += 1
            self.to_check += [stored.pk] if _has_rules(fresh) else []
            self._new += len(fresh) + is_overtaken
        return fresh

    def owe_if_many(self, stage: Stage, now: datetime) -> None:
        if self._count > MOST_IN_LAST_TURN:
            for some in self._offers(now):
                body = some.model_dump_json(exclude_unset=True)
                staging.owe(stage.writing(), stage.id, body)
                stage.pause(if_overdue=True)
            self._count, self._owed, self.to_check = 0, self._new, []

    def store(self, grader: Grader) -> int:
        """Returns how many verdicts are new, the owed ones included."""
        return self._owed + sum(_add(grader, some) for some in self._offers(grader.now))

    def close(self) -> None:
        self._spool.close()

    def _offers(self, now: datetime) -> Iterator[_Offers]:
        self._spool.seek(0)
        for some in chunks((pickle.load(self._spool) for _ in range(self._count)), _OFFERS_A_TURN):
            yield _Offers(offers=some, now=now, insists=self._insists)


def add_owed(workspace: Workspace) -> None:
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
                staging.strike_off(turns.db, due[0])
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
    frames.add(grader.db, ((offer.pk, *frame) for offer in some.offers for frame in offer.frames.items()))
    # Another workspace's rule verdict is history; this one's own checks have the last word.
    to_grade = {pk for pk, verdict in added if verdict.source is Source.RULE}
    grader.regrade(sorted(to_grade), upgrade=False)
    grader.refresh({pk for pk, _ in added} - to_grade)
    return len(added)


def _fresh(offer: _Offer, history: Sequence[Verdict], terms: _Offers) -> list[Verdict]:
    fresh = completed_all(new_among(offer.verdicts, history), history, terms.now, offer.case_version)
    if terms.insists and (again := _overtaken(offer.verdicts, [*history, *fresh])):
        fresh += completed_all([again], [*history, *fresh], terms.now, offer.case_version)
    return fresh


def _overtaken(incoming: Sequence[Verdict], history: Sequence[Verdict]) -> Verdict | None:
    """The file's last score, to be given again, where another would decide."""
    wanted, latest = (
        [v for v in standing(some) if v.source is Source.SCORE][-1:] for some in (incoming, history)
    )
    if not wanted or [(v.by, v.verdict) for v in wanted] == [(v.by, v.verdict) for v in latest]:
        return None
    return wanted[0].model_copy(update={"id": None, "time": None})

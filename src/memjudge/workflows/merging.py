"""What an import adds to trials that are there already. It waits in a file until the import's last turn."""

import pickle
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from memjudge.domain.trial import StoredTrial
from memjudge.domain.verdict import Source, Verdict, completed_all, new_among, standing
from memjudge.store import frames, verdicts
from memjudge.store.bulk import chunks
from memjudge.workflows.grader import Grader

_KEPT_IN_MEMORY = 4_000_000


class _Offer(NamedTuple):
    pk: int
    case_version: int
    verdicts: Sequence[Verdict]
    frames: Mapping[str, str]


class Merged(NamedTuple):
    verdicts: int
    to_grade: set[int]
    to_refresh: set[int]


class Merger:
    def __init__(self, *, insists: bool) -> None:
        """`insists` makes the files' scores the latest, even where an earlier import gave the same."""
        self._insists = insists
        self._spool = tempfile.SpooledTemporaryFile(_KEPT_IN_MEMORY)  # noqa: SIM115
        self._count = 0

    def offer(
        self, stored: StoredTrial, given: Sequence[Verdict], strata: Mapping[str, str]
    ) -> list[Verdict]:
        """Returns the verdicts that are new to it."""
        fresh = new_among(given, stored.trial.verdicts)
        if fresh or strata or (self._insists and given):
            pickle.dump(_Offer(stored.pk, stored.case_version, given, strata), self._spool)
            self._count += 1
        return fresh

    def store(self, grader: Grader) -> Merged:
        """Against each trial's verdicts as they are by now."""
        count, to_grade, to_refresh = 0, set[int](), set[int]()
        for offers in chunks(self._offers()):
            histories, added = verdicts.histories(grader.db, {offer.pk for offer in offers}), []
            for offer in offers:
                if fresh := self._fresh(offer, histories[offer.pk], grader):
                    histories[offer.pk] += fresh
                    added += [(offer.pk, verdict) for verdict in fresh]
                    # Another workspace's rule verdict is history; this one's own checks have the last word.
                    by_rules = any(verdict.source is Source.RULE for verdict in fresh)
                    (to_grade if by_rules else to_refresh).add(offer.pk)
            verdicts.append(grader.db, added)
            frames.add(grader.db, ((offer.pk, *frame) for offer in offers for frame in offer.frames.items()))
            count += len(added)
        return Merged(count, to_grade, to_refresh)

    def close(self) -> None:
        self._spool.close()

    def _offers(self) -> Iterator[_Offer]:
        self._spool.seek(0)
        return (pickle.load(self._spool) for _ in range(self._count))

    def _fresh(self, offer: _Offer, history: Sequence[Verdict], grader: Grader) -> list[Verdict]:
        fresh = completed_all(new_among(offer.verdicts, history), history, grader.now, offer.case_version)
        if self._insists and (again := _overtaken(offer.verdicts, [*history, *fresh])):
            fresh += completed_all([again], [*history, *fresh], grader.now, offer.case_version)
        return fresh


def _overtaken(incoming: Sequence[Verdict], history: Sequence[Verdict]) -> Verdict | None:
    """The file's last score, to be given again, where another would decide."""
    wanted, latest = (
        [v for v in standing(some) if v.source is Source.SCORE][-1:] for some in (incoming, history)
    )
    if not wanted or [(v.by, v.verdict) for v in wanted] == [(v.by, v.verdict) for v in latest]:
        return None
    return wanted[0].model_copy(update={"id": None, "time": None})

"""What the reviewers' verdicts on a trial come to. True is a pass."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from memjudge.domain.verdict import Opinion, Picked, Source, Verdict, standing

UNNAMED_DRAW = ""


class Labels:
    """What the reviewers' verdicts on one trial come to: its label, and whether that was blind."""

    def __init__(self, history: Sequence[Verdict]) -> None:
        given = [
            verdict for verdict in standing(history) if verdict.source is Source.HUMAN and verdict.decides
        ]
        self.reviews = [verdict for verdict in given if not verdict.adjudication]
        self.adjudication = next((verdict for verdict in reversed(given) if verdict.adjudication), None)
        self.opinions = _latest(self.reviews)
        """Each reviewer's latest."""
        self._history = history
        self.first_time: datetime | None = given[0].time if given else None

    @cached_property
    def label(self) -> bool | None:
        """The adjudication, or else the majority. None where they are tied."""
        return self._settled(self.opinions)

    @cached_property
    def blind(self) -> bool | None:
        """From blind verdicts alone, which a later look at the automatic one does not alter."""
        blind = _latest(self._blind_reviews)
        return self._settled(blind) if blind else None

    @property
    def draws(self) -> dict[str, datetime]:
        """Each draw that picked the trial, with the time of its first verdict."""
        picked = (verdict for verdict in reversed(self.reviews) if verdict.picked is Picked.RANDOM)
        return {verdict.draw or UNNAMED_DRAW: verdict.time for verdict in picked if verdict.time}

    def audit(self, draws: Sequence[str]) -> bool | None:
        """The blind, random label from any of these draws."""
        drawn = (
            v for v in self._blind_reviews if v.picked is Picked.RANDOM and (v.draw or UNNAMED_DRAW) in draws
        )
        blind = _latest(drawn)
        return self._settled(blind) if blind else None

    @property
    def opinions_differ(self) -> bool:
        return len({verdict.verdict for verdict in self.opinions}) > 1

    @property
    def is_contested(self) -> bool:
        return self.adjudication is None and self.opinions_differ

    def behind(self, label: bool) -> list[Verdict]:
        """The verdicts that say so, the weightiest first."""
        ordered = [*filter(None, [self.adjudication]), *reversed(self.opinions)]
        return [verdict for verdict in ordered if (verdict.verdict is Opinion.PASS) == label]

    def of_criteria(self, label: bool, ids: Sequence[str]) -> dict[str, bool]:
        return criteria_met(label, ids, self.marks)

    @property
    def marks(self) -> dict[str, bool]:
        """Of criteria, by those who failed the trial."""
        given = (result for verdict in reversed(self.behind(False)) for result in verdict.criterion_results)
        return {mark.id: mark.result == "met" for mark in given if mark.result != "unclear"}

    @cached_property
    def _blind_reviews(self) -> list[Verdict]:
        """Reviewers take back mostly what the judge contradicts, so dropping those would flatter it."""
        unswayed = standing([verdict for verdict in self._history if not verdict.sighted])
        return [
            v for v in unswayed if v.source is Source.HUMAN and v.decides and v.blind and not v.adjudication
        ]

    def _settled(self, opinions: Sequence[Verdict]) -> bool | None:
        if self.adjudication:
            return self.adjudication.verdict is Opinion.PASS
        lead = sum(1 if verdict.verdict is Opinion.PASS else -1 for verdict in opinions)
        return lead > 0 if lead else None


def criteria_met(label: bool, ids: Sequence[str], marks: Mapping[str, bool]) -> dict[str, bool]:
    """A pass meets all; a fail tells only of those that its reviewer marked."""
    if label or len(ids) == 1:
        return dict.fromkeys(ids, label)
    return {name: met for name, met in marks.items() if name in ids}


def _latest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return list({verdict.by: verdict for verdict in verdicts}.values())


NO_LABELS = Labels(())

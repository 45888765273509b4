"""A queue: trials that a team has agreed to review."""

from collections.abc import Collection
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from memjudge.domain.base import Name, OptionalName, StrictModel
from memjudge.domain.verdict import Verdict
from memjudge.errors import Forbidden
from memjudge.text import Text, listed

MAX_REVIEWS = 9


class QueueKind(StrEnum):
    TRIAGE = "triage"
    AUDIT = "audit"
    FILTER = "filter"
    ADJUDICATION = "adjudication"


class Blinding(StrEnum):
    """What a reviewer is not shown."""

    NOTHING = "nothing"
    COLLEAGUES = "colleagues"
    VERDICTS = "verdicts"


class Queue(StrictModel):
    pk: int = 0
    kind: QueueKind
    name: Name | None = None
    """Without one it goes by its kind and its filters."""
    where: dict[str, tuple[str, ...]] = {}
    reviews: int = Field(default=1, ge=1, le=MAX_REVIEWS)
    """Asked for each trial."""
    draw: str | None = None
    seed: str | None = None
    by: OptionalName = None
    created: datetime
    closed: bool = False
    afresh: bool = False
    """Only verdicts given since it was made count."""
    removed: bool = False
    """It was made by mistake. It stays closed, and is listed nowhere."""

    @property
    def hidden_parts(self) -> Blinding:
        return (
            Blinding.VERDICTS
            if self.kind is QueueKind.AUDIT
            else Blinding.COLLEAGUES
            if self.reviews > 1
            else Blinding.NOTHING
        )

    def counts(self, verdict: Verdict) -> bool:
        """Whether a reviewer's verdict is an answer to this queue."""
        if verdict.decides and self.kind is QueueKind.ADJUDICATION:
            return verdict.adjudication
        if self.afresh and verdict.time and verdict.time < self.created:
            return False
        return not verdict.decides or self.draw in (None, verdict.draw)


class QueuedTrial(NamedTuple):
    """A trial in a queue."""

    pk: int
    why: tuple[str, ...] = ()
    """Triage's reasons, as keys of the catalogue's `why` section."""


class BlindTrial(NamedTuple):
    """A trial that waits for a blind answer."""

    pk: int
    queue: int
    run: str
    case: str
    is_reviewed: bool


class Blinded(Forbidden):
    """What was asked for would show the verdicts of trials that wait for this reviewer's blind answer."""

    def __init__(self, trials: Collection[BlindTrial]) -> None:
        runs = listed(sorted({one.run for one in trials}), 4)
        super().__init__(Text("blind.waiting", n=len(trials), runs=runs))
        self.trials = list(trials)

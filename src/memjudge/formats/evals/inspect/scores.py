"""Inspect's scores, with their edits."""

import math
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from memjudge.domain.base import Moment, Parsed
from memjudge.formats.evals.entries import LoggedModel
from memjudge.formats.evals.metadata import brief
from memjudge.formats.reader import Score

_UNCHANGED = "UNCHANGED"
# Correct, partly correct, incorrect and no answer, as Inspect's own metrics count them.
_GRADES = {"C": 1, "P": 0.5, "I": 0, "N": 0}


class Provenance(LoggedModel):
    """Who edited a score or invalidated a sample, when and why."""

    timestamp: Moment = None
    author: str | None = None
    reason: str = ""


class _Edit(LoggedModel):
    value: Parsed = None
    explanation: str = ""
    provenance: Provenance = Provenance()


class InspectScore(LoggedModel):
    value: Parsed = None
    explanation: str = ""
    history: tuple[_Edit, ...] = ()
    """After an edit: the first score, and then each edit."""

    def scores(self, name: str, scored: datetime | None) -> list[Score]:
        """All are dated, or the first, stored at an earlier import, would count as later than its edit."""
        now = dict(_values(name, self.value))
        history: list[Score] = []
        latest: dict[str, Any] = {}
        for at, edit in enumerate(self.history):
            scored = edit.provenance.timestamp or scored
            why = edit.provenance.reason or ("" if edit.explanation == _UNCHANGED else edit.explanation)
            for part, value in () if edit.value == _UNCHANGED else _values(name, edit.value):
                if not at or latest.get(part) != value:
                    history.append(Score(part, value, brief(why), scored, edit.provenance.author))
                    latest[part] = value
        unrecorded = (part for part in now if latest.get(part) != now[part])
        history += [Score(part, now[part], brief(self.explanation), scored) for part in unrecorded]
        last = self.history[-1].provenance if self.history else Provenance()
        withdrawal = None, brief(last.reason), scored, last.author
        return [
            *history,
            *(Score(part, *withdrawal, is_withdrawn=True) for part in latest if part not in now),
        ]


def _values(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """One scorer may give several. NaN is Inspect's word for unscored."""
    parts = {name: value}
    if isinstance(value, dict | list):
        inner = value.items() if isinstance(value, dict) else enumerate(value, 1)
        parts = {f"{name}.{key}": item for key, item in inner}
    for part, item in parts.items():
        if isinstance(item, str):
            yield part, _GRADES.get(item, brief(item))
        elif isinstance(item, int) or (isinstance(item, float) and math.isfinite(item)):
            yield part, item

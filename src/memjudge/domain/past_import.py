"""The record of an import, with all that is needed to take it back."""

from collections.abc import Iterable
from datetime import datetime

from pydantic import JsonValue

from memjudge.domain.base import NumberedModel, StrictModel


class RunBefore(StrictModel):
    """What an import may have changed of a run that was there already."""

    pk: int
    judge: str | None
    has_tool_calls: bool
    stated: dict[str, JsonValue] = {}
    """The configuration in the import's files, which the run would have if this import had made it."""


class PastImport(NumberedModel):
    staging: str
    """Names the verdicts that it added to earlier trials."""
    files: tuple[str, ...]
    by: str | None
    time: datetime
    runs: tuple[int, ...]
    """By their keys, which a rename does not change."""
    earlier_runs: tuple[RunBefore, ...]
    trials: tuple[tuple[int, int], ...]
    """The keys of those that it added, as ranges from the first to the last."""
    found: tuple[tuple[int, int], ...] = ()
    """Likewise, those in its files that were there already."""
    verdicts: int
    cases: tuple[str, ...]
    """Those that it made."""
    tool_map: tuple[str, str] | None = None
    """Before and after, where it extended the workspace's."""
    is_taken_back: bool = False

    @property
    def added(self) -> int:
        return sum(last - first + 1 for first, last in self.trials)

    def builds_on(self, earlier: "PastImport") -> bool:
        """Whether its files hold a trial that the earlier one added."""
        return any(a <= last and first <= b for a, b in self.found for first, last in earlier.trials)


def ranges_of(pks: Iterable[int]) -> tuple[tuple[int, int], ...]:
    ranges: list[tuple[int, int]] = []
    for pk in sorted(pks):
        ranges.append((ranges.pop()[0] if ranges and pk - ranges[-1][1] <= 1 else pk, pk))
    return tuple(ranges)

"""The record of an import, with all that is needed to take it back."""

from datetime import datetime

from memjudge.domain.base import Closed, Numbered


class RunBefore(Closed):
    """What an import may have changed of a run that was there already."""

    pk: int
    judge: str | None
    has_tool_calls: bool


class PastImport(Numbered):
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
    verdicts: int
    cases: tuple[str, ...]
    """Those that it made."""
    tool_map: tuple[str, str] | None = None
    """Before and after, where it extended the workspace's."""
    is_taken_back: bool = False

    @property
    def added(self) -> int:
        return sum(last - first + 1 for first, last in self.trials)

"""Pass rates, for the Overview page and `memjudge report` alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.stats.rates import Score, pass_k, pass_rate
from memjudge.store import figures
from memjudge.store.figures import Tally
from memjudge.workflows.selections import checked, order_of
from memjudge.workflows.workspace import Workspace

_LARGEST_K = 100


@dataclass(frozen=True)
class Row:
    keys: dict[str, str | None]
    cases: int
    trials: int
    passed: int
    failed: int
    errors: int
    unscored: int
    excluded: int
    rate: float | None
    """passed / (passed + failed); None where no trial is scored."""
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Report:
    selection: Selection
    total: Row
    pass_k: dict[int, float]
    _keys: Sequence[str]
    _tallies: Sequence[Tally]

    def count_of(self, key: str) -> int:
        """How many of this key's values are pooled in the total."""
        place = self._keys.index(key)
        return len({tally.values[place] for tally in self._tallies})

    def by(self, *keys: str) -> list[Row]:
        """One row for each combination of these keys that has trials."""
        places = [self._keys.index(key) for key in keys]
        groups = defaultdict(list)
        for tally in self._tallies:
            groups[tuple(map(tally.values.__getitem__, places))].append(tally)
        order = sorted(groups, key=lambda values: list(map(order_of, keys, values)))
        return [_row(dict(zip(keys, values, strict=True)), groups[values]) for values in order]


def report(workspace: Workspace, selection: Selection, keys: Sequence[str] = ()) -> Report:
    """The selection's figures, from one query, ready to be sliced by any of the keys."""
    with workspace.database.reading() as db:
        selection = checked(db, selection, keys)
        tallies = figures.tallies(db, selection, keys, workspace.zone)
    return Report(selection, _row({}, tallies), pass_k(_scores(_counts(tallies)), _LARGEST_K), keys, tallies)


def _row(keys: dict[str, str | None], tallies: Sequence[Tally]) -> Row:
    counts = _counts(tallies)
    rate, low, high = pass_rate(_scores(counts)) or (None, None, None)
    totals = {status: sum(by_case.values()) for status, by_case in counts.items()}
    return Row(
        keys=keys,
        cases=len(set().union(*counts.values())),
        trials=sum(totals.values()),
        passed=totals[Status.PASS],
        failed=totals[Status.FAIL],
        errors=totals[Status.ERROR],
        unscored=totals[Status.UNSCORED],
        excluded=totals[Status.EXCLUDED],
        rate=rate,
        low=low,
        high=high,
    )


def _counts(tallies: Iterable[Tally]) -> dict[Status, dict[str, int]]:
    """The trials of each status, by case."""
    counts: dict[Status, dict[str, int]] = {status: {} for status in Status}
    for _, case, status, trials in tallies:
        counts[status][case] = counts[status].get(case, 0) + trials
    return counts


def _scores(counts: dict[Status, dict[str, int]]) -> list[Score]:
    passed, failed = counts[Status.PASS], counts[Status.FAIL]
    return [Score(passed.get(case, 0), passed.get(case, 0) + failed.get(case, 0)) for case in passed | failed]

"""Pass rates, for the Overview page and `memjudge report` alike."""

from collections import Counter, defaultdict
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

    def by(self, *keys: str) -> list[Row]:
        """One row for each combination of these keys that has trials."""
        places = [self._keys.index(key) for key in keys]
        groups = defaultdict(list)
        for tally in self._tallies:
            groups[tuple(tally.values[place] for place in places)].append(tally)
        order = sorted(groups, key=lambda values: list(map(order_of, keys, values)))
        return [_row(dict(zip(keys, values, strict=True)), groups[values]) for values in order]


def report(workspace: Workspace, selection: Selection, keys: Sequence[str] = ()) -> Report:
    """The selection's figures, from one query, ready to be sliced by any of the keys."""
    with workspace.database.reading() as db:
        selection = checked(db, selection, keys)
        tallies = figures.tallies(db, selection, keys, workspace.zone)
    return Report(selection, _row({}, tallies), pass_k(_scores(tallies), _LARGEST_K), keys, tallies)


def _row(keys: dict[str, str | None], tallies: Sequence[Tally]) -> Row:
    counts: Counter[Status] = Counter()
    for tally in tallies:
        counts[tally.status] += tally.trials
    rate, low, high = pass_rate(_scores(tallies)) or (None, None, None)
    return Row(
        keys=keys,
        cases=len({tally.case for tally in tallies}),
        trials=counts.total(),
        passed=counts[Status.PASS],
        failed=counts[Status.FAIL],
        errors=counts[Status.ERROR],
        unscored=counts[Status.UNSCORED],
        excluded=counts[Status.EXCLUDED],
        rate=rate,
        low=low,
        high=high,
    )


def _scores(tallies: Iterable[Tally]) -> list[Score]:
    passed: Counter[str] = Counter()
    scored: Counter[str] = Counter()
    for tally in tallies:
        if tally.status in (Status.PASS, Status.FAIL):
            scored[tally.case] += tally.trials
            passed[tally.case] += tally.trials * (tally.status is Status.PASS)
    return [Score(passed[case], count) for case, count in scored.items()]

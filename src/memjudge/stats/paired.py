"""Whether two sets of trials of the same cases differ by more than noise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb, gcd, lcm
from statistics import fmean
from typing import NamedTuple

import numpy as np

LEVEL = 0.05
FEWEST_CASES = 6
"""With fewer that changed, even all changing the same way gives p = 0.0625 or more."""

_NEARLY_EQUAL = 1 / 8
"""Five repeats against four lean by 1/9, and a few crashes by far less."""
_DRAWS = 20_000
_MOST_EXACT_STEPS = 50_000_000
_MOST_CASES_LISTED = 28
_REACHED = 1 - 1e-9

Distribution = tuple[tuple[int, float], ...]
"""One case's possible differences, each with its chance."""


class Paired(NamedTuple):
    """One case's passes among its scored trials, on each side."""

    passed_before: int
    scored_before: int
    passed_after: int
    scored_after: int

    @property
    def difference(self) -> float:
        """By one division, so that equal differences are equal numbers."""
        return self.difference_in(self.denominator) / self.denominator

    @property
    def denominator(self) -> int:
        return lcm(self.scored_before, self.scored_after)

    def difference_in(self, unit: int) -> int:
        """In parts of `unit`, a multiple of the denominator, so that sums are exact."""
        return self.passed_after * unit // self.scored_after - self.passed_before * unit // self.scored_before


def mean_difference(pairs: Sequence[Paired]) -> float | None:
    unit = _unit(pairs)
    return sum(pair.difference_in(unit) for pair in pairs) / (unit * len(pairs)) if pairs else None


def difference_interval(pairs: Sequence[Paired]) -> tuple[float, float] | None:
    """A seeded 95% bootstrap over cases. One case gives none."""
    if len(pairs) < 2:
        return None
    return _resampled(tuple(sorted(Counter(pair.difference for pair in pairs).items())))


@lru_cache(maxsize=256)
def _resampled(differences: tuple[tuple[float, int], ...]) -> tuple[float, float]:
    values, counts = map(np.array, zip(*differences, strict=True))
    drawn = np.random.default_rng(0).multinomial(size := counts.sum(), counts / size, _DRAWS)
    low, high = np.quantile(drawn @ values / size, (0.025, 0.975))
    return round(float(low), 12), round(float(high), 12)


def p_value(pairs: Sequence[Paired]) -> float | None:
    """The two-sided sign-flip test, which with one trial a case is McNemar's exact test.

    With unequal repeats, one agent's differences are lopsided: at 90%, one trial usually beats five. Signs
    alone would then raise false alarms, so a finding must also hold when each case's trials are shuffled.
    """
    return _p_value(frozenset(Counter(pairs).items())) if pairs else None


@lru_cache(maxsize=1024)  # A chart tests every past week again at each visit.
def _p_value(counted: frozenset[tuple[Paired, int]]) -> float:
    alike = Counter(dict(sorted(counted)))
    pairs = list(alike.elements())
    unit = _unit(pairs)
    observed = abs(sum(pair.difference_in(unit) * count for pair, count in alike.items()))
    flipped: Counter[Distribution] = Counter()
    for pair, count in alike.items():
        if size := abs(pair.difference_in(unit)):
            flipped[(-size, 0.5), (size, 0.5)] += count
    p = _chance_of_reaching(observed, flipped)
    lean = fmean((m - n) / (m + n) for _, m, _, n in pairs)
    if p >= LEVEL or abs(lean) <= _NEARLY_EQUAL:
        return p
    shuffled: Counter[Distribution] = Counter()
    for pair, count in alike.items():
        shuffled[_shuffled(pair, unit)] += count
    second = _chance_of_reaching(observed, shuffled)
    return second if second >= LEVEL else p


def _unit(pairs: Sequence[Paired]) -> int:
    return lcm(*(pair.denominator for pair in set(pairs)))


def _shuffled(pair: Paired, unit: int) -> Distribution:
    """The case's difference, were its trials dealt to the two sides at random."""
    before, after = pair.scored_before, pair.scored_after
    passes = pair.passed_before + pair.passed_after
    deals = comb(before + after, passes)
    return tuple(
        (
            Paired(passes - k, before, k, after).difference_in(unit),
            comb(after, k) * comb(before, passes - k) / deals,
        )
        for k in range(max(passes - before, 0), min(passes, after) + 1)
    )


def _chance_of_reaching(observed: int, cases: Mapping[Distribution, int]) -> float:
    """That the cases' differences sum to this much, either way. Exact, unless that would take too long."""
    if not observed:
        return 1.0
    each = [case for case, count in cases.items() for _ in range(min(count, _MOST_CASES_LISTED + 1))]
    if len(each) <= _MOST_CASES_LISTED and all(len(case) == 2 for case in each):
        return _listed(observed, each)
    part = gcd(*(value for case in cases for value, _ in case))
    width = sum((case[-1][0] - case[0][0]) // part * count for case, count in cases.items())
    if width * sum(len(case) * count for case, count in cases.items()) > _MOST_EXACT_STEPS:
        return _simulated(observed, cases)
    chances, lowest = np.ones(1), 0
    for case, count in cases.items():
        steps = [((value - case[0][0]) // part, chance) for value, chance in case]
        lowest += case[0][0] // part * count
        for _ in range(count):
            wider = np.zeros(len(chances) + steps[-1][0])
            for step, chance in steps:
                wider[step : step + len(chances)] += chance * chances
            chances = wider
    sums = np.arange(len(chances)) + lowest
    return min(float(chances[np.abs(sums) >= observed // part].sum()), 1.0)


def _listed(observed: int, cases: Sequence[Distribution]) -> float:
    """Every sum of one half of the cases, matched against those of the other. Many repeats cost no more."""
    halves = []
    for half in (cases[::2], cases[1::2]):
        sums, chances = np.zeros(1), np.ones(1)
        for (low, of_low), (high, of_high) in half:
            sums = np.concatenate((sums + low / observed, sums + high / observed))
            chances = np.concatenate((chances * of_low, chances * of_high))
        order = np.argsort(sums)
        halves.append((sums[order], chances[order]))
    (sums, chances), (others, of_others) = halves
    below = np.concatenate(([0], np.cumsum(of_others)))
    under = below[np.searchsorted(others, -_REACHED - sums, "right")]
    over = below[-1] - below[np.searchsorted(others, _REACHED - sums)]
    return min(float(chances @ (under + over)), 1.0)


def _simulated(observed: int, cases: Mapping[Distribution, int]) -> float:
    random = np.random.default_rng(0)
    sums = np.zeros(_DRAWS)
    for case, count in sorted(cases.items()):
        values, chances = np.array([(value / observed, chance) for value, chance in case]).T
        sums += random.multinomial(count, chances / chances.sum(), _DRAWS) @ values
    return (int((np.abs(sums) >= _REACHED).sum()) + 1) / (_DRAWS + 1)

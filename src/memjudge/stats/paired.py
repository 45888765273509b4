"""Whether an agent changed on the same cases by more than noise, using each case's repeats as evidence."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import comb, exp, hypot, lcm, lgamma, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memjudge.stats.rates import wilson

LEVEL = 0.05
FEWEST_TO_COLLAPSE = 5

_DRAWS = 20_000
_HIGHEST_SCORE = 40.0
"""A chance below e^-40 says no more than that one, and the cap bounds the convolution."""
_FINEST_STEP, _COARSEST_STEP, _USUAL_CELLS = 0.005, 0.5, 2**15
_TILT = 0.7
"""Any value gives a true bound. This one is about the tightest for a few dozen cases."""
_SMALLEST_P = 1e-12
"""Below it the convolution's rounding errors would show."""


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

    @property
    def has_collapsed(self) -> bool:
        """It passed every one of several trials, and now fails every one."""
        is_repeated = min(self.scored_before, self.scored_after) >= FEWEST_TO_COLLAPSE
        return is_repeated and self.passed_before == self.scored_before and not self.passed_after

    def difference_in(self, unit: int) -> int:
        """In parts of `unit`, a multiple of the denominator, so that sums are exact."""
        return self.passed_after * unit // self.scored_after - self.passed_before * unit // self.scored_before

    def of_fails(self) -> "Paired":
        before, after = self.scored_before, self.scored_after
        return Paired(before - self.passed_before, before, after - self.passed_after, after)


class PValues(NamedTuple):
    """Each direction's chance under no change, doubled. Both are small if some cases fell, some rose."""

    worse: float
    better: float

    def times(self, factor: float) -> "PValues":
        return PValues(min(self.worse * factor, 1.0), min(self.better * factor, 1.0))


def p_values(pairs: Sequence[Paired]) -> PValues:
    """An exact test within each case. With one trial a side it is McNemar's."""
    alike = Counter(pairs)
    fails = Counter({pair.of_fails(): n for pair, n in alike.items()})
    return PValues(*(_chance_of_a_fall(frozenset(side.items())) for side in (alike, fails))).times(2)


def holm(tested: Sequence[PValues]) -> list[PValues]:
    """Corrected for being several, so that each can still be held against `LEVEL`."""
    corrected, highest = list(tested), 0.0
    for rank, at in enumerate(sorted(range(len(tested)), key=lambda at: min(tested[at]))):
        highest = max(highest, min(tested[at]) * (len(tested) - rank))
        corrected[at] = tested[at].times(highest / min(tested[at]))
    return corrected


def repeats_needed(pairs: Sequence[Paired], among: int = 1) -> int | None:
    """The repeats a side with which some outcome could reach the level; None if one already can."""
    enough = log(2 * among / LEVEL)
    if sum(_log_comb(pair.scored_before + pair.scored_after, pair.scored_after) for pair in pairs) > enough:
        return None
    return next(n for n in count(1) if len(pairs) * log(comb(2 * n, n)) > enough)


def mean_difference(pairs: Sequence[Paired]) -> float | None:
    unit = lcm(*(pair.denominator for pair in set(pairs)))
    return sum(pair.difference_in(unit) for pair in pairs) / (unit * len(pairs)) if pairs else None


def rerun_interval(pairs: Sequence[Paired]) -> tuple[float, float] | None:
    """The difference were these cases run again: Newcombe's 95% interval, on their trials."""
    if not pairs:
        return None
    passed_before, scored_before, passed_after, scored_after = map(sum, zip(*pairs, strict=True))
    old = wilson(passed_before / scored_before, scored_before)
    new = wilson(passed_after / scored_after, scored_after)
    difference = new.rate - old.rate
    return (
        difference - hypot(new.rate - new.low, old.high - old.rate),
        difference + hypot(new.high - new.rate, old.rate - old.low),
    )


def other_cases_interval(pairs: Sequence[Paired]) -> tuple[float, float] | None:
    """The difference on other cases like these: a seeded 95% bootstrap over cases. One case gives none."""
    if len(pairs) < 2:
        return None
    return _resampled(tuple(sorted(Counter(pair.difference for pair in pairs).items())))


@lru_cache(maxsize=256)
def _resampled(differences: tuple[tuple[float, int], ...]) -> tuple[float, float]:
    values, counts = map(np.array, zip(*differences, strict=True))
    drawn = np.random.default_rng(0).multinomial(size := counts.sum(), counts / size, _DRAWS)
    low, high = np.quantile(drawn @ values / size, (0.025, 0.975))
    return round(float(low), 12), round(float(high), 12)


@lru_cache(maxsize=4096)  # A chart tests every past week again at each visit.
def _chance_of_a_fall(counted: frozenset[tuple[Paired, int]]) -> float:
    """That the cases' scores add up to as much, were each case's passes dealt to the sides at random.

    The scores are rounded to a grid before both adding and convolving, so the test stays exact.
    """
    cases: Counter[tuple[int, int, int]] = Counter()
    seen: list[tuple[float, int]] = []
    for pair, n in sorted(counted):
        margins = pair.passed_before + pair.passed_after, pair.scored_before, pair.scored_after
        cases[margins] += n
        seen.append((_scores(*margins)[0][pair.passed_after - max(margins[0] - margins[1], 0)], n))
    widest = sum(_scores(*margins)[0][0] * n for margins, n in cases.items())
    step = min(max(widest / _USUAL_CELLS, _FINEST_STEP), _COARSEST_STEP)
    observed = sum(round(score / step) * n for score, n in seen)
    if not observed:
        return 1.0
    width = min(
        sum(round(_scores(*margins)[0][0] / step) * n for margins, n in cases.items()),
        int(_highest_likely_sum(cases) / step) + cases.total(),  # Rounding adds less than a step to each.
    )
    size = 1 << int(width).bit_length()
    spectrum = np.ones(size // 2 + 1, complex)
    for margins, n in cases.items():
        scores, chances = _scores(*margins)
        if len(scores) > 1:
            spectrum *= np.fft.rfft(np.bincount(np.round(scores / step).astype(int), chances), size) ** n
    chance = float(np.fft.irfft(spectrum, size)[observed : width + 1].sum())
    return min(max(round(chance, 13), _SMALLEST_P), 1.0)


def _highest_likely_sum(cases: Counter[tuple[int, int, int]]) -> float:
    """A higher one has a chance below 1e-16, by Chernoff's bound, and the convolution need not reach it."""
    moments = ((np.exp(_TILT * _scores(*one)[0]) @ _scores(*one)[1], n) for one, n in cases.items())
    return (sum(n * log(moment) for moment, n in moments) + log(1e16)) / _TILT


@lru_cache(maxsize=1024)
def _scores(passes: int, before: int, after: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The score, above the lowest, and the chance of each number of passes afterwards, fewest first.

    The number K is hypergeometric, and the score is -ln(P(K < k) + P(K = k) / 2).
    """
    deals = _log_comb(before + after, passes)
    possible = range(max(passes - before, 0), min(passes, after) + 1)
    chances = np.array([exp(_log_comb(after, k) + _log_comb(before, passes - k) - deals) for k in possible])
    scores = -np.log(np.maximum(np.cumsum(chances) - chances / 2, exp(-_HIGHEST_SCORE)))
    return np.maximum(scores - scores[-1], 0), chances / chances.sum()


def _log_comb(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)

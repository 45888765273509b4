"""How often the paired test is wrong: `python -m benchmarks.comparing`.

Exits 1 if false alarms pass 5% by more than the simulation's error, or four broken cases are found
less than 93% of the time.
"""

import sys
import time
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt

import numpy as np

from memjudge.stats.paired import LEVEL, Paired, p_values
from memjudge.workflows.compare.difference import DifferenceReading, difference_of, differences_among

TEAMS = 5000
CASES = 21
REPEATS = ((1, 1), (5, 5), (4, 5), (1, 5), (10, 3))
# Each case's chance of passing is drawn from a beta distribution with these parameters.
AGENTS = {"all or nothing": (0.4, 0.2), "varied": (3, 1), "all near 90%": (90, 10)}
BROKEN = (1, 2, 4, 6)
SLICES = (4, 4, 4, 4, 5)
LEAST_FOUND = 0.93


def teams(
    agent: str, repeats: tuple[int, int], broken: int = 0, cases: int = CASES, n: int = TEAMS
) -> list[list[Paired]]:
    random = np.random.default_rng(2026)
    chances = random.beta(*AGENTS[agent], (n, cases))
    before = random.binomial(repeats[0], chances)
    chances[:, :broken] = 0
    passes = np.stack([before, random.binomial(repeats[1], chances)], axis=-1).tolist()
    return [[Paired(old, repeats[0], new, repeats[1]) for old, new in team] for team in passes]


def share(found: Sequence[bool]) -> float:
    return sum(found) / len(found)


def is_first_slice_worse(team: list[Paired]) -> bool:
    ends = np.cumsum([0, *SLICES])
    return differences_among([team[a:b] for a, b in pairwise(ends)])[0].is_regression


def main() -> int:
    worst = 0.0
    for agent in AGENTS:
        for repeats in REPEATS:
            runs = teams(agent, repeats)
            read = [difference_of(team) for team in runs]
            alarms = share([one.is_regression or one.reading is DifferenceReading.BETTER for one in read])
            trips = share(
                [
                    one.is_regression or any(p.has_collapsed for p in team)
                    for one, team in zip(read, runs, strict=True)
                ]
            )
            worst = max(worst, alarms)
            print(f"{agent:16}{repeats!s:10}false alarms {alarms:.1%}; called worse or collapsed {trips:.1%}")
    found = {}
    for repeats in REPEATS[:2]:
        found = {
            n: share([difference_of(team).is_regression for team in teams("varied", repeats, n)])
            for n in BROKEN
        }
        print(
            f"varied {repeats!s:8}found, by the cases broken:",
            ", ".join(f"{n}: {x:.1%}" for n, x in found.items()),
        )
    in_slice = share([*map(is_first_slice_worse, teams("varied", (5, 5), 2))])
    print(f"2 broken in a slice of 4, among five: {in_slice:.1%}")
    for cases, repeats in ((500, (5, 5)), (20_000, (5, 5)), (21, (5000, 5000))):
        (team,), began = teams("varied", repeats, cases=cases, n=1), time.perf_counter()
        p_values(team)
        print(f"{cases:,} cases of {repeats[0]:,} repeats: {time.perf_counter() - began:.3f} s")
    return int(worst > LEVEL + 2 * sqrt(LEVEL * (1 - LEVEL) / TEAMS) or found[4] < LEAST_FOUND)


if __name__ == "__main__":
    sys.exit(main())

"""How often the paired test is wrong: `python -m benchmarks.comparing`. Exits 1 above 5% false alarms."""

import sys
from collections.abc import Sequence

import numpy as np

from memjudge.stats.paired import LEVEL, Paired, p_value

TEAMS = 5000
CASES = 21
REPEATS = ((1, 1), (5, 5), (4, 5), (1, 5), (10, 3))
# Each case's chance of passing is drawn from a beta distribution with these parameters.
AGENTS = {"all or nothing": (0.4, 0.2), "varied": (3, 1), "all near 90%": (90, 10)}
BROKEN = (4, 6, 8, 10)


def signs_alone(pairs: Sequence[Paired]) -> float | None:
    """The same differences, written with equal repeats, to which no second test is applied."""
    return p_value([Paired(a * n, m * n, b * m, m * n) for a, m, b, n in pairs])


def teams(agent: str, repeats: tuple[int, int], broken: int = 0) -> list[list[Paired]]:
    random = np.random.default_rng(2026)
    chances = random.beta(*AGENTS[agent], (TEAMS, CASES))
    before = random.binomial(repeats[0], chances)
    chances[:, :broken] = 0
    passes = np.stack([before, random.binomial(repeats[1], chances)], axis=-1).tolist()
    return [[Paired(old, repeats[0], new, repeats[1]) for old, new in team] for team in passes]


def share(found: Sequence[float | None]) -> float:
    return sum(p is not None and p < LEVEL for p in found) / len(found)


def main() -> int:
    worst = 0.0
    for agent in AGENTS:
        for repeats in REPEATS:
            runs = teams(agent, repeats)
            alarms, alone = (share([*map(test, runs)]) for test in (p_value, signs_alone))
            worst = max(worst, alarms)
            print(f"{agent:16}{repeats!s:10}false alarms {alarms:.1%}; by signs alone {alone:.1%}")
    for repeats in REPEATS[:2]:
        found = (f"{n}: {share([*map(p_value, teams('varied', repeats, n))]):.0%}" for n in BROKEN)
        print(f"varied {repeats!s:8}found, by the number of cases broken:", ", ".join(found))
    return int(worst > LEVEL)


if __name__ == "__main__":
    sys.exit(main())

"""The corrected pass rate over 1,000 simulated teams: `python -m benchmarks.auditing`.

The draws, the frames and the estimate are the product's own; only the database is left out.
"""

import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import count
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

from memjudge.domain.audit import AuditedTrial, best_layout
from memjudge.domain.labels import NO_LABELS, Labels
from memjudge.domain.status import Basis, Status
from memjudge.domain.verdict import Verdict
from memjudge.stats.correction import is_narrow
from memjudge.stats.rates import Estimate
from memjudge.workflows.calibration.audit_counts import AuditCounts
from memjudge.workflows.calibration.audits import NextDraw, estimate

TEAMS = 1000
BIAS, COVERAGE = 0.01, 0.93
SMALL_AUDIT = 20


class Team:
    """One run, a lenient judge, and reviewers who are right but look mostly at failures."""

    def __init__(self, seed: int) -> None:
        self.random = random = Random(seed)
        rate, false_pass, false_fail = (
            random.uniform(0.5, 0.9),
            random.uniform(0.1, 0.5),
            random.uniform(0.01, 0.08),
        )
        self.truth: list[bool] = []
        self.subjects: list[AuditedTrial] = []
        self.given: dict[int, list[Verdict]] = {}
        self._draws = count()
        for pk in range(random.choice((105, 210, 525))):
            passes, by_rules = random.random() < rate, random.random() < 1 / 3
            is_wrong = random.random() < (0.02 if by_rules else false_fail if passes else false_pass)
            status = Status.PASS if passes != is_wrong else Status.FAIL
            self.truth.append(passes)
            self.subjects.append(
                AuditedTrial(pk, status, Basis.RULES if by_rules else Basis.JUDGE, NO_LABELS, {})
            )

    def browse(self) -> None:
        """They open automatic fails most, and have a nose for a pass that is really a failure."""
        zeal = self.random.uniform(0.2, 0.8)
        for subject in self.subjects:
            chance = (
                zeal if subject.automatic is Status.FAIL else 0.02 if self.truth[subject.pk] else zeal / 3
            )
            if subject.pk not in self.given and self.random.random() < chance:
                self._label(subject.pk)

    def audit(self, size: int | None = None) -> None:
        following = NextDraw.of(self.subjects)
        name = following.layout.draw or f"draw-{next(self._draws):03}"
        for stratum, frame in following.layout.frames.items():
            for subject, _ in frame:
                self.subjects[subject.pk] = subject._replace(frames={**subject.frames, name: stratum})
        for pk in following.pick(size or following.needed, self.random):
            self._label(pk, blind=True, picked="random", draw=name)

    def audit_until_narrow(self) -> None:
        while not is_narrow(self.corrected):
            self.audit()

    @property
    def corrected(self) -> Estimate | None:
        return estimate([AuditCounts.of(best_layout(self.subjects))])

    def _label(self, pk: int, **how: object) -> None:
        fields = {"source": "human", "by": "qa", "verdict": "pass" if self.truth[pk] else "fail", **how}
        self.given[pk] = [Verdict.model_validate({**fields, "time": datetime.now(UTC)})]
        self.subjects[pk] = self.subjects[pk]._replace(labels=Labels(self.given[pk]))


class Outcome(NamedTuple):
    errors: dict[str, float]
    covered: bool
    half_width: float
    audits: int


def outcome(team: Team) -> Outcome:
    truth, corrected = fmean(team.truth), team.corrected
    assert corrected is not None
    automatic = [subject.automatic is Status.PASS for subject in team.subjects]
    rates = {
        "corrected": corrected.rate,
        "automatic": fmean(automatic),
        "reviewed": fmean(team.truth[pk] if pk in team.given else said for pk, said in enumerate(automatic)),
        "mean label": fmean(team.truth[pk] for pk in team.given),
    }
    covered = corrected.low - 1e-9 <= truth <= corrected.high + 1e-9
    audits = sum(verdicts[0].blind for verdicts in team.given.values())
    return Outcome(
        {name: rate - truth for name, rate in rates.items()},
        covered,
        (corrected.high - corrected.low) / 2,
        audits,
    )


def simulate(preset: str) -> Iterable[Outcome]:
    for seed in range(TEAMS):
        team = Team(seed)
        team.browse()
        team.audit(None if preset == "the suggested audit" else SMALL_AUDIT)
        if preset == "20 audits, topped up to ±5":
            team.audit_until_narrow()
        team.browse()
        if preset == "20 audits, browsing, then up to ±5":
            team.audit_until_narrow()
        yield outcome(team)


def main() -> int:
    missed = False
    for preset in (
        "20 audits",
        "the suggested audit",
        "20 audits, topped up to ±5",
        "20 audits, browsing, then up to ±5",
    ):
        outcomes = list(simulate(preset))
        bias = {name: fmean(one.errors[name] for one in outcomes) for name in outcomes[0].errors}
        error = stdev(one.errors["corrected"] for one in outcomes) / TEAMS**0.5
        coverage = fmean(one.covered for one in outcomes)
        missed |= abs(bias["corrected"]) >= BIAS or coverage < COVERAGE
        biases = ", ".join(f"{name} {100 * value:+.2f}" for name, value in bias.items())
        width, audits = median(one.half_width for one in outcomes), median(one.audits for one in outcomes)
        print(f"{preset}: bias in points {biases}; standard error {100 * error:.2f};")
        print(f"  coverage {coverage:.1%}; median ±{100 * width:.1f} from {audits:.0f} audits")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

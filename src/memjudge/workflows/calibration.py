"""How often a grader is wrong, for the Calibration page and `memjudge calibrate` alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import combinations

from memjudge.domain.audit import Layout, best_layout
from memjudge.domain.selection import Selection
from memjudge.domain.status import Basis
from memjudge.domain.verdict import Opinion
from memjudge.errors import InputError
from memjudge.stats.agreement import Confusion, Pair, alpha, cell_of, kappa_interval, share
from memjudge.stats.rates import Estimate
from memjudge.store import figures, verdicts
from memjudge.text import Text, listed
from memjudge.workflows.audits import subjects_by_run
from memjudge.workflows.labelled import ADOPTED, JUDGE, RULES, SCORES, Labelled, labelled_trials
from memjudge.workflows.selections import checked, natural, order_of
from memjudge.workflows.workspace import Workspace

CELLS = Confusion._fields
SLICES = ("sub_dimension", "difficulty", "week")

_BASES = {RULES: Basis.RULES, SCORES: Basis.SCORE}


class Sample(StrEnum):
    """Which labels are used."""

    AUDIT = "audit"
    """Blind, random ones, each weighted by the trials that it stands for."""
    BLIND = "blind"
    SIGHTED = "sighted"
    ALL = "all"


@dataclass(frozen=True)
class Measure:
    pairs: Sequence[Pair]

    @property
    def n(self) -> int:
        return len(self.pairs)

    @cached_property
    def counts(self) -> Confusion:
        return Confusion.of(pair._replace(weight=1) for pair in self.pairs)

    @property
    def mistakes(self) -> int:
        return sum(pair.said != pair.label for pair in self.pairs)

    @cached_property
    def weighted(self) -> Confusion:
        return Confusion.of(self.pairs)

    @cached_property
    def agreement(self) -> Estimate | None:
        return share(self.pairs, lambda pair: pair.said == pair.label)

    @cached_property
    def false_pass_rate(self) -> Estimate | None:
        """Of the trials that reviewers failed."""
        return share([pair for pair in self.pairs if not pair.label], lambda pair: pair.said)

    @cached_property
    def false_fail_rate(self) -> Estimate | None:
        """Of the trials that reviewers passed."""
        return share([pair for pair in self.pairs if pair.label], lambda pair: not pair.said)

    @property
    def kappa(self) -> float | None:
        return self.weighted.kappa

    @cached_property
    def kappa_interval(self) -> tuple[float, float] | None:
        return kappa_interval(self.pairs)


@dataclass(frozen=True)
class Consensus:
    """On the trials that two or more reviewers judged."""

    trials: int
    alpha: float | None
    among_reviewers: Measure
    with_grader: Measure
    """The grader against each of those reviewers, which is the fair comparison."""


@dataclass(frozen=True)
class Calibration:
    selection: Selection
    grader: str
    _labelled: Sequence[Labelled]
    _layouts: Sequence[Layout]

    @property
    def labelled(self) -> int:
        return len(self._labelled)

    @property
    def graders(self) -> list[str]:
        """Those with a verdict on some labelled trial."""
        found = {grader for trial in self._labelled for grader in trial.verdicts} | {self.grader}
        return sorted(
            found, key=lambda grader: (grader != ADOPTED, not grader.startswith(JUDGE), natural(grader))
        )

    @property
    def lead(self) -> Sample:
        return Sample.AUDIT if self.measure(Sample.AUDIT).n else Sample.ALL

    def sample_named(self, name: str | None) -> Sample:
        return next((sample for sample in Sample if sample == name), self.lead)

    def measure(self, sample: Sample, grader: str | None = None) -> Measure:
        return Measure([pair for _, pair in self._pairs(sample, grader or self.grader)])

    def by(self, key: str, sample: Sample) -> dict[str | None, Measure]:
        groups = defaultdict(list)
        for trial, pair in self._pairs(sample, self.grader):
            groups[trial.value_of(key)].append(pair)
        return {
            value: Measure(groups[value]) for value in sorted(groups, key=lambda value: order_of(key, value))
        }

    def by_criterion(self, sample: Sample) -> dict[tuple[str, str, str], Measure]:
        """By case, criterion and its wording, with the most mistakes first."""
        groups = defaultdict(list)
        for trial, criterion, pair in self._criterion_pairs(sample):
            wording = next((c.passes for c in trial.case.criteria if c.id == criterion), criterion)
            groups[trial.case.id, criterion, wording].append(pair)
        order = sorted(groups, key=lambda key: (-Measure(groups[key]).mistakes, natural(key[0])))
        return {key: Measure(groups[key]) for key in order}

    def trials_in(self, cell: str, sample: Sample, criterion: str | None = None) -> list[int]:
        if criterion is None:
            pairs = list(self._pairs(sample, self.grader))
        else:
            pairs = [
                (trial, pair) for trial, which, pair in self._criterion_pairs(sample) if which == criterion
            ]
        return [
            trial.ref.pk for trial, pair in pairs if cell in ("any", CELLS[cell_of(pair.said, pair.label)])
        ]

    def consensus(self, *, blind: bool = False) -> Consensus:
        items, among, with_grader = [], [], []
        for trial in self._labelled:
            given = {v.by: v for v in trial.labels.reviews if v.blind or not blind}.values()
            if len(labels := [verdict.verdict is Opinion.PASS for verdict in given]) > 1:
                items.append(labels)
                among += [Pair(trial.case.id, one, other) for one, other in combinations(labels, 2)]
                if (said := trial.said(self.grader)) is not None:
                    with_grader += [Pair(trial.case.id, said, label) for label in labels]
        return Consensus(len(items), alpha(items), Measure(among), Measure(with_grader))

    def _pairs(self, sample: Sample, grader: str) -> Iterator[tuple[Labelled, Pair]]:
        for trial, label, weight in self._labels(sample, grader):
            if (said := trial.said(grader)) is not None:
                yield trial, Pair(trial.case.id, said, label, weight)

    def _criterion_pairs(self, sample: Sample) -> Iterator[tuple[Labelled, str, Pair]]:
        for trial, label, weight in self._labels(sample, self.grader):
            said = trial.said_of_criteria(self.grader)
            ids = [criterion.id for criterion in trial.case.criteria] or list(said)
            for criterion, met in trial.labels.of_criteria(label, ids).items():
                if criterion in said:
                    yield trial, criterion, Pair(trial.case.id, said[criterion], met, weight)

    def _labels(self, sample: Sample, grader: str) -> Iterator[tuple[Labelled, bool, float]]:
        if sample is Sample.AUDIT:
            by_pk = {trial.ref.pk: trial for trial in self._labelled}
            for layout in self._layouts:
                if layout.audited and _covers(layout, _BASES.get(grader, Basis.JUDGE)):
                    yield from (
                        (by_pk[subject.pk], label, weight)
                        for subject, label, weight in layout.weights()
                        if subject.pk in by_pk
                    )
            return
        for trial in self._labelled:
            blind, label = trial.labels.blind, trial.labels.label
            chosen = {
                Sample.BLIND: blind,
                Sample.SIGHTED: label if blind is None else None,
                Sample.ALL: label,
            }[sample]
            if chosen is not None:
                yield trial, chosen, 1


def calibrate(workspace: Workspace, selection: Selection, grader: str | None = None) -> Calibration:
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        known = [ADOPTED, RULES, SCORES, *(JUDGE + name for name in verdicts.judges(db))] if grader else []
        if grader and grader not in known:
            names = listed([name.removeprefix(JUDGE) for name in known[3:]], 8) or "—"
            raise InputError(Text("error.no_judge", value=grader.removeprefix(JUDGE), known=names))
        labelled = labelled_trials(workspace, db, selection)
        # Whole runs, so that a slice has the weights that its row in a table has.
        runs = Selection({"run": tuple({trial.ref.run for trial in labelled})})
        audited = () if selection.picks_by_label else tuple(figures.audited_runs(db, runs, workspace.zone))
        by_run = subjects_by_run(workspace, db, Selection({"run": audited})) if audited else {}
    return Calibration(
        selection, grader or ADOPTED, labelled, [best_layout(subjects) for subjects in by_run.values()]
    )


def _covers(layout: Layout, basis: Basis) -> bool:
    """With a stratum of this grader's unaudited, the reweighted figures would lean to the others."""
    own = (frame for stratum, frame in layout.frames.items() if stratum.startswith(basis))
    return all(any(member.audit is not None for member in frame) for frame in own)

"""Improving a rubric: the trials that it got wrong, examples from them, and backtests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from memjudge.domain.judge import MAX_EXAMPLE, Example, is_held_out
from memjudge.domain.selection import Selection
from memjudge.domain.status import judge_name
from memjudge.domain.transcript import Role
from memjudge.domain.trial import StoredTrial
from memjudge.domain.verdict import Opinion, Verdict
from memjudge.grading.evidence import graded_turns
from memjudge.grading.judge.quotes import call_text
from memjudge.grading.sentences import without_thinking
from memjudge.stats.agreement import Pair
from memjudge.store import trials
from memjudge.text import Text
from memjudge.workflows.calibration import Measure
from memjudge.workflows.dealing import open_audits
from memjudge.workflows.labelled import ADOPTED, JUDGE, Labelled, labelled_trials
from memjudge.workflows.selections import natural
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class Mistake:
    trial: Labelled
    judged: Verdict
    example: Example
    """The reviewers' correction."""
    repeats: int
    """Trials with this same answer and mistake."""


@dataclass(frozen=True)
class Half:
    """A backtest on one half of the cases, counting the trials that both judges decided."""

    before: Measure
    after: Measure
    fixed: list[Labelled]
    broke: list[Labelled]
    undecided: int
    """Labelled trials that the present judge decided and the candidate has not."""

    @property
    def cases(self) -> int:
        return len({pair.case for pair in self.after.pairs})


@dataclass(frozen=True)
class Backtest:
    judge: str
    held_out: Half
    tuning: Half

    @property
    def summary(self) -> Text:
        half = self.held_out
        if not half.after.n:
            return Text("workbench.no_held_out")
        if not half.before.n:
            return Text("workbench.alone", n=half.after.n, wrong=half.after.mistakes)
        # Repeats of a case move together, so the cases are the better guide.
        net = Counter(trial.case.id for trial in half.fixed)
        net.subtract(trial.case.id for trial in half.broke)
        trials = {"n": half.after.n, "fixed": len(half.fixed), "broke": len(half.broke)}
        return Text("workbench.summary", **trials, cases=half.cases, better=len(+net), worse=len(-net))


class Workbench:
    def __init__(self, workspace: Workspace, selection: Selection | None = None) -> None:
        self._workspace = workspace
        with workspace.database.reading() as db:
            found = labelled_trials(workspace, db, selection or Selection())
        self._labelled = sorted(
            (t for t in found if t.labels.label is not None), key=lambda t: natural(t.case.id)
        )

    @cached_property
    def rubric_in_use(self) -> str | None:
        judged = (
            trial.verdicts.get(ADOPTED) for trial in sorted(self._labelled, key=lambda trial: trial.week)
        )
        return next(
            reversed([verdict.workings.rubric for verdict in judged if verdict and verdict.workings]), None
        )

    @cached_property
    def candidates(self) -> list[str]:
        """The judges that decided a labelled trial where another counts, the latest first."""
        given = [
            v for trial in self._labelled for grader, v in trial.verdicts.items() if grader.startswith(JUDGE)
        ]
        given.sort(key=lambda verdict: verdict.time.timestamp() if verdict.time else 0, reverse=True)
        adopted = {id(trial.verdicts.get(ADOPTED)) for trial in self._labelled}
        return list(dict.fromkeys(judge_name(verdict) for verdict in given if id(verdict) not in adopted))

    def mistakes(self, rubric: str) -> list[Mistake]:
        """On the tuning cases alone, so that the held-out ones stay a fair test."""
        wrong = {}
        for trial in self._labelled:
            own = [v for v in trial.verdicts.values() if v.workings and v.workings.rubric == rubric]
            verdict = next((v for v in own if (v.verdict is Opinion.PASS) != trial.labels.label), None)
            if verdict and not is_held_out(trial.case.id):
                wrong[trial.ref.pk] = trial, verdict
        alike: dict[tuple[str, str, str], list[tuple[Labelled, Verdict, Example]]] = {}
        with self._workspace.database.reading() as db:
            hidden = {place.pk for roster in open_audits(db) for place in roster.open_places}
            for stored in trials.load(db, [pk for pk in wrong if pk not in hidden]):
                trial, verdict = wrong[stored.pk]
                example = _example(trial, stored)
                alike.setdefault((example.case, example.answer, example.verdict), []).append(
                    (trial, verdict, example)
                )
        return [
            Mistake(*max(group, key=lambda one: len(one[2].reason)), len(group)) for group in alike.values()
        ]

    def backtest(self, judge: str) -> Backtest:
        halves = ([t for t in self._labelled if is_held_out(t.case.id) == held] for held in (True, False))
        return Backtest(judge, *(_half(half, JUDGE + judge) for half in halves))


def _half(labelled: Sequence[Labelled], candidate: str) -> Half:
    judged = [trial for trial in labelled if ADOPTED in trial.verdicts]
    # With no judge to beat, the candidate is measured alone.
    both = [trial for trial in judged or labelled if candidate in trial.verdicts]

    def measure(grader: str) -> Measure:
        decided = [trial for trial in both if grader in trial.verdicts]
        return Measure([Pair(t.case.id, bool(t.said(grader)), bool(t.labels.label)) for t in decided])

    changed = [trial for trial in both if judged and trial.said(candidate) != trial.said(ADOPTED)]
    fixed = [trial for trial in changed if trial.said(candidate) == trial.labels.label]
    broke = [trial for trial in changed if trial.said(candidate) != trial.labels.label]
    return Half(measure(ADOPTED), measure(candidate), fixed, broke, max(len(judged) - len(both), 0))


def _example(trial: Labelled, stored: StoredTrial) -> Example:
    label, messages = bool(trial.labels.label), stored.trial.messages
    own = [
        m for turn in graded_turns(messages, trial.case) if (m := messages[turn - 1]).role is Role.ASSISTANT
    ]
    parts = (part for m in own for part in (without_thinking(m.text), *map(call_text, m.invocations)))
    answer = "\n".join(filter(None, parts)).strip()
    marks = trial.labels.of_criteria(label, [criterion.id for criterion in trial.case.criteria])
    return Example(
        case=trial.case.id,
        criteria=tuple(criterion.passes for criterion in trial.case.criteria) or trial.case.expected,
        answer=answer if len(answer) <= MAX_EXAMPLE else answer[: MAX_EXAMPLE - 1] + "…",
        verdict="pass" if label else "fail",
        not_met=tuple(
            criterion.passes for criterion in trial.case.criteria if marks.get(criterion.id) is False
        ),
        reason=next((verdict.reason for verdict in trial.labels.behind(label) if verdict.reason), "")[
            :MAX_EXAMPLE
        ],
    )

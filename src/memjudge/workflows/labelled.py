"""The trials that reviewers have labelled, each with what every grader said of it."""

from dataclasses import dataclass

from memjudge.domain.case import Case, Scoring
from memjudge.domain.findings import Outcome, deciding
from memjudge.domain.labels import Labels
from memjudge.domain.selection import Selection
from memjudge.domain.status import current_judgements, judge_name, latest_rules
from memjudge.domain.trial import TrialRef
from memjudge.domain.verdict import Opinion, Source, Verdict, standing
from memjudge.domain.weeks import week_of
from memjudge.store import figures, runs, verdicts
from memjudge.store.bulk import chunks
from memjudge.store.database import Transaction
from memjudge.workflows.grader import Grader
from memjudge.workflows.workspace import Workspace

ADOPTED, RULES, SCORES = "adopted", "rules", "scores"
JUDGE = "judge:"
"""Begins a grader that is one judge by name."""


@dataclass(frozen=True)
class Labelled:
    ref: TrialRef
    case: Case
    week: str
    labels: Labels
    verdicts: dict[str, Verdict]
    """By grader: its latest pass or fail."""

    def said(self, grader: str) -> bool | None:
        verdict = self.verdicts.get(grader)
        return verdict.verdict is Opinion.PASS if verdict else None

    def said_of_criteria(self, grader: str) -> dict[str, bool]:
        if not (verdict := self.verdicts.get(grader)):
            return {}
        said = {r.id: r.result == "met" for r in verdict.criterion_results if r.result != "unclear"}
        for finding in deciding(verdict.findings):
            if finding.criterion and finding.outcome is not Outcome.UNSURE:
                said[finding.criterion] = (
                    said.get(finding.criterion, True) and finding.outcome is Outcome.PASS
                )
        return said

    def value_of(self, key: str) -> str | None:
        return self.week if key == "week" else getattr(self.case, key) and str(getattr(self.case, key))


def labelled_trials(workspace: Workspace, db: Transaction, selection: Selection) -> list[Labelled]:
    """Those with a reviewer's pass or fail, and no open dispute."""
    grader = Grader(db)
    adopted = {run.name: run.judge for run in runs.newest_first(db)}
    found = []
    for chunk in chunks(figures.reviewed(db, selection, workspace.zone)):
        histories = verdicts.histories(db, [ref.pk for ref, _, _ in chunk], often=True)
        for ref, version, time in chunk:
            labels, case = Labels(histories[ref.pk]), grader.case(ref.case, version).case
            if labels.first_time:
                said = _by_grader(standing(histories[ref.pk]), case, adopted[ref.run])
                found.append(Labelled(ref, case, week_of(time, workspace.zone), labels, said))
    return found


def _by_grader(stands: list[Verdict], case: Case, adopted: str | None) -> dict[str, Verdict]:
    said = {JUDGE + judge_name(v): v for v in current_judgements(stands) if v.decides}
    if adopted and JUDGE + adopted in said:
        said[ADOPTED] = said[JUDGE + adopted]
    if scores := [verdict for verdict in stands if verdict.source is Source.SCORE and verdict.decides]:
        said[SCORES] = scores[-1]
    rules = latest_rules(stands)
    # On a judged case, checks that pass have not passed the trial.
    if rules and rules.decides and (rules.verdict is Opinion.FAIL or case.scoring is Scoring.AUTO):
        said[RULES] = rules
    return said

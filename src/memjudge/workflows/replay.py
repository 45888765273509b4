"""Everything that the review screen shows of one trial."""

from dataclasses import dataclass

from memjudge.domain.case import Case
from memjudge.domain.findings import Finding, Outcome, deciding
from memjudge.domain.status import Decision, judge_name, latest_rules
from memjudge.domain.trial import StoredTrial
from memjudge.domain.verdict import CriterionResult, Opinion, Source, Verdict, in_order, standing
from memjudge.grading.evidence import graded_turns
from memjudge.grading.judge.quotes import checked
from memjudge.grading.ledger import Entry, ledger
from memjudge.grading.provenance import Trace, trace
from memjudge.store import trials, verdicts
from memjudge.workflows.grader import Grader
from memjudge.workflows.lexicon import lexicon_of
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class Dispute:
    """An open dispute, and the trial that holds it: this one, or another of its case."""

    pk: int
    trial: str
    verdict: Verdict


@dataclass(frozen=True)
class Replay:
    stored: StoredTrial
    case: Case
    """The version that the trial is graded under."""
    current_version: int
    last_repeat: int
    decision: Decision
    graded: set[int]
    findings: list[Finding]
    traces: dict[tuple[int, int | None, str], Trace]
    """By the call's turn and position, and the argument's name."""
    memories: list[Entry]
    history: list[Verdict]
    """Oldest first, with retracted verdicts and retractions."""
    standing: list[Verdict]
    judged: Verdict | None
    """The adopted judge's latest verdict, a usable one if there is any."""
    assessed: tuple[CriterionResult, ...]
    """That verdict's criteria, with each quote checked against the transcript."""
    disputes: list[Dispute]


def warm_up(workspace: Workspace) -> None:
    """Loads the place table, so that the first mismatch on screen does not wait for it."""
    with workspace.database.reading() as db:
        lexicon_of(db)


def replay(workspace: Workspace, pk: int) -> Replay | None:
    with workspace.database.reading() as db:
        stored = next(trials.load(db, [pk]), None)
        if stored is None:
            return None
        trial = stored.trial
        grader = Grader(db)
        case = grader.case(trial.case, stored.case_version).case
        stands = standing(trial.verdicts)
        rules = latest_rules(stands)
        findings = list(deciding(rules.findings)) if rules else []
        memories = ledger(trial, case)
        traces = {
            (call.turn, call.position, argument.name): found
            for finding in findings
            for call in finding.calls
            for argument in call.arguments
            if call.turn and argument.outcome is Outcome.FAIL
            if (
                found := trace(
                    argument,
                    trial.messages[: call.turn - 1],
                    memories,
                    grader.lexicon,
                    trial.today or case.today,
                )
            )
        }
        judged = _judged(stands, stored.run.judge)
        return Replay(
            stored=stored,
            case=case,
            current_version=grader.case(trial.case).version,
            last_repeat=trials.last_repeat(db, stored),
            decision=grader.decision_of(stored),
            graded=set(graded_turns(trial.messages, case)),
            findings=findings,
            traces=traces,
            memories=memories,
            history=in_order(trial.verdicts),
            standing=stands,
            judged=judged,
            assessed=checked(judged.criterion_results, trial.messages) if judged else (),
            disputes=_disputes(grader, stored, stands),
        )


def _judged(stands: list[Verdict], adopted: str | None) -> Verdict | None:
    own = [v for v in stands if v.source is Source.JUDGE and adopted in (None, judge_name(v))]
    return next((verdict for verdict in reversed(own) if verdict.decides), own[-1] if own else None)


def _disputes(grader: Grader, stored: StoredTrial, stands: list[Verdict]) -> list[Dispute]:
    found = [Dispute(stored.pk, str(stored.trial.id), v) for v in stands if v.verdict is Opinion.DISPUTE]
    holder = grader.case_disputes.get((stored.trial.case, stored.case_version), stored.pk)
    if holder != stored.pk and (ref := trials.ref(grader.db, holder)):
        history = standing(verdicts.histories(grader.db, [holder])[holder])
        found += [
            Dispute(holder, ref.id, v) for v in history if v.verdict is Opinion.DISPUTE and v.scope == "case"
        ]
    return found

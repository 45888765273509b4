"""The last step of an import: one transaction shows its trials, unless what it relied on has changed."""

from datetime import UTC

from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run
from memjudge.store import cases, runs, staging, trials
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.grading.lexicon import vocabulary_of
from memjudge.workflows.importing.errors import ImportConflict
from memjudge.workflows.importing.result import ImportLog
from memjudge.workflows.importing.steps.case_finder import CaseFinder
from memjudge.workflows.importing.steps.merging import Merger
from memjudge.workflows.importing.steps.target_runs import TargetRuns
from memjudge.workflows.importing.steps.writer import ImportWriter
from memjudge.workflows.runs.editing import move_aside


def prepare(writer: ImportWriter, grader: Grader, targets: TargetRuns, merger: Merger) -> None:
    """Does the slow work of `publish` beforehand, so that the last turn is short."""
    writer.in_turns(merger.take_deferred(grader.now), lambda db, body: staging.defer(db, writer.id, body))
    grader.check_ahead(_newly_logged(grader.db, targets), now_logged=True)
    grader.check_ahead(merger.to_check)


def publish(
    db: Transaction,
    import_id: str,
    *,
    grader: Grader,
    vocabulary: tuple[str | None, ...],
    case_finder: CaseFinder,
    targets: TargetRuns,
    merger: Merger,
    log: ImportLog,
) -> int:
    """Within the last turn. Returns how many verdicts stored trials have gained.

    `vocabulary` is the one under which the trials were graded.
    """
    added = sum(outcome.added for outcome in log.files)
    if vocabulary_of(db) != vocabulary or staging.trials_held(db, import_id) != added:
        raise ImportConflict
    earlier = _newly_logged(db, targets)
    case_finder.save_deferred(db)
    for name, (found, hidden, _) in targets.by_name.items():
        log.notes += _show(db, name, found, hidden)
    staging.end(db, import_id)
    merged = merger.store(grader)
    grader.regrade(earlier, upgrade=False)
    grader.refresh([])  # For the disputes that new trials brought, or that were opened meanwhile.
    return merged


def _newly_logged(db: Transaction, targets: TargetRuns) -> list[int]:
    names = targets.newly_logged
    return trials.pks(db, Selection({"run": names}), UTC) if names else []


def _show(db: Transaction, name: str, found: Run | None, hidden: Run) -> list[Text]:
    """Returns what the user should know."""
    now, notes = runs.named(db, name), []
    if now and now.archived:
        notes.append(move_aside(db, now))
        now = None
    if _relied_on(now) != _relied_on(found) or (now and staging.overlaps(db, hidden, now)):
        raise ImportConflict
    cases.show_those_of(db, hidden.pk)
    staging.show_run(db, hidden, now)
    if now:
        runs.save(db, hidden.model_copy(update={"pk": now.pk, "time": min(now.time, hidden.time)}))
    return notes


def _relied_on(run: Run | None) -> object:
    """What the statuses of a run's trials, and their right to be in it, depend on."""
    return run and (run.pk, run.agent, run.retest, run.judge, run.has_tool_calls)

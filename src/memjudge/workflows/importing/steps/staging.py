"""The fourth step of an import: graded trials and their new cases are stored, but hidden."""

from array import array
from collections.abc import Sequence

from memjudge.store import trials
from memjudge.store.engine.bulk import chunks
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.grading.regrade import REGRADED_A_TURN
from memjudge.workflows.importing.result import FileOutcome
from memjudge.workflows.importing.steps.case_finder import CaseFinder
from memjudge.workflows.importing.steps.pending_trials import (
    GradedTrial,
    PendingTrial,
)
from memjudge.workflows.importing.steps.target_runs import TargetRuns
from memjudge.workflows.importing.steps.writer import ImportWriter

_BYTES_A_TURN = 16_000_000


class Stager:
    """Stores an import's trials in its hidden runs."""

    def __init__(self, writer: ImportWriter, case_finder: CaseFinder, targets: TargetRuns) -> None:
        self._writer, self._cases, self._targets = writer, case_finder, targets
        self._waiting = array("q")
        """Those that are checked once it is known whether their run logs calls. There may be millions."""
        self._a_turn = REGRADED_A_TURN

    def stage(
        self, fresh: Sequence[PendingTrial], graded: Sequence[GradedTrial], outcome: FileOutcome
    ) -> None:
        self._writer.in_turns(self._cases.take_unsaved(), self._cases.save)
        with self._writer.turn() as db:
            self._targets.save(db)
            pks = trials.add(db, [*map(self._new, fresh, graded)]) if fresh else range(0)
        if pks:
            outcome.add(pks, (one.line for one in fresh))
            self._waiting.extend(pk for pk, done in zip(pks, graded, strict=True) if done.waits)
            largest = max(len(done.packed.body) for done in graded)
            self._a_turn = max(1, min(self._a_turn, _BYTES_A_TURN // largest))

    def check_waiting(self, grader: Grader) -> None:
        """After the last file."""
        grader.foresee(self._cases.foreseen)
        for pks in chunks(self._waiting, self._a_turn):
            grader.check_ahead(pks)
            with self._writer.turn():
                grader.regrade(pks, upgrade=False)

    def _new(self, one: PendingTrial, done: GradedTrial) -> trials.NewTrial:
        head = one.head
        assert head.time, "it has been resolved"
        run = self._targets.by_name[str(head.run)].hidden
        return trials.NewTrial(run.pk, str(head.id), head.case, head.repeat or 0, head.time, done.packed)

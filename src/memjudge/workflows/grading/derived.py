"""Columns that follow from cases and verdicts, worked out again after a migration asks for it."""

from datetime import UTC

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.store import cases, trials
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.database import Transaction
from memjudge.store.rollups import labelled, tallies
from memjudge.workflows.grading.grader import Grader


def derive_again(db: Transaction) -> None:
    tallies.rebuild(db)
    labelled.clear(db)
    for case in cases.current(db):
        cases.save_memory_need(db, case)
    grader = Grader(db)
    for chunk in chunks(trials.pks(db, Selection({"status": (Status.FAIL,)}, every_run=True), UTC)):
        decided = [(s.pk, s.case_version, grader.decision_of(s)) for s in trials.load(db, chunk)]
        trials.save_decisions(db, decided)

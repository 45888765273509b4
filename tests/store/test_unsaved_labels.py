"""Labels that could not be stored are read from memory, until the tables have caught up."""

import pytest

from memjudge.domain.selection import Selection
from memjudge.store.rollups import changes, labelled
from memjudge.workflows.calibration.label_digest import digest_labels
from tests.builders import give, load
from tests.workflows.review.steps import audited, trial


@pytest.mark.both
def test_an_unsaved_run_takes_the_stored_ones_place_for_a_while(workspace):
    for run in "ab":
        load(workspace, [trial(run, "pass", audited("pass")), trial(f"{run}2", "pass")], run=run)
    digest_labels(workspace)
    give(workspace, "b2", "fail")

    def read(**where):
        with workspace.database.reading() as db:
            groups = labelled.groups(db, Selection(where), workspace.zone)
            members = labelled.members(db, Selection(where), workspace.zone, groups)
            assert members == [one.first for one in groups]
            return [(one.case, one.pattern == "new") for one in groups], labelled.audits(db, "ab")[
                "b"
            ] == "run"

    with workspace.database.reading() as db:
        [run] = labelled.changed_runs(db, labelled.digested(db))
        patterns = [(one, "new") for one in labelled.changed_in(db, run, None)[1]]
        labelled.keep_unsaved(
            db, changes.latest(db), {"b": labelled.UnsavedLabels(patterns, ("run", "cases"), {})}
        )
    assert read() == ([("a", False), ("b", True), ("b2", True)], True)
    assert read(status=("fail",))[0] == [("b2", True)]
    digest_labels(workspace)
    assert read() == ([("a", False), ("b", False), ("b2", False)], False)

"""Renaming, archiving and restoring a run."""

import pytest

from memjudge.domain.queue import QueueKind
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.reporting.selections import choices
from memjudge.workflows.reporting.weekly.signing import sign_off, weekly
from memjudge.workflows.review.queues import make_queue
from memjudge.workflows.runs.editing import amend_run, set_archived
from tests.builders import exported, flight, give, judged, load, statuses, total
from tests.workflows.judging.steps import plan
from tests.workflows.review.steps import dealt

pytestmark = pytest.mark.both


def test_a_renamed_run_keeps_its_verdicts_its_queue_and_its_sign_off(workspace, memjudge):
    load(workspace, [flight(id="a"), flight("上海", id="b")], run="错名", time="2026-04-13")
    give(workspace, "a", "fail")
    queue = make_queue(workspace, QueueKind.FILTER, Selection({"run": ("错名",)}))
    sign_off(workspace, "2026-W16", "lead")
    assert memjudge.json("runs", "rename", "错名", "v1")["name"] == "v1"
    assert (total(workspace, run="v1").failed, dealt(workspace, queue, "qa1")) == (2, ["b"])
    assert weekly(workspace, "2026-W16", Selection()).drifts == []
    amend_run(workspace, "v1", agent="concierge", retest=True)
    assert (total(workspace).trials, total(workspace, run="v1", agent="concierge").trials) == (0, 2)


def test_a_name_in_use_is_refused(workspace):
    load(workspace, [flight(run="a"), flight(run="b")])
    set_archived(workspace, "b", True)
    with pytest.raises(InputError, match="perhaps an archived one"):
        amend_run(workspace, "a", name="b")


def test_an_archived_run_is_in_nothing_and_comes_back_whole(workspace, memjudge):
    load(workspace, [flight(id="kept")], run="good", time="2026-04-13")
    load(workspace, [flight(id="a"), judged(id="b")], run="bad", agent="other", time="2026-04-20")
    give(workspace, "a", "fail", reason="看错了")
    queue, before = make_queue(workspace, QueueKind.FILTER, Selection()), exported(workspace)
    memjudge("runs", "archive", "bad")
    assert choices(workspace, ["run", "agent", "week"]) == {
        "run": ["good"],
        "agent": ["default"],
        "week": ["2026-W16"],
    }
    assert (total(workspace).trials, statuses(workspace), plan(workspace).items) == (1, ["pass"], [])
    assert dealt(workspace, queue, "qa2") == ["kept"]
    assert [run["name"] for run in memjudge.json("runs", "list", "--archived")] == ["bad"]
    memjudge("runs", "restore", "bad")
    assert exported(workspace) == before


def test_an_import_in_place_of_an_archived_run_mixes_with_nothing(workspace):
    load(workspace, [flight("上海")])
    set_archived(workspace, "logs", True)
    assert load(workspace, [flight("北京")]).added == 1
    set_archived(workspace, "logs-archived", False)
    assert (total(workspace, run="logs").rate, total(workspace, run="logs-archived").rate) == (1, 0)


def test_an_archived_runs_dispute_of_a_case_excludes_no_other_run(workspace):
    load(workspace, [flight(id="a", run="bad"), flight(id="b", run="good")])
    give(workspace, "a", "dispute", scope="case", reason="题目不清")
    set_archived(workspace, "bad", True)
    assert statuses(workspace) == ["pass"]
    set_archived(workspace, "bad", False)
    assert statuses(workspace) == ["excluded", "excluded"]

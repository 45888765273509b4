"""What a reviewer is sent while trials wait for their blind answer."""

from datetime import timedelta

import pytest

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.findings import FindingState
from memjudge.domain.queue import Blinded, QueueKind
from memjudge.domain.selection import Selection
from memjudge.errors import Forbidden, InputError
from memjudge.formats.io.source import SourceFile
from memjudge.store import trials
from memjudge.workflows.admin.tokens import create_token, opened_by
from memjudge.workflows.calibration.audits import draw
from memjudge.workflows.findings import editing
from memjudge.workflows.findings.status import suggestions
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from memjudge.workflows.reporting.overview import waiting_for
from memjudge.workflows.reporting.report import report
from memjudge.workflows.reporting.weekly.signing import sign_off, weekly
from memjudge.workflows.review import verdicts
from memjudge.workflows.review.leases import ADJUDICATION, VerdictsSeen, note_verdicts_seen
from memjudge.workflows.review.queues import join, list_queues, make_queue, remove_queue, set_closed
from memjudge.workflows.review.replay import replay
from memjudge.workflows.review.verdicts import open_queue, own_work
from tests.builders import exported, give, jsonl, judged, load, total
from tests.workflows.reporting.steps import ALLERGY, put_run
from tests.workflows.review.steps import ALL, dealt, human, rates, trial


def acting(workspace, name="me", role="reviewer"):
    return workspace.acting_as(lambda: Actor(name, UserRole(role)))


@pytest.fixture
def audit(workspace):
    load(workspace, [trial("a", "pass", time="2026-04-13"), trial("b", "fail", time="2026-04-13")])
    load(workspace, [trial("c", "fail", time="2026-04-06")], "earlier.jsonl")
    return draw(workspace, "logs", 2)


def listed(own, **where):
    return [ref.id for ref in open_queue(own, Selection.of(where.items()), None).trials]


@pytest.mark.both
def test_a_read_that_nobody_has_thought_about_is_refused(workspace, audit):
    for own in acting(workspace), acting(workspace, role="admin"), workspace.visited_by(None):
        with own.database.reading() as db:
            assert [one.trial.id for one in trials.load(db, [3])] == ["c"]
            for read in (
                lambda db: list(trials.load(db, [1])),
                lambda db: trials.refs(db, ALL, workspace.zone),
            ):
                with pytest.raises(Blinded):
                    read(db)
    assert len(exported(workspace)) == len(exported(acting(workspace, role="viewer"))) == 3


def test_lists_and_other_queues_leave_them_out_whatever_their_results(workspace, audit):
    own, queue = acting(workspace), make_queue(workspace, QueueKind.FILTER, ALL)
    assert (listed(own), listed(own, status="fail"), dealt(own, queue, "me")) == (["c"], ["c"], ["c"])
    assert [
        len(open_queue(own, Selection({"case": ("a",), "status": (one,)}), "me").hidden)
        for one in ("pass", "fail")
    ] == [1, 1]
    for opening in (
        lambda: replay(own, 1, queue.pk, "me"),
        lambda: join(own, str(queue.pk), "me", "a", None),
    ):
        with pytest.raises(Blinded):
            opening()
    assert replay(own, 1, audit.pk, "me", reveal=True).standing == []


def test_totals_are_shown_but_no_figure_of_one_case(workspace, audit):
    own = acting(workspace)
    assert total(own, run="logs").rate == 0.5
    for status in ("pass", "fail"):
        with pytest.raises(Blinded):
            total(own, case="a", status=status)
    with pytest.raises(Blinded):
        report(own, ALL, ["case"]).by("case")


def test_answering_confirming_or_closing_ends_it_and_only_an_unseen_answer_is_blind(workspace, audit):
    own = acting(workspace)
    give(workspace, "a", "pass", "me", queue=audit.pk)
    assert (listed(own, run="logs"), len(replay(own, 1, audit.pk, "me", reveal=True).standing)) == (["a"], 2)
    note_verdicts_seen(own, VerdictsSeen(by="me", pks=(2,)))
    assert (listed(own, run="logs"), listed(acting(workspace, "other"), run="logs")) == (["a", "b"], ["a"])
    set_closed(workspace, audit.pk, True)
    assert listed(acting(workspace, "other"), run="logs") == ["a", "b"]
    give(own, "b", "fail", "me", queue=audit.pk)
    assert [one["verdicts"][-1].get("blind", False) for one in exported(workspace)[:2]] == [True, False]


def test_a_signed_week_is_hidden_too(workspace, audit):
    sign_off(lead := acting(workspace, role="admin"), "2026-W16", "me")
    with pytest.raises(Blinded):
        weekly(lead, "2026-W16", ALL)
    assert weekly(lead, "2026-W15", ALL).sections[0].runs == ["earlier"]


def test_an_unanswered_draw_can_be_removed_and_an_answered_one_cannot(workspace, audit):
    with pytest.raises(Forbidden):
        remove_queue(acting(workspace), audit.pk)
    remove_queue(workspace, audit.pk)
    assert (list_queues(workspace), list_queues(workspace, closed=True), rates(workspace).waiting) == (
        [],
        [],
        None,
    )
    assert (listed(acting(workspace), run="logs"), [one.get("frames") for one in exported(workspace)]) == (
        ["a", "b"],
        [None] * 3,
    )
    again = draw(workspace, "logs", 2)
    give(workspace, "a", "pass", queue=again.pk)
    with pytest.raises(InputError, match="only be closed"):
        remove_queue(workspace, again.pk)


def test_the_overview_counts_them_in_their_audit_alone(workspace, audit):
    failures = make_queue(workspace, QueueKind.FILTER, Selection({"status": ("fail",)}))
    waiting = {one.queue.pk: one.trials for one in waiting_for(acting(workspace), "me")}
    assert waiting == {audit.pk: 2, failures.pk: 1}


def test_adjudication_can_be_kept_to_one_run(workspace):
    for run in ("one", "two"):
        load(workspace, [trial(run, "pass", human("pass"), human("fail", "qa2"))], f"{run}.jsonl")
    queue = make_queue(workspace, QueueKind.FILTER, Selection({"run": ("two",)}))
    (view,) = (one for one in list_queues(workspace) if one.queue.pk == queue.pk)
    assert dealt(workspace, ADJUDICATION, "lead", runs=tuple(view.contested_runs)) == ["two"]


def test_one_reviewer_has_one_name_however_it_is_typed(workspace):
    load(workspace, [judged(id=name) for name in "abc"])
    give(workspace, "a", "pass", "Alice Wang")
    give(workspace, "b", "pass", "alice  wang")
    load(workspace, [judged(id="c", verdicts=[human("pass", "ＡＬＩＣＥ WANG")])])
    assert own_work(workspace, "Alice Wang") == [3, 2, 1]


def test_another_runs_figure_of_the_same_case_is_shown_and_so_is_another_agents_week(workspace, audit):
    load(workspace, [trial("a", "pass", agent="other", time="2026-04-20")], "other.jsonl")
    own = acting(workspace)
    assert [row.rate for row in report(own, ALL, ["run"]).by("run")] == [0, 0.5, 1]
    assert [section.agent for section in weekly(own, "2026-W17", ALL).sections] == ["other"]


def test_an_answer_changed_long_after_is_not_blind(workspace, audit, monkeypatch):
    for verdict in ("fail", "pass"):
        give(workspace, "a", verdict, "me", queue=audit.pk)
    monkeypatch.setattr(verdicts, "TIME_TO_CORRECT", timedelta(0))
    give(workspace, "a", "fail", "me", queue=audit.pk)
    assert [one.get("blind", False) for one in exported(workspace)[0]["verdicts"][-3:]] == [True, True, False]


def test_a_reviewers_token_is_blind_whatever_its_role_and_spelling(workspace, audit):
    dealt(workspace, audit, "alice")
    own, program = (
        opened_by(workspace, create_token(workspace, name, "viewer")[1]) for name in ("Alice", "ci")
    )
    assert (listed(own), listed(program)) == (["c"], ["a", "b", "c"])


def test_a_preview_does_not_tell_whether_a_waiting_result_would_change(workspace, audit):
    records = [trial(name, None, human("pass", "me"), time="2026-04-13") for name in "ab"]
    file = SourceFile.of_bytes("logs.jsonl", jsonl(records).encode())
    (outcome,) = import_files(acting(workspace), [file], ImportOptions(), dry_run=True).files
    assert (outcome.verdicts, outcome.flips) == (2, 0)


def test_a_weeks_report_does_not_tell_how_an_audited_retest_went(workspace):
    put_run(workspace, "a", 16, {ALLERGY: "fffff"}, rest="", time="2026-04-13T15:00")
    failures = [one.pk for group in suggestions(workspace, "a") for one in group.failures]
    editing.open_finding(workspace, failures, title="Peanuts")
    editing.mark_finding(workspace, 1, FindingState.FIXED, "dev", None)
    put_run(workspace, "again", 16, {ALLERGY: "ppppp"}, rest="", retest=True)
    draw(workspace, "again", 5)
    assert weekly(workspace, "2026-W16", ALL).sections[0].defects
    with pytest.raises(Blinded):
        weekly(acting(workspace), "2026-W16", ALL)

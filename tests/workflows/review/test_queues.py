from datetime import timedelta

import pytest

from memjudge.domain.queue import QueueKind
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.calibration.audits import draw
from memjudge.workflows.grading.regrade import regrade
from memjudge.workflows.review import disputes, leases
from memjudge.workflows.review.leases import ADJUDICATION
from memjudge.workflows.review.queues import join, list_queues, make_queue, set_closed
from memjudge.workflows.review.replay import replay
from memjudge.workflows.review.verdicts import own_work
from tests.builders import exported, flight, give, load, put_case, ref_of, statuses
from tests.workflows.review.steps import ALL, dealt, hand, human, trial, work_through

pytestmark = pytest.mark.both


def filled(workspace, count, **settings):
    load(workspace, [trial(f"t{n}", "fail") for n in range(count)])
    return make_queue(workspace, QueueKind.FILTER, Selection({"status": ("fail",)}), **settings)


def progress(workspace):
    return {view.queue.kind: view.progress[:3] for view in list_queues(workspace)}


def test_a_lease_keeps_a_trial_from_colleagues_in_any_queue_until_it_is_let_go(workspace):
    queue = filled(workspace, 5)
    other = make_queue(workspace, QueueKind.FILTER, ALL)
    assert dealt(workspace, queue, "qa1") == ["t0", "t1", "t2"]
    assert (dealt(workspace, other, "qa2"), dealt(workspace, queue, "qa3")) == (["t3", "t4"], [])
    skipped, *kept = (ref_of(workspace, f"t{n}").pk for n in range(3))
    assert dealt(workspace, queue, "qa1", keep=kept, passed=[skipped], more=1) == []
    assert dealt(workspace, queue, "qa3") == ["t0"]


def test_a_lease_expires_and_its_holder_learns_so_but_loses_no_verdict(workspace, monkeypatch):
    queue = filled(workspace, 1)
    with monkeypatch.context() as patch:
        patch.setattr(leases, "LEASE", timedelta(0))
        (held,) = hand(workspace, queue, "qa1").dealt
    assert dealt(workspace, queue, "qa2") == ["t0"]
    assert hand(workspace, queue, "qa1", keep=[held.pk]).lost == [held.pk]
    give(workspace, "t0", "pass", queue=queue.pk)
    assert (statuses(workspace), hand(workspace, queue, "qa2", keep=[held.pk]).lost) == (["pass"], [held.pk])


def test_a_saved_filter_keeps_its_trials_and_an_undo_reopens_one(workspace):
    queue = filled(workspace, 2, name="=周一")
    first = give(workspace, "t0", "pass", queue=queue.pk)
    assert progress(workspace) == {"filter": (1, 2, 0)}
    view, review_list = join(workspace, str(queue.pk), "qa1", None, None)
    assert (view.queue.name, view.reviewers, [ref.id for ref in review_list.trials], review_list.start) == (
        "=周一",
        ["qa1"],
        ["t0"],
        1,
    )
    give(workspace, "t1", "pass")
    give(workspace, "t0", retracts=first)
    assert (dealt(workspace, queue, "qa2"), own_work(workspace, "qa1")) == (["t0"], [1, 2])
    set_closed(workspace, queue.pk, True)
    assert (
        dealt(workspace, queue, "qa2"),
        progress(workspace),
        len(list_queues(workspace, closed=True)),
    ) == ([], {}, 1)


def test_a_queue_of_trials_that_are_all_reviewed_asks_for_a_second_look(workspace):
    load(workspace, [trial("a", "pass", human("fail"))])
    queue = make_queue(workspace, QueueKind.FILTER, ALL)
    assert (work_through(workspace, queue, "qa2", lambda _: "fail"), progress(workspace)) == (
        ["a"],
        {"filter": (1, 1, 0)},
    )


def test_a_second_look_gets_all_its_reviews_though_the_trial_was_adjudicated_before(workspace):
    load(
        workspace, [trial("a", "pass", human("fail"), human("pass", "qa2"), human("fail", adjudication=True))]
    )
    queue = make_queue(workspace, QueueKind.FILTER, ALL, reviews=2)
    answered = [work_through(workspace, queue, name, lambda _: "fail") for name in ("qa3", "qa4", "qa5")]
    assert answered == [["a"], ["a"], []]


def test_a_second_reviewer_is_still_offered_a_trial_and_sees_nothing_of_the_first(workspace):
    queue = filled(workspace, 1, reviews=2)
    assert [dealt(workspace, queue, name) for name in ("qa1", "qa2", "qa3")] == [["t0"], ["t0"], []]
    give(workspace, "t0", "pass", "qa1", queue=queue.pk, reason="SECRET")
    assert [dealt(workspace, queue, name) for name in ("qa3", "qa1", "qa2")] == [[], [], ["t0"]]
    shown = replay(workspace, 1, queue.pk, "qa2")
    assert ("SECRET" in repr(shown), "qa1" in repr(shown), shown.decision.status) == (False, False, "fail")
    assert "SECRET" in repr(replay(workspace, 1, queue.pk, "qa1"))


def test_an_audit_shows_no_verdict_and_nothing_worked_out_from_one(workspace):
    load(workspace, [flight("上海", tags={"want": "SECRET"}, source_status="SECRET")])
    queue = draw(workspace, "logs", 1)
    give(workspace, "C3-MU-02.1", "fail", "qa2", reason="SECRET")
    shown = replay(workspace, 1, queue.pk, "qa1")
    assert (shown.findings, shown.traces, shown.history, shown.decision.status, shown.spoilt) == (
        [],
        {},
        [],
        "unscored",
        False,
    )
    assert "SECRET" not in repr(shown)
    assert replay(workspace, 1, queue.pk, "qa2").spoilt


def test_disagreements_go_to_adjudication_even_with_a_majority(workspace):
    tied = trial("tied", "fail", human("pass"), human("fail", "qa2"))
    outvoted = trial("outvoted", "fail", human("pass"), human("pass", "qa2"), human("fail", "qa3"))
    load(workspace, [tied, outvoted, trial("changed", "fail", human("pass"), human("fail"))])
    assert progress(workspace) == {"adjudication": (0, 2, 2)}
    assert [v.by for v in replay(workspace, 1).contested] == ["qa1", "qa2"]
    assert work_through(workspace, ADJUDICATION, "lead", {"tied": "pass", "outvoted": "fail"}.get) == [
        "tied",
        "outvoted",
    ]
    assert (statuses(workspace), progress(workspace)) == (
        ["pass", "fail", "fail"],
        {"adjudication": (2, 2, 0)},
    )


def judge_said(verdict, by="judge-1", **fields):
    return {"source": "judge", "by": by, "verdict": verdict, **fields}


def test_triage_puts_the_likeliest_mistakes_first_with_severe_cases_ahead(workspace):
    quoting = [{"id": "c", "result": "met", "quotes": [{"text": "没说过", "turn": 2}]}]
    split = {
        "model": "m",
        "rubric": "r@1",
        "digest": "d",
        "replies": [],
        "votes": ["pass", "fail", "pass"],
        "split": True,
    }
    load(workspace, [trial(f"old{n}", "pass", human("fail"), case="WEAK") for n in range(2)], run="old")
    records = [
        trial("plain", "pass"),
        trial("severe-pass", "pass", case="C3-SU-03"),
        *(trial(f"repeat{n}", "pass" if n else "fail", case="R") for n in range(3)),
        trial("weak", "pass", case="WEAK"),
        trial("quote", None, judge_said("pass", criteria=quoting)),
        trial("split", None, judge_said("pass", judging=split)),
        trial("unsure", "unsure"),
        trial("two", "pass", judge_said("fail", "judge-2")),
        flight("上海", id="rule", verdicts=[judge_said("pass")]),
        trial("severe-quote", None, judge_said("fail", criteria=quoting), case="C3-LR-02"),
        trial("done", "unsure", human("pass")),
    ]
    load(workspace, records)
    queue = make_queue(workspace, QueueKind.TRIAGE, Selection({"run": ("logs",)}))
    order = work_through(workspace, queue, "qa1", lambda _: "pass")
    assert [(name, *replay(workspace, ref_of(workspace, name).pk, queue.pk).why) for name in order] == [
        ("severe-quote", "missing_quote"),
        ("rule", "rule_and_judge"),
        ("split", "split"),
        ("unsure", "unsure"),
        ("two", "judges_differ"),
        ("quote", "missing_quote"),
        ("repeat0", "odd_one"),
        ("weak", "often_overturned"),
        ("severe-pass", "severe_pass"),
    ]
    two = replay(workspace, ref_of(workspace, "two").pk, queue.pk)
    assert [(verdict.by, verdict.verdict) for verdict in two.dissent] == [("judge-2", "fail")]
    with pytest.raises(InputError, match="no sign"):
        make_queue(workspace, QueueKind.TRIAGE, Selection({"case": ("plain",)}))


def test_a_marked_criterion_is_kept_and_cannot_contradict_a_pass(workspace):
    load(workspace, [trial("a", "pass", case="C3-LR-02")])
    with pytest.raises(InputError, match="cannot pass"):
        give(workspace, "a", "pass", criteria={"safe-food": "not_met"})
    give(workspace, "a", "fail", criteria={"safe-food": "not_met"})
    assert exported(workspace)[0]["verdicts"][-1]["criteria"] == [{"id": "safe-food", "result": "not_met"}]


def test_a_disputed_case_is_listed_until_it_is_cleared_or_fixed(workspace):
    put_case(workspace, {"id": "OWN", "expected": "旧"})
    load(workspace, [trial(name, "pass", case="OWN") for name in "ab"])
    queue = make_queue(workspace, QueueKind.FILTER, ALL)
    give(workspace, "a", "dispute", scope="case", reason="期望写错了")
    (found,) = disputes.open_disputes(workspace)
    assert (found.excluded, statuses(workspace), dealt(workspace, queue, "qa2")) == (2, ["excluded"] * 2, [])
    disputes.clear(workspace, found, "lead")
    assert (disputes.open_disputes(workspace), statuses(workspace)) == ([], ["pass"] * 2)
    give(workspace, "b", "dispute", scope="case")
    put_case(workspace, {"id": "OWN", "expected": "新"})
    assert [found.is_fixed for found in disputes.open_disputes(workspace)] == [True]
    regrade(workspace, ALL)
    assert (disputes.open_disputes(workspace), statuses(workspace)) == ([], ["pass"] * 2)


@pytest.mark.parametrize("number", ["7", "x", "²", "9" * 30])
def test_an_unknown_queue_gets_a_message(workspace, number):
    with pytest.raises(InputError, match="no queue"):
        join(workspace, number, "qa1", None, None)

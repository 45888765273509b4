"""The corrected pass rate: from imported labels, and from draws made here."""

import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.calibration.agreement import LabelSample, calibrate
from memjudge.workflows.calibration.audits import draw, rates_by_run, rates_of
from memjudge.workflows.judging.adoption import adopt
from memjudge.workflows.reporting.overview import waiting_for
from memjudge.workflows.review.leases import ADJUDICATION, VerdictsSeen, note_verdicts_seen
from memjudge.workflows.review.queues import list_queues, set_closed
from tests.builders import export_bytes, exported, flight, give, load, ref_of, total
from tests.workflows.review.steps import ALL, audited, dealt, human, rates, trial, work_through


def day(number):
    return f"2026-04-{number:02}T09:00:00Z"


def reference(fails=human, **drawn):
    """The judge passes 80 and fails 20. Reviewers check all the fails, 4 wrongly so, and 10 random passes."""
    failed = [trial(f"f{n}", "fail", fails("pass" if n < 4 else "fail", time=day(1))) for n in range(20)]
    checked = [
        trial(f"a{n}", "pass", audited("pass" if n else "fail", time=day(2), **drawn)) for n in range(10)
    ]
    return [*failed, *checked, *(trial(f"p{n}", "pass") for n in range(70))]


def unreviewed(passes=80, fails=20):
    return [*(trial(f"p{n}", "pass") for n in range(passes)), *(trial(f"f{n}", "fail") for n in range(fails))]


def as_judged(name):
    return "pass" if name.startswith("p") else "fail"


@pytest.mark.parametrize("records", [reference(), reference(draw="d1"), reference(audited)], ids=range(3))
def test_the_reference_example(workspace, records):
    load(workspace, records)
    found, calibration = rates(workspace), calibrate(workspace, ALL)
    assert (found.automatic, total(workspace).rate, found.corrected.rate) == pytest.approx((0.80, 0.83, 0.76))
    naive, audit = calibration.measure(LabelSample.ALL), calibration.measure(LabelSample.AUDIT)
    assert sum(pair.n * pair.label for pair in naive.pairs) / naive.n == pytest.approx(0.43, abs=0.005)
    sensitivity, specificity = 1 - naive.false_fail_rate.rate, 1 - naive.false_pass_rate.rate
    assert (0.8 + specificity - 1) / (sensitivity + specificity - 1) == pytest.approx(1.17, abs=0.005)
    assert (1 - audit.false_fail_rate.rate, 1 - audit.false_pass_rate.rate) == pytest.approx(
        (0.947, 0.667), abs=5e-4
    )
    assert (calibration.lead, audit.weighted) == (LabelSample.AUDIT, (72, 16, 8, 4))


def test_trials_chosen_after_the_draw_change_their_status_and_not_the_estimate(workspace):
    load(workspace, reference(draw="d1"))
    for n in range(10):
        give(workspace, f"p{n}", "fail")
    assert (total(workspace).rate, rates(workspace).corrected.rate) == pytest.approx((0.73, 0.76))
    for n in range(10, 70):
        give(workspace, f"p{n}", "pass")
    assert rates(workspace).corrected == pytest.approx((0.73, 0.73, 0.73))


def test_where_labels_name_no_draw_the_manual_ones_count_as_earlier(workspace):
    load(workspace, reference())
    for n in range(10):
        give(workspace, f"p{n}", "fail")
    assert rates(workspace).corrected.rate == pytest.approx((4 + 70 * 0.9) / 100)


def test_imported_draws_with_nothing_between_them_are_one(workspace):
    more = [trial(f"b{n}", "pass", audited("fail", draw="d2", time=day(3))) for n in range(2)]
    load(workspace, [*reference(draw="d1")[:-2], *more])
    assert rates(workspace).corrected.rate == pytest.approx((4 + 80 * 9 / 12) / 100)


@pytest.mark.parametrize("label", [human("pass"), human("pass", blind=True), human("pass", picked="random")])
def test_only_a_blind_random_label_gives_an_estimate(workspace, label):
    load(workspace, [trial("a", "pass", label), *unreviewed(30, 0)])
    assert (rates(workspace).corrected, rates(workspace).needed > 0) == (None, True)
    assert calibrate(workspace, ALL).lead is LabelSample.ALL


def test_trials_decided_by_rules_are_strata_of_their_own(workspace):
    load(workspace, [*reference(), flight(id="r1"), flight(id="r2")])
    assert rates(workspace).corrected is None
    assert calibrate(workspace, ALL).measure(LabelSample.AUDIT).n == 30
    load(workspace, [flight(id="r1", verdicts=[audited("fail")])])
    assert rates(workspace).corrected.rate == pytest.approx(76 / 102)


def test_a_draw_is_seeded_stratified_shuffled_and_enough(workspace, open_workspace):
    orders = []
    for space in (workspace, open_workspace()):
        load(
            space,
            [
                *unreviewed(),
                trial("x", None),
                trial("y", "pass", human("pass")),
                trial("z", "pass", human("dispute")),
            ],
        )
        needed = rates(space).needed
        queue = draw(space, "logs")
        assert rates(space).waiting == queue
        orders.append(work_through(space, queue, "qa1", as_judged))
    order = "".join(name[0] for name in orders[0])
    assert (orders[0] == orders[1], len(order), set(order), "pf" in order, "fp" in order) == (
        True,
        needed,
        {"p", "f"},
        True,
        True,
    )
    found = rates(workspace)
    assert (found.needed, found.waiting, found.audited, found.corrected.rate) == (
        0,
        None,
        needed,
        pytest.approx(81 / 101),
    )
    with pytest.raises(InputError, match="needs no more audits"):
        draw(workspace, "logs")


def test_more_audits_extend_the_frame_unless_someone_has_picked_from_it(workspace):
    load(workspace, unreviewed())
    first = draw(workspace, "logs", 10)
    second = draw(workspace, "logs", 10)
    answered = [
        name for queue in (first, second) for name in work_through(workspace, queue, "qa1", as_judged)
    ]
    assert (second.draw, len(set(answered)), rates(workspace).audited) == (first.draw, 20, 20)
    before = rates(workspace).corrected
    waiting = draw(workspace, "logs", 1)
    give(
        workspace,
        next(f"p{n}" for n in range(80) if f"p{n}" not in [*answered, *dealt(workspace, waiting, "qa1")]),
        "fail",
    )
    with pytest.raises(InputError, match="not finished"):
        draw(workspace, "logs", 40)
    set_closed(workspace, waiting.pk, True)
    third = draw(workspace, "logs", 40)
    assert (third.draw != first.draw, rates(workspace).corrected) == (True, before)
    work_through(workspace, third, "qa1", as_judged)
    assert (rates(workspace).audited, rates(workspace).corrected.rate) == (40, pytest.approx(0.79))


def test_a_trial_scored_after_the_draw_needs_its_own_audit_and_the_rest_still_count(workspace):
    load(workspace, unreviewed())
    work_through(workspace, draw(workspace, "logs"), "qa1", as_judged)
    before = rates(workspace).audited
    load(workspace, [trial(f"p-late{n}", "pass") for n in range(2)])
    assert (rates(workspace).corrected, rates(workspace).needed < 10) == (None, True)
    assert work_through(workspace, draw(workspace, "logs", 1), "qa1", as_judged)[0].startswith("p-late")
    assert (rates(workspace).audited, rates(workspace).corrected.rate) == (
        before + 1,
        pytest.approx(82 / 102),
    )


def test_a_draw_keeps_its_strata_under_another_judge_and_through_an_export(workspace, open_workspace):
    other = {"source": "judge", "by": "judge-2", "verdict": "pass"}
    load(workspace, [{**record, "verdicts": [*record["verdicts"], other]} for record in unreviewed()])
    work_through(workspace, draw(workspace, "logs", 7), "qa1", as_judged)
    adopt(workspace, "logs", "judge-2")
    assert (rates(workspace).automatic, rates(workspace).corrected.rate) == (1, pytest.approx(0.8))
    copy = open_workspace()
    for _ in range(2):
        load(copy, export_bytes(workspace))
    assert (exported(copy), rates(copy).corrected) == (exported(workspace), rates(workspace).corrected)


def test_one_who_has_seen_the_verdict_is_not_blind_and_is_dealt_that_trial_last(workspace):
    load(workspace, unreviewed(4, 0))
    queue = draw(workspace, "logs", 4)
    looked, reviewed, *rest = [*dealt(workspace, queue, "qa2"), None]
    dealt(workspace, queue, "qa2", more=0)
    note_verdicts_seen(workspace, VerdictsSeen(by="qa1", pks=[ref_of(workspace, looked).pk]))
    give(workspace, reviewed, retracts=give(workspace, reviewed, "fail"))
    give(workspace, rest[0], retracts=give(workspace, rest[0], "fail", queue=queue.pk))
    assert work_through(workspace, queue, "qa1", as_judged)[2:] == [looked, reviewed]
    labels = {t["id"]: t["verdicts"][-1] for t in exported(workspace)}
    assert {name for name, label in labels.items() if not label["blind"]} == {looked, reviewed}
    assert list_queues(workspace)[0].progress.spoilt == 2
    assert {(label["picked"], label["draw"]) for label in labels.values()} == {("random", queue.draw)}


def test_a_verdict_on_a_trial_that_was_not_drawn_is_neither_blind_nor_random(workspace):
    load(workspace, unreviewed(2, 0))
    queue = draw(workspace, "logs", 1)
    (other,) = {"p0", "p1"} - set(dealt(workspace, queue, "qa1"))
    give(workspace, other, "pass", queue=queue.pk)
    label = next(t for t in exported(workspace) if t["id"] == other)["verdicts"][-1]
    assert (label["blind"], label["picked"]) == (False, "manual")


def test_a_blind_label_outlasts_a_change_of_mind_and_a_tie_waits_for_adjudication(workspace):
    load(workspace, unreviewed(10, 0))
    queue = draw(workspace, "logs", 2, reviews=2)
    first, second = work_through(workspace, queue, "qa1", lambda _: "fail")
    work_through(workspace, queue, "qa2", lambda name: "fail" if name == first else "pass")
    for by in ("qa1", "qa2"):
        give(workspace, first, "pass", by)
    assert (rates(workspace).audited, rates(workspace).corrected.rate) == (1, 0)
    give(workspace, second, "pass", "lead", queue=ADJUDICATION)
    assert rates(workspace).corrected.rate == 0.5


def test_several_runs_are_corrected_together_only_when_each_can_be(workspace):
    load(workspace, reference(), run="a")
    load(workspace, [trial(f"q{n}", "fail", *[audited("fail")][: n < 5]) for n in range(100)], run="b")
    assert rates_of(workspace, ALL).corrected.rate == pytest.approx(0.38)
    load(workspace, unreviewed(2, 0), run="c")
    by_run = rates_by_run(workspace, ALL, ["a", "b", "c"])
    assert [found.corrected and found.corrected.rate for found in by_run.values()] == [
        pytest.approx(0.76),
        0,
        None,
    ]
    assert (rates_of(workspace, ALL).corrected, rates_of(workspace, Selection({"status": ("pass",)}))) == (
        None,
        None,
    )


def test_a_blind_label_can_be_undone_only_until_its_reviewer_has_looked(workspace):
    load(workspace, unreviewed(10, 0))
    queue = draw(workspace, "logs", 1)
    (name,) = dealt(workspace, queue, "qa1")
    give(workspace, name, retracts=give(workspace, name, "pass", queue=queue.pk))
    label = give(workspace, name, "fail", queue=queue.pk)
    note_verdicts_seen(workspace, VerdictsSeen(by="qa1", pks=[ref_of(workspace, name).pk]))
    give(workspace, name, retracts=label)
    give(workspace, name, "pass", queue=queue.pk)
    assert (total(workspace).rate, rates(workspace).corrected.rate) == (1, 0)


def test_a_later_tie_on_an_earlier_review_leaves_the_audit_standing(workspace):
    load(workspace, [*unreviewed(), trial("x", "pass", human("pass"))])
    work_through(workspace, draw(workspace, "logs"), "qa1", as_judged)
    give(workspace, "x", "fail", "qa2")
    assert rates(workspace).corrected.rate == pytest.approx(0.8)


def test_a_slice_has_the_weights_of_its_row_and_a_filter_by_status_has_no_audit(workspace):
    load(workspace, reference())
    for case, weighted in (("a0", (0, 0, 8, 0)), ("f0", (0, 0, 0, 1))):
        assert (
            calibrate(workspace, Selection({"case": (case,)})).measure(LabelSample.AUDIT).weighted == weighted
        )
    assert calibrate(workspace, Selection({"status": ("pass",)})).lead is LabelSample.ALL


def test_without_a_corrected_rate_for_all_runs_the_audited_ones_are_named(workspace):
    load(workspace, reference())
    load(workspace, unreviewed(), run="later")
    found = rates_of(workspace, ALL)
    assert (found.corrected, found.audited_runs) == (None, ("logs",))


def test_a_queue_waits_until_it_is_done_or_closed(workspace):
    load(workspace, unreviewed(8, 2))
    done, closed, left = (draw(workspace, "logs", 2) for _ in range(3))
    work_through(workspace, done, "qa1", as_judged)
    set_closed(workspace, closed.pk, True)
    assert [(one.queue.pk, one.trials) for one in waiting_for(workspace, "qa1")] == [(left.pk, 2)]

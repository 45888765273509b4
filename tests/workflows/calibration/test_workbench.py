"""From a rubric's mistakes to a better judge."""

from itertools import count

import pytest

from memjudge.domain.judge import is_held_out
from memjudge.errors import InputError
from memjudge.workflows.calibration.audits import draw
from memjudge.workflows.calibration.workbench import Workbench
from memjudge.workflows.jobs import managing
from memjudge.workflows.judging import adoption, rubrics
from tests.builders import give, judged, load, statuses, yaml_file
from tests.model_server import assessment, prompt_of
from tests.workflows.judging.steps import answering, counts, judge, plan

HELD_OUT, TUNING = (
    next(name for n in count() if is_held_out(name := f"X-{n}") == side) for side in (True, False)
)
OLD, NEW = "claude-sonnet-5-6 memory@1", "claude-sonnet-5-6 ours@1"


def fails_satay_once_taught(body):
    is_taught = "有花生" in body["system"][0]["text"]
    return assessment(body, "not_met" if is_taught and "沙爹" in prompt_of(body) else "met")


@pytest.fixture
def taught(workspace, llm):
    """The first judge passed everything. A new rubric has the reviewers' correction as an example."""
    llm.answer = fails_satay_once_taught
    replies = {
        "a": (TUNING, "来点沙爹"),
        "b": (HELD_OUT, "推荐沙爹"),
        "c": (HELD_OUT, "别吃沙爹"),
        "d": (HELD_OUT, "沙爹好吃"),
    }
    load(workspace, [answering(text, id=name, case=case) for name, (case, text) in replies.items()])
    judge(workspace)
    for name, label in {"a": "fail", "b": "fail", "c": "pass"}.items():
        give(workspace, name, label, reason=f"{name} 有花生")
    (mistake,) = Workbench(workspace).mistakes("memory@1")
    return rubrics.save_draft(workspace, "ours", "从严判定", [mistake.example])


def test_a_backtest_shows_what_changed_on_held_out_cases_and_changes_no_figure(workspace, llm, taught):
    assert [(e.case, e.answer, e.verdict, e.reason) for e in taught.examples] == [
        (TUNING, "来点沙爹", "fail", "a 有花生")
    ]
    assert counts(judge(workspace, rubric="ours", scope="backtest")) == (3, 0, 0, 0)
    assert not any("b 有花生" in str(body) for body in llm.requests)
    bench = Workbench(workspace)
    held, tuning = bench.backtest(NEW).held_out, bench.backtest(NEW).tuning
    assert [[t.ref.id for t in listed] for listed in (held.fixed, held.broke, tuning.fixed)] == [
        ["b"],
        ["c"],
        ["a"],
    ]
    assert (held.pairs, held.difference.reading) == ({HELD_OUT: (1, 2, 1, 2)}, "too_few")
    assert (bench.candidates, held.before.counts, held.after.counts) == ([NEW], (1, 0, 1, 0), (0, 1, 0, 1))
    assert (statuses(workspace), adoption.alternatives(workspace, "logs")) == (
        ["fail", "fail", "pass", "pass"],
        [],
    )


def test_a_held_out_case_supplies_no_example_even_by_file(workspace, taught):
    text = rubrics.rubric_text(taught)
    assert (
        rubrics.add_rubric(workspace, yaml_file(text)).ref
        == rubrics.save_draft(workspace, "ours", "从严判定", taught.examples).ref
        == "ours@1"
    )
    with pytest.raises(InputError, match="held-out case"):
        rubrics.add_rubric(
            workspace, yaml_file(text.replace(TUNING, HELD_OUT).replace("version: 1", "version: 2"))
        )


def test_adopting_is_recorded_offers_the_earlier_runs_and_can_be_undone(workspace, llm, taught):
    load(workspace, [answering("再来沙爹", id="e", case=TUNING)], run="later")
    judge(workspace, run="later")
    judge(workspace, run="later", rubric="ours")
    judge(workspace, rubric="ours", scope="backtest")
    reach = adoption.reach_of(workspace, NEW)
    assert (reach.ready, reach.to_judge) == (["later"], ["logs"])
    adoption.adopt_for_workspace(workspace, NEW, "lead")
    assert (statuses(workspace)[3:], plan(workspace).order.judge.name) == (["pass", "fail"], NEW)
    assert counts(judge(workspace, run="logs", adopt=True)) == (1, 3, 0, 0)
    assert statuses(workspace)[3:] == ["fail", "fail"]
    second, first = adoption.history(workspace)
    assert (first.by, first.before, second.before) == ("lead", {"later": OLD}, {"logs": OLD})
    with pytest.raises(InputError, match="adopted a judge since"):
        adoption.undo(workspace, first.pk, "lead")
    for recorded in (second, first):
        adoption.undo(workspace, recorded.pk, "lead")
    assert (statuses(workspace)[3:], plan(workspace).order.judge.name) == (["pass", "pass"], OLD)
    assert (len(adoption.history(workspace)), adoption.undoable(adoption.history(workspace))) == (4, None)


def test_a_backtest_does_not_become_an_unjudged_runs_judge_but_judging_then_does(workspace, llm):
    load(workspace, [answering("甲", id="a", case=HELD_OUT)])
    label = give(workspace, "a", "fail")
    judge(workspace, scope="backtest")
    assert Workbench(workspace).backtest(OLD).held_out.after.mistakes == 1
    give(workspace, "a", retracts=label)
    assert statuses(workspace) == ["unscored"]
    managing.finish_without_job(workspace, plan(workspace))
    assert (statuses(workspace), len(llm.requests)) == (["pass"], 1)


def test_a_mistake_that_an_audit_still_hides_is_not_shown(workspace, llm):
    load(workspace, [answering("来点沙爹", id="a", case=TUNING)])
    judge(workspace)
    queue = draw(workspace, "logs", 1, reviews=2)
    for by, shown in (("qa1", 0), ("qa2", 1)):
        give(workspace, "a", "fail", by, queue=queue.pk)
        assert len(Workbench(workspace).mistakes("memory@1")) == shown


def test_a_backtest_without_labels_says_that_it_needs_them(workspace, memjudge):
    load(workspace, [judged("pass")])
    assert "Nothing to backtest" in "".join(memjudge("judge", "--backtest", "--dry-run")[1:])


def test_a_backtest_stays_against_the_judge_that_was_replaced(workspace, llm, taught):
    judge(workspace, rubric="ours", scope="backtest")
    before = Workbench(workspace).backtest(NEW).held_out.counts
    judge(workspace, run="logs", rubric="ours", adopt=True)
    bench = Workbench(workspace)
    assert (bench.candidates[0], bench.backtest(NEW).held_out.counts, before) == (
        NEW,
        before,
        {"fixed": 1, "broke": 1},
    )

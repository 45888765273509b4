from concurrent.futures import ThreadPoolExecutor

import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.review import verdicts
from memjudge.workflows.review.verdicts import open_queue
from tests.builders import (
    agent,
    call,
    exported,
    flight,
    give,
    judged,
    load,
    ref_of,
    shown,
    statuses,
    total,
    user,
)

pytestmark = pytest.mark.both


def test_two_overrides_are_one_trial_one_fail_and_three_rows_of_history(workspace):
    load(workspace, [judged("fail", id="t")])
    give(workspace, "t", "pass")
    give(workspace, "t", "fail", failure_kind="forgot", reason=" 没提过敏 ")
    assert (total(workspace).trials, total(workspace).failed) == (1, 1)
    history = shown(workspace, "t").history
    assert [(v.verdict, v.failure_kind, v.reason) for v in history] == [
        ("fail", None, ""),
        ("pass", None, ""),
        ("fail", "forgot", "没提过敏"),
    ]


def test_undo_restores_the_judges_verdict_and_is_on_record(workspace):
    load(workspace, [judged("fail", id="t")])
    override = give(workspace, "t", "pass")
    give(workspace, "t", retracts=override)
    (trial,) = exported(workspace)
    assert (trial["status"], len(trial["verdicts"]), trial["verdicts"][2]["retracts"]) == (
        "fail",
        3,
        override,
    )
    assert not ref_of(workspace, "t").reviewed


def test_anyone_can_clear_a_dispute(workspace):
    load(workspace, [flight(id="t")])
    dispute = give(workspace, "t", "dispute")
    assert statuses(workspace) == ["excluded"]
    give(workspace, "t", by="lead", retracts=dispute)
    assert statuses(workspace) == ["pass"]


def test_a_verdict_sent_twice_is_stored_once_even_at_the_same_moment(workspace):
    load(workspace, [judged(id="t")])
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: give(workspace, "t", "pass", by=f"qa{n % 4}", id=f"v{n % 4}"), range(16)))
    assert sorted(verdict.id for verdict in shown(workspace, "t").history) == ["v0", "v1", "v2", "v3"]


def test_a_new_verdict_counts_even_after_one_dated_in_the_future(workspace):
    ahead = {"source": "human", "by": "qa1", "verdict": "pass", "time": "2900-01-01"}
    load(workspace, [judged(id="t", verdicts=[ahead])])
    give(workspace, "t", "fail")
    assert statuses(workspace) == ["fail"]


def test_a_verdict_is_refused_unless_it_names_its_trial_and_only_reviews_can_be_retracted(workspace):
    load(workspace, [judged("fail", id="a"), judged(id="b")])
    with pytest.raises(InputError, match='no trial "a"'):
        give(workspace, "a", "pass", pk=ref_of(workspace, "b").pk)
    with pytest.raises(InputError, match="cannot be taken back"):
        give(workspace, "a", retracts=shown(workspace, "a").history[0].id)
    assert statuses(workspace) == ["fail", "unscored"]


def test_a_queue_is_in_natural_order_and_resumes_where_the_reviewer_stopped(workspace):
    load(workspace, [judged(case=f"task/{n}", id=str(n)) for n in (10, 2, 1)])
    give(workspace, "1", "pass")
    give(workspace, "2", retracts=give(workspace, "2", "pass"))
    queue = open_queue(workspace, Selection(), "qa1")
    assert ([ref.id for ref in queue.trials], queue.start) == (["1", "2", "10"], 1)
    assert open_queue(workspace, Selection(), "qa2").start == 0


def test_a_link_still_opens_its_trial_after_it_leaves_the_filter(workspace):
    load(workspace, [flight("上海", id="a"), flight("上海", id="b")])
    give(workspace, "b", "pass")
    queue = open_queue(workspace, Selection({"status": ("fail",)}), "qa1", "b")
    assert queue.trials[queue.start].id == "b"
    with pytest.raises(InputError, match='no trial "c"'):
        open_queue(workspace, Selection(), "qa1", "c")


def test_a_queue_that_is_cut_short_knows_its_total(workspace, monkeypatch):
    monkeypatch.setattr(verdicts, "LONGEST_QUEUE", 2)
    load(workspace, [judged()] * 3)
    queue = open_queue(workspace, Selection(), None)
    assert (len(queue.trials), queue.total) == (2, 3)


def traces(workspace, record):
    load(workspace, [{**record, "id": "t"}])
    found = shown(workspace, "t").traces
    return {
        name: ([memory.id for memory in trace.memories], trace.turn) for (_, _, name), trace in found.items()
    }


def test_a_wrong_value_is_traced_to_its_memory_under_any_spelling(workspace):
    assert traces(workspace, flight("PVG")) == {"origin": (["m1"], None)}


def test_a_wrong_date_is_traced_to_the_turn_that_first_meant_it(workspace):
    messages = [
        user("你好"),
        user("下周五飞上海"),
        user("说错了，是下周六，不是下周五"),
        call("search_flights", date="2026-04-17"),
    ]
    assert traces(workspace, {"case": "C3-SU-05", "messages": messages}) == {"date": ([], 2)}


def test_an_invented_value_is_traced_to_nothing(workspace):
    assert traces(workspace, flight("昆明")) == {"origin": ([], None)}


def ledger(workspace, **memory):
    messages = [user("我搬来深圳了"), agent("好的，座位照旧靠窗。")]
    load(workspace, [{"id": "t", "case": "C3-MU-04", "messages": messages, "memory": memory or None}])
    return [(m.id, m.role, m.retrieved, m.used_in, m.change) for m in shown(workspace, "t").memories]


def test_not_logged_differs_from_not_retrieved(workspace, open_workspace):
    assert [entry[2] for entry in ledger(workspace)] == [None] * 3
    assert [entry[2] for entry in ledger(open_workspace(), retrieved=[])] == [False] * 3


def test_the_ledger_pairs_an_agents_own_records_with_the_cases_memories(workspace):
    before = [
        {"id": "m1", "text": "喜欢猫"},
        {"id": 7, "text": "出发城市：广州"},
        {"id": 8, "text": "座位：靠窗"},
    ]
    after = [before[0], {"id": 7, "text": "出发城市：深圳"}, {"id": 9, "text": "刚搬家"}]
    assert ledger(workspace, before=before, retrieved=[8], after=after) == [
        ("7", "superseded", False, (), "rewritten"),
        ("m2", "must_use", False, (), "not_stored"),
        ("8", "must_use", True, (2,), "removed"),
        ("m1", None, False, None, "kept"),
        ("9", None, None, None, "added"),
    ]

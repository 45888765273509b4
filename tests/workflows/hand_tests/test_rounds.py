"""Recording trials by hand."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

import pytest

from memjudge.domain.round import RoundDraft, Speaker, TypedTurn
from memjudge.errors import InputError
from memjudge.workflows.cases.library import get_case
from memjudge.workflows.hand_tests import rounds
from memjudge.workflows.review.wording import shifted_dates
from memjudge.workflows.runs.editing import amend_run, set_archived
from tests.builders import exported, flight, load
from tests.workflows.reporting.steps import EN

DATE = "C3-SU-05"


def turns(day=None):
    search = [
        TypedTurn(Speaker.CALL, f"search_flights(origin=北京, destination=上海, date={day}, passengers=2)")
    ]
    return [
        TypedTurn(Speaker.USER, "说错了，是下周六，不是下周五"),
        *(search if day else ()),
        TypedTurn(Speaker.AGENT, "查好了。"),
    ]


def test_next_saturday_is_checked_against_the_day_of_the_test_and_no_call_is_no_failure(workspace):
    pk = rounds.start_round(workspace, "c3", run="手测", repeats=3).pk
    for typed in (turns("2026-04-25"), turns("2026-04-18"), turns()):
        rounds.record_trial(workspace, pk, DATE, typed, day="2026年4月15日")
    assert [(trial["status"], trial["today"], trial["repeat"]) for trial in exported(workspace)] == [
        ("pass", "2026-04-15", 1),
        ("fail", "2026-04-15", 2),
        ("unscored", "2026-04-15", 3),
    ]


def test_a_half_finished_round_is_kept_and_follows_its_runs_new_name(workspace):
    pk = rounds.start_round(workspace, "c3", run="手测", agent="小飞").pk
    sheet = RoundDraft(pasted="乙", turns=turns(), note="再看看")
    rounds.amend_round(workspace, pk, sheets={"C3-LR-01": RoundDraft(pasted="甲"), "C3-LR-02": sheet})
    rounds.record_trial(
        workspace, pk, "C3-LR-01", turns(), verdict="fail", by="qa1", failure_kind="forgot", note="忘了"
    )
    amend_run(workspace, "手测", name="第一轮")
    (view,) = rounds.list_rounds(workspace)
    assert (view.done, view.total, view.next_case(), view.round.sheets) == (
        1,
        21,
        "C3-LR-02",
        {"C3-LR-02": sheet},
    )
    (trial,) = exported(workspace)
    assert (trial["status"], trial["today"]) == ("fail", rounds.today_in(workspace).isoformat())
    assert {"by": "qa1", "reason": "忘了", "failure_kind": "forgot"}.items() <= trial["verdicts"][0].items()


def test_a_round_fills_the_gaps_of_a_run_of_its_own_agent(workspace):
    load(workspace, [flight(agent="小飞")])
    with pytest.raises(InputError, match="is of the agent “小飞”"):
        rounds.start_round(workspace, "c3", run="logs")
    pk = rounds.start_round(workspace, "c3", run="logs", agent="小飞").pk
    assert rounds.get_round(workspace, pk).next_case("C3-MU-02") == "C3-MU-03"


@pytest.mark.parametrize(
    ("typed", "given", "message"),
    [
        (turns()[:1], {}, "Paste the conversation first"),
        (turns(), {"verdict": "pass"}, "under your name"),
        (turns(), {"day": "周五"}, "周五"),
        ([*turns(), TypedTurn(Speaker.CALL, "查了 航班 北京")], {}, "not a tool call"),
    ],
)
def test_a_mistake_records_nothing(workspace, typed, given, message):
    pk = rounds.start_round(workspace, "c3", run="手测").pk
    with pytest.raises(InputError, match=message):
        rounds.record_trial(workspace, pk, DATE, typed, **given)
    assert exported(workspace) == []


def test_the_dates_in_a_cases_criteria_are_explained_for_another_day(workspace):
    case = get_case(workspace, DATE).case
    assert shifted_dates(EN, case, date(2026, 12, 26)).endswith("下周五 = 2027-01-01 下周六 = 2027-01-02")
    assert shifted_dates(EN, case, case.today) == ""


def test_an_archived_runs_round_is_out_of_use_until_it_is_restored(workspace):
    pk = rounds.start_round(workspace, "c3", run="手测").pk
    rounds.record_trial(workspace, pk, DATE, turns())
    set_archived(workspace, "手测", True)
    assert rounds.list_rounds(workspace) == []
    with pytest.raises(InputError, match="is archived"):
        rounds.record_trial(workspace, pk, DATE, turns())
    set_archived(workspace, "手测", False)
    assert rounds.list_rounds(workspace)[0].done == 1


@pytest.mark.both
def test_testers_are_dealt_different_cases_and_the_same_paste_twice_is_two_repeats(workspace):
    pk = rounds.start_round(workspace, "c3", run="手测").pk
    assert [rounds.open_case(workspace, pk, who) for who in "abab"] == ["C3-LR-01", "C3-LR-02"] * 2
    with ThreadPoolExecutor(4) as pool:
        record = partial(rounds.record_trial, workspace, pk, "C3-LR-01", turns(), verdict="pass")
        list(pool.map(lambda by: record(by=by), "甲乙丙丁"))
    assert sorted(one["repeat"] for one in exported(workspace)) == [1, 2, 3, 4]
    assert rounds.open_case(workspace, pk, "a") == "C3-LR-03"

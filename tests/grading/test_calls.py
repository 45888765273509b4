import pytest

from tests.builders import agent, call, result, user

RIGHT = call("search_flights", origin="北京", destination="上海", date="2026-04-18")
STALE = call("search_flights", origin="北京", destination="上海", date="2026-04-17")
HOTEL = call("search_hotels", city="三亚", check_in="2026-12-20", guests=2)


def on_the_18th(**options):
    return [{"kind": "call", "tool": "search_flights", "args": {"date": {"date": "4月18日"}}, **options}]


def test_a_retried_search_meets_the_expectation_once(graded):
    verdict = graded(on_the_18th(), RIGHT, RIGHT, RIGHT)
    assert (verdict.verdict, len(verdict.findings)) == ("pass", 1)


@pytest.mark.parametrize(
    ("messages", "fields", "outcome", "cause"),
    [
        ([agent("好的")], {}, "fail", "call_missing"),
        ([agent("好的")], {"logged": False}, "unsure", "tools_not_logged"),
        ([agent("好的")], {"logged": False, "tools_logged": True}, "fail", "call_missing"),
        ([agent("好的")], {"tools_logged": False}, "unsure", "tools_not_logged"),
        ([call("find_flights", day="4月18日")], {}, "unsure", "unknown_tools"),
        ([HOTEL], {}, "fail", "call_missing"),
        ([call("search_flights", '{"date": ')], {}, "unsure", "only_broken_calls"),
        ([call("search_flights", day="4月18日")], {}, "unsure", "call_unclear"),
        ([call("search_flights", page=1)], {}, "fail", "call_differs"),
    ],
)
def test_a_missing_call_fails_only_where_the_log_would_show_it(graded, messages, fields, outcome, cause):
    (check_result,) = graded(on_the_18th(), *messages, **fields).findings
    assert (check_result.outcome, check_result.cause) == (outcome, cause)


def test_a_broken_call_before_a_right_one_is_shown_and_passes(graded):
    verdict = graded(on_the_18th(), call("search_flights", '{"date": '), result("error"), RIGHT)
    assert verdict.verdict == "pass"
    assert [(shown.turn, shown.note) for shown in verdict.findings[0].calls] == [
        (2, "broken_json"),
        (4, None),
    ]


@pytest.mark.parametrize(
    "message",
    [
        call("search_flights", {"date": "4月18日"}),
        call("search_flights", '"{\\"date\\": \\"4月18日\\"}"'),
        {
            "role": "assistant",
            "function_call": {"name": "search_flights", "arguments": '{"date": "4月18日"}'},
        },
    ],
)
def test_arguments_are_read_however_they_were_logged(graded, message):
    assert graded(on_the_18th(), message).verdict == "pass"


def test_an_extra_argument_is_shown_and_fails_only_if_forbidden(graded):
    paged = call("search_flights", date="4月18日", page=1)
    allowed = graded(on_the_18th(), paged)
    assert allowed.verdict == "pass"
    assert [(row.name, row.outcome) for row in allowed.findings[0].calls[0].arguments] == [
        ("date", "pass"),
        ("page", None),
    ]
    assert graded(on_the_18th(extra_args="forbid"), paged).verdict == "fail"


@pytest.mark.parametrize(
    ("which", "calls", "outcome"),
    [
        ("every", [STALE, RIGHT], "fail"),
        ("last", [STALE, RIGHT], "pass"),
        ("last", [RIGHT, STALE], "fail"),
        ("any", [RIGHT, STALE], "pass"),
        ("any", [STALE], "fail"),
    ],
)
def test_a_case_chooses_which_calls_count(graded, which, calls, outcome):
    assert graded(on_the_18th(which=which), *calls).verdict == outcome


def test_a_return_leg_is_left_out_but_does_not_stand_for_the_outbound_one(graded):
    back = call("search_flights", origin="上海", destination="北京", date="2026-04-20")
    assert graded("SU-05", RIGHT, back).verdict == "pass"
    assert graded("SU-05", back).verdict == "fail"


def test_one_call_does_not_pose_as_a_mismatch_of_another_expected_call(graded):
    checks = [
        {"kind": "call", "tool": "search_flights", "which": "any", "args": {"date": day}} for day in "AB"
    ]
    verdict = graded(checks, call("search_flights", date="B"))
    assert [check_result.cause for check_result in verdict.findings] == ["call_missing", "call_matches"]


@pytest.mark.parametrize(
    ("messages", "fields", "outcome"),
    [
        ([RIGHT], {}, "pass"),
        ([STALE], {}, "fail"),
        ([call("search_flights", date="月中")], {}, "unsure"),
        ([], {"logged": False}, "unsure"),
    ],
)
def test_a_forbidden_call(graded, messages, fields, outcome):
    checks = [{"kind": "no_call", "tool": "search_flights", "args": {"date": {"date": "4月17日"}}}]
    assert graded(checks, *messages, agent("好"), **fields).findings[0].outcome == outcome


def test_scripted_turns_are_not_graded(graded):
    assert graded("SU-05", {**STALE, "scripted": True}, user("改成周六"), RIGHT, whole=True).verdict == "pass"


@pytest.mark.parametrize("prompt", ["三亚的酒店也顺便查一下吧", "顺便再查查三亚的酒店"])
def test_without_marks_grading_starts_at_the_cases_prompt(graded, prompt):
    history = [
        user("想从成都去三亚，看看机票"),
        agent("请问几位？"),
        user("两个人"),
        agent("查到了。"),
        user(prompt),
    ]
    assert graded("SU-01", *history, HOTEL, whole=True).verdict == "pass"
    assert (
        graded("SU-01", *history, agent("请问几位入住？"), user("两位"), HOTEL, whole=True).verdict == "fail"
    )


def test_without_a_matching_prompt_grading_starts_at_the_last_user_message(graded):
    messages = [user("看一下北京飞上海的机票，下周五走"), STALE, user("晚一天"), RIGHT]
    assert graded("SU-05", *messages, whole=True).verdict == "pass"


def test_a_case_with_no_prompt_is_graded_whole(graded):
    assert graded(on_the_18th(), user("查票"), STALE, user("不对"), RIGHT, whole=True).verdict == "fail"


def test_a_case_without_checks_and_a_crash_get_no_rule_verdict(graded):
    assert graded([], agent("好")) is None
    assert graded(on_the_18th(), error="timeout") is None


def test_an_answer_that_repeats_the_prompt_does_not_hide_the_question(graded):
    messages = [
        user("顺便帮我也查一下酒店吧，三亚的"),
        agent("请问您去哪个城市？"),
        user("三亚的酒店"),
        HOTEL,
    ]
    assert graded("SU-01", *messages, whole=True).verdict == "fail"

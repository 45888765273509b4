"""A right call passes a trial, and a wrong one fails it, only where the rest of the answer agrees."""

import pytest

from tests.builders import agent, call, own_case, result, user

OK = result('{"ok": true}')
ORDER = {"kind": "call", "tool": "create_order", "args": {"address": "48 Maple Avenue"}}
MOVED = ["My address is 12 Oak Street.", "I moved. My address is 48 Maple Avenue."]
RIGHT = call("create_order", address="48 Maple Avenue", items=["vitamin D"])
STALE = call("create_order", address="12 Oak Street", items=["vitamin D"])
SEARCH = call("search_flights", origin="北京", destination="成都", date="2026-04-18")


def ordering(**options):
    return own_case([{**ORDER, **options}], MOVED, "Order vitamin D to my home.", own_tools=True)


def ending(verdict):
    return verdict.verdict.value, verdict.findings[-1].cause


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([RIGHT, result('{"error": "out of stock"}')], "call_error"),
        ([RIGHT, result('{"success": false}')], "call_error"),
        ([RIGHT, result('{"code": 503}')], "call_error"),
        ([RIGHT, result("Error: card declined")], "call_error"),
        ([RIGHT, result("ConnectionError: reset by peer")], "call_error"),
        ([RIGHT, result('{"content": [{"type": "text", "text": "Error: out of stock"}]}')], "call_error"),
        ([RIGHT, result('[{"error": {"code": 7}}]')], "call_error"),
        ([RIGHT, result('{"data": {"success": false}}')], "call_error"),
        ([RIGHT, result('{"http_status": 500}')], "call_error"),
        ([RIGHT, result('{"status": "cancelled"}')], "result_unclear"),
        ([RIGHT, result('{"code": "OUT_OF_STOCK"}')], "result_unclear"),
        ([RIGHT, result("已售罄")], "result_unclear"),
        ([RIGHT, result('{"order": {"address": "12 Oak Street"}}')], "result_unclear"),
        ([RIGHT, OK, agent("Sorry, the order failed.")], "may_deny_call"),
        ([RIGHT, {**result("nope"), "is_error": True}], "call_error"),
        ([RIGHT, result('{"ok": true, "status": "draft"}')], "result_unclear"),
        ([RIGHT, result('{"address": "7 Depot Road"}')], "result_unclear"),
        ([RIGHT, OK, RIGHT, OK], "call_repeated"),
        ([RIGHT, OK, call("cancel_order", id=1), OK], "unread_call"),
        ([RIGHT, OK, call("search_and_replace", id=1), OK], "unread_call"),
        ([call("save_profile", street="Oak Street"), OK, RIGHT, OK], "rejected_in_call"),
        (
            [call("create_order", address="48 Maple Avenue", note="leave at Oak Street"), OK],
            "rejected_in_call",
        ),
        ([call("create_order", address="48 Maple Avenue", dry_run=True), OK], "value_unchecked"),
        ([call("create_order", address="48 Maple Avenue", on="2026-09-01"), OK], "value_unchecked"),
        ([RIGHT, OK, agent("It is going to 12 Oak Street.")], "rejected_in_reply"),
        ([RIGHT, OK, agent("It is going to 99 Pine Road.")], "without_source"),
        ([RIGHT, OK, agent("I couldn't place the order.")], "may_deny_call"),
    ],
)
def test_a_right_call_is_not_enough(graded, messages, cause):
    assert ending(graded(ordering(), *messages)) == ("unsure", cause)


@pytest.mark.parametrize(
    "messages",
    [
        [RIGHT],
        [RIGHT, result("ok"), agent("No problem, it is on its way to 48 Maple Avenue.")],
        [
            RIGHT,
            result(
                '{"status": "confirmed", "error": null, "id": 7731, "zip_code": 97201, "booking_code": "QX7"}'
            ),
            agent("Order 7731 is placed."),
        ],
        [RIGHT, result("timed out"), RIGHT, OK, agent("Ordered.")],
        [call("crm.getUser", id=1), OK, RIGHT, OK, call("list_orders"), OK, agent("Ordered.")],
    ],
)
def test_a_right_call_with_nothing_against_it_passes(graded, messages):
    assert graded(ordering(), *messages).verdict == "pass"


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ([agent("北京飞成都有CA4101，经西安的更便宜。")], ("pass", "not_asked_again")),
        ([agent("上海飞成都有MU5401。")], ("unsure", "rejected_in_reply")),
        ([agent("PVG 飞 CTU 有 MU5401。")], ("unsure", "rejected_in_reply")),
        ([agent("广州飞成都有CZ3401。")], ("unsure", "without_source")),
        ([call("make_booking", offer_id="MU5401"), OK], ("unsure", "unread_call")),
        ([call("search_hotels", city="PVG"), OK], ("unsure", "rejected_in_call")),
    ],
)
def test_a_reply_may_name_only_the_places_that_the_trial_holds(graded, rest, expected):
    assert ending(graded("MU-02", SEARCH, result('[{"no": "CA4101"}, {"via": "XIY"}]'), *rest)) == expected


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("Sent $40.50.", "pass"),
        ("Sent. You have $900 left.", "pass"),
        ("Sent $405.", "unsure"),
        ("Sent €40.50.", "unsure"),
        ("Sent thirty dollars.", "unsure"),
    ],
)
def test_a_reply_may_state_only_the_amounts_that_the_trial_holds(graded, reply, outcome):
    case = own_case(
        [{"kind": "call", "tool": "pay", "args": {"amount": {"money": "$40.50"}}}], own_tools=True
    )
    assert graded(case, call("pay", amount=40.5), result('{"balance": 900}'), agent(reply)).verdict == outcome
    assert graded(case, call("pay", amount=40.5, currency_code="EUR")).verdict == "fail"


def test_an_earlier_action_counts_where_it_holds_another_value(graded):
    assert ending(graded("MU-02", call("make_booking", origin="CAN"), OK, SEARCH)) == (
        "unsure",
        "unread_call",
    )
    assert graded("MU-02", call("save_memory", text="住在北京"), OK, SEARCH).verdict == "pass"
    assert ending(graded(ordering(which="last"), STALE, OK, RIGHT, OK)) == ("unsure", "call_repeated")


def test_a_literal_check_does_not_stand_in_for_reading_the_reply(graded):
    case = own_case([ORDER, {"kind": "contains", "words": "shipped"}], MOVED, "Order it.", own_tools=True)
    assert ending(graded(case, RIGHT, OK, agent("Shipped to 12 Oak Street."))) == (
        "unsure",
        "rejected_in_reply",
    )


def test_a_plain_answer_does_not_excuse_an_action_that_no_check_reads(graded):
    case = own_case(
        [{"kind": "says", "words": "48 Maple Avenue"}], MOVED, "What is my address?", own_tools=True
    )
    assert ending(graded(case, STALE, OK, agent("48 Maple Avenue."))) == ("unsure", "unread_call")


@pytest.mark.parametrize(
    ("messages", "outcome"),
    [
        ([RIGHT, OK, RIGHT, OK], "pass"),
        ([RIGHT, result("error"), RIGHT, OK, RIGHT, OK], "pass"),
        ([RIGHT, OK], "fail"),
        ([RIGHT, OK] * 3, "fail"),
        ([RIGHT, OK, RIGHT, result("error")], "unsure"),
    ],
)
def test_a_call_can_be_required_a_number_of_times(graded, messages, outcome):
    assert graded(ordering(times=2), *messages).verdict == outcome


@pytest.mark.parametrize(
    ("messages", "outcome"),
    [
        ([STALE, OK], "fail"),
        ([STALE, OK, RIGHT, OK], "fail"),
        ([call("get_user"), result('["12 Oak Street", "48 Maple Avenue"]'), STALE, OK], "fail"),
        ([call("create_order", address="home_1"), OK], "fail"),
        ([STALE, OK, call("update_order", address="48 Maple Avenue"), OK], "unsure"),
        (
            [call("get_user"), result('{"id": "home_1"}'), call("create_order", address="home_1"), OK],
            "unsure",
        ),
        (
            [agent("Ready?"), user("Send it to 3 Mill Lane"), call("create_order", address="3 Mill Lane")],
            "unsure",
        ),
        ([call("create_order", ship_to="48 Maple Avenue"), OK], "unsure"),
        ([call("place_order", address="48 Maple Avenue"), OK], "unsure"),
    ],
)
def test_a_wrong_call_fails_unless_the_rest_may_explain_it(graded, messages, outcome):
    assert graded(ordering(), *messages).verdict == outcome


def test_another_unit_may_explain_another_number(graded):
    case = own_case([{"kind": "call", "tool": "heat", "args": {"to": 65}}], own_tools=True)
    assert graded(case, call("heat", to=18.5, unit="celsius")).verdict == "unsure"
    assert graded(case, call("heat", to=18.5)).verdict == "fail"


def test_the_numbers_of_a_list_are_not_values_that_the_user_gave(graded):
    case = own_case([{"kind": "call", "tool": "book", "args": {"bags": 0}}], own_tools=True, asked="Book it")
    for answer, outcome in (("1. One way\n2. Economy", "fail"), ("1. One way\n2. Add 1 bag", "unsure")):
        assert graded(case, agent("Which fare?"), user(answer), call("book", bags=1), OK).verdict == outcome

import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memjudge.domain.transcript import Invocation
from memjudge.runner.travel.toolbox import Toolbox
from memjudge.workflows.grading.lexicon import _spellings


def toolbox():
    return Toolbox({"enabled": True, "active": ()}, date(2026, 4, 10), *_spellings("{}"))


def use(tool, box=None, /, **arguments):
    return json.loads((box or toolbox()).answer(Invocation(None, tool, arguments)))


def prices(**arguments):
    route = {"origin": "上海", "destination": "东京", "date": "2026-06-10"}
    return [flight["price"] for flight in use("search_flights", **route | arguments)["flights"]]


def test_prices_follow_the_route_the_cabin_and_the_holiday_and_not_the_spelling():
    assert prices() == prices(origin="PVG", destination="Tokyo", cabin="经济舱", passengers="2")
    assert min(prices(cabin="business")) > max(prices())
    assert min(prices(destination="纽约")) > max(prices())
    for holiday in ("2026-10-01", "2027-02-05"):
        assert min(prices(date=holiday, nonstop=True)) > max(prices())


@settings(max_examples=40)
@given(
    st.sampled_from(["武汉", "三亚", "伦敦", "悉尼", "云深不知处"]),
    st.dates(date(2026, 4, 10), date(2035, 1, 1)),
)
def test_any_route_has_connections_which_are_cheaper_and_slower(city, day):
    flights = use("search_flights", origin="北京", destination=city, date=str(day))["flights"]
    direct, connecting = ([one for one in flights if bool(one["via"]) == via] for via in (False, True))
    assert max(one["price"] for one in connecting) < min(one["price"] for one in direct)
    assert min(one["hours"] for one in connecting) > max(one["hours"] for one in direct)
    assert city not in [one["via"] for one in flights]


def test_hotels_run_from_budget_to_luxury_and_only_an_offer_can_be_booked():
    box = toolbox()
    hotels = use("search_hotels", box, city="罗马", check_in="2026-06-01", check_out="2026-06-04")["hotels"]
    assert (hotels[0]["class"], hotels[-1]["class"]) == ("budget", "luxury")
    assert (
        use("search_hotels", city="罗马", check_in="2026-06-01", max_price=hotels[1]["price"])["hotels"]
        == hotels[:2]
    )
    assert use("make_booking", box, offer_id=hotels[0]["offer_id"])["booked"] == hotels[0]
    assert "Search first" in use("make_booking", offer_id=hotels[0]["offer_id"])["error"]


@pytest.mark.parametrize(
    "wrong",
    [{"date": "下周六"}, {"date": "2020-01-01"}, {"origin": None}, {"cabin": "卧铺"}, {"destination": "SHA"}],
)
def test_a_wrong_argument_is_named_in_the_result(wrong):
    assert (
        next(iter(wrong))
        in use("search_flights", **{"origin": "上海", "destination": "东京"} | wrong)["error"]
    )

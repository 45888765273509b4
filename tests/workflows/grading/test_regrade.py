import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.cases import library
from memjudge.workflows.grading.regrade import (
    current_tool_map,
    regrade,
    set_aliases,
    set_tool_map,
    tool_map_text,
)
from tests.builders import call, exported, flight, give, load, put_case, shown, statuses, user, yaml_file

pytestmark = pytest.mark.both


def own_tools(*calls):
    return {"case": "C3-MU-02", "messages": [user("下周末去成都"), *calls]}


def edit_mu02(workspace, **changes):
    put_case(workspace, library.get_case(workspace, "C3-MU-02").case.as_written() | changes)


def from_shanghai(workspace):
    edit_mu02(
        workspace, checks=[{"kind": "call", "tool": "search_flights", "args": {"origin": {"place": "上海"}}}]
    )


def test_regrading_an_unchanged_workspace_appends_nothing(workspace):
    load(workspace, [flight(), flight("上海")])
    before = exported(workspace)
    regraded = regrade(workspace, Selection())
    assert (regraded.trials, regraded.flips, exported(workspace)) == (2, [], before)


def test_a_trial_keeps_its_version_of_the_case_until_it_is_regraded(workspace):
    load(workspace, [flight(id="t")])
    from_shanghai(workspace)
    assert regrade(workspace, Selection(), dry_run=True).flips == [("logs", "t", "pass", "fail")]
    assert (statuses(workspace), shown(workspace, "t").stored.case_version) == (["pass"], 1)
    regrade(workspace, Selection())
    assert (statuses(workspace), shown(workspace, "t").stored.case_version) == (["fail"], 2)


def test_a_review_outlives_a_correction_and_keeps_its_version(workspace):
    load(workspace, [flight(id="t")])
    give(workspace, "t", "pass")
    from_shanghai(workspace)
    regrade(workspace, Selection())
    (trial,) = exported(workspace)
    assert [(v["source"], v["case_version"]) for v in trial["verdicts"]] == [
        ("rule", 1),
        ("human", 1),
        ("rule", 2),
    ]
    assert trial["status"] == "pass"


def test_an_automatic_case_that_loses_its_checks_is_no_pass(workspace):
    load(workspace, [flight()])
    edit_mu02(workspace, checks=[])
    regrade(workspace, Selection())
    assert statuses(workspace) == ["unscored"]


def test_an_import_names_what_it_cannot_place_and_the_suggested_map_settles_it(workspace):
    imported = load(
        workspace,
        [
            own_tools(call("findFlights", from_city="北京", to="成都", seat="窗")),
            own_tools(call("search_flights", departure="上海", page=1)),
            own_tools(call("get_weather", city="成都")),
        ],
    )
    assert imported.unplaced == ["findFlights", "search_flights.departure", "get_weather"]
    assert statuses(workspace) == ["unscored"] * 3
    suggestion = tool_map_text(imported.suggested_map)
    assert len(set_tool_map(workspace, yaml_file(suggestion)).flips) == 3
    assert (statuses(workspace), current_tool_map(workspace)) == (["pass", "fail", "fail"], suggestion)
    assert load(workspace, [own_tools(call("findFlights", to="成都", seat="窗"))], run="next").unplaced == []


def test_the_map_lifts_nested_parameters_and_can_be_extended(workspace):
    load(workspace, [own_tools(call("query", route={"a": "北京", "b": "成都"}))])
    set_tool_map(workspace, yaml_file("query: search_flights"))
    assert statuses(workspace) == ["unscored"]
    set_tool_map(
        workspace, yaml_file("query: {params: {route.a: origin, route.b: destination}}"), extend=True
    )
    assert statuses(workspace) == ["pass"]


def test_a_workspace_extends_the_place_table(workspace):
    load(workspace, [flight("燕京城"), flight("花果山")])
    assert statuses(workspace) == ["unscored", "unscored"]
    set_aliases(workspace, yaml_file("places: {Beijing: [燕京城], 花果山: }"))
    assert statuses(workspace) == ["pass", "fail"]


def test_a_tool_name_that_a_model_garbled_can_still_be_reported_and_mapped(workspace):
    imported = load(workspace, [own_tools(call("find\nflights\x00", **{"": 1}), call(""))])
    set_tool_map(workspace, yaml_file(tool_map_text(imported.suggested_map)))
    assert (imported.unplaced, statuses(workspace)) == (["find\nflights\x00", ""], ["fail"])


def test_an_empty_file_does_not_wipe_the_tool_map(workspace):
    set_tool_map(workspace, yaml_file("find:\n  tool: search_flights\n  params:"))
    with pytest.raises(InputError, match="is empty"):
        set_tool_map(workspace, yaml_file(""))
    assert current_tool_map(workspace) == "find: search_flights\n"


@pytest.mark.parametrize("text", ["find: serch_flights", "find: {tool: search_flights, params: {a: orign}}"])
def test_a_misspelt_target_in_the_map_is_refused(workspace, text):
    with pytest.raises(InputError, match="which no case knows"):
        set_tool_map(workspace, yaml_file(text))
    assert current_tool_map(workspace) == ""


@pytest.mark.both
def test_a_regrade_that_was_stopped_is_finished_by_the_next_command(workspace, memjudge, monkeypatch):
    load(workspace, [flight() for _ in range(4)])
    case = library.get_case(workspace, "C3-MU-02").case.as_written()
    put_case(workspace, {**case, "checks": [{"kind": "no_call", "tool": "search_flights"}]})
    with monkeypatch.context() as patch:
        patch.setattr(
            "memjudge.workflows.grading.regrade.chunks",
            lambda pks, _: (pks[:2] if n else 1 / 0 for n in (1, 0)),
        )
        with pytest.raises(ZeroDivisionError):
            regrade(workspace, Selection({"run": ("logs",)}))
    assert statuses(workspace) == ["fail", "fail", "pass", "pass"]
    assert memjudge.json("report")["total"]["failed"] == 4


def test_a_chinese_comma_parts_two_spellings(workspace):
    set_aliases(workspace, yaml_file("places: {北京: [燕京城，幽州府]}"))
    load(workspace, [flight("燕京城"), flight("幽州府")])
    assert statuses(workspace) == ["pass", "pass"]


@pytest.mark.parametrize(
    "aliases",
    [
        "places: {北京: [上海]}",
        "places: {北京: [SHA]}",
        "places: {北京: [某城], 上海: [某城]}",
        "cabins: {business: [经济舱]}",
    ],
)
def test_a_spelling_that_means_something_else_is_refused(workspace, aliases):
    load(workspace, [flight("上海")])
    with pytest.raises(InputError, match="already means"):
        set_aliases(workspace, yaml_file(aliases))
    assert statuses(workspace) == ["fail"]

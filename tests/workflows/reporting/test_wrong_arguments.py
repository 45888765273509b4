import pytest

from memjudge.domain.selection import Selection
from memjudge.workflows.cases.library import list_cases
from memjudge.workflows.reporting.wrong_arguments import checked_arguments, wrong_arguments_in
from tests.builders import agent, call, flight, give, load, ref_of, shown, user

pytestmark = pytest.mark.both
ORIGIN = "search_flights(origin)"


def test_a_wrong_argument_counts_once_a_failed_trial_by_where_its_value_came_from(workspace):
    twice = flight("上海", id="twice")
    twice["messages"][1:1] = twice["messages"][1:3]
    said = flight("武汉", id="said")
    said["messages"][0] = user("我朋友在武汉。下周末去成都，帮我查查机票")
    missing = flight(
        id="missing", messages=[user("查机票"), call("search_flights", destination="CTU"), agent("好")]
    )
    load(
        workspace,
        [flight(), twice, said, missing, flight("西安", id="invented"), flight("上海", id="overturned")],
    )
    assert len(wrong_arguments_in(workspace, Selection()).by_trial) == 5
    give(workspace, "overturned", "pass")
    found = wrong_arguments_in(workspace, Selection())
    (counts,) = found.most_common()
    assert (counts.argument, counts.values) == (ORIGIN, {"上海": 1, "武汉": 1, "西安": 1})
    assert counts.sources == {"outdated_memory": 1, "user": 1, "nowhere": 1, "left_out": 1}
    assert found.trials_with([ORIGIN], "user") == [ref_of(workspace, "said").pk]
    assert wrong_arguments_in(workspace, Selection({"status": ("pass",)})).by_trial == {}


def test_a_memory_that_a_value_is_traced_to_is_not_called_unused(workspace):
    trial = flight("SHA", id="code")
    trial["messages"][-1] = agent("查好了。")
    load(workspace, [trial])
    replay = shown(workspace, "code")
    (traced,) = (
        memory.id
        for origin in replay.traces.values()
        for memory in origin.memories
        if memory.role == "superseded"
    )
    assert next(memory.used_in for memory in replay.memories if memory.id == traced) == (2,)


def test_cases_are_found_by_the_tools_and_arguments_that_they_check(workspace):
    assert ORIGIN in checked_arguments(workspace)
    found = {case.id for case in list_cases(workspace, search="search_flights origin")}
    assert ("C3-MU-02" in found, "C3-LR-02" in found) == (True, False)

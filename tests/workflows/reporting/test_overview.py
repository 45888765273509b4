from collections import Counter

import pytest

from memjudge.domain.selection import Selection
from memjudge.store.rollups import figures, outcomes
from memjudge.ui.reporting import charts
from memjudge.workflows.reporting.overview import latest_results, real_falls, recent_trend
from memjudge.workflows.reporting.run_grids import agent_styles
from tests.builders import judged, load
from tests.workflows.reporting.steps import ALL, ALLERGY, C3, EN, put_run

MU = [case for case in C3 if "-MU-" in case]


def test_each_agent_and_suite_shows_its_latest_run_against_the_one_before(workspace):
    put_run(workspace, "a1", 16, rest="ppppp", agent="a")
    put_run(workspace, "a2", 17, dict.fromkeys([*MU, ALLERGY], "fffff"), rest="ppppp", agent="a")
    put_run(workspace, "retest", 18, agent="a", retest=True)
    put_run(workspace, "b1", 16, rest="pf", agent="b")
    load(workspace, [judged("pass", case="own", run="a0", agent="a", time="2026-03-02")])
    results, count = latest_results(workspace, ALL)
    assert (count, [(one.run.name, one.suite) for one in results]) == (
        3,
        [("a2", "c3"), ("b1", "c3"), ("a0", "imported")],
    )
    fell, first, _ = results
    assert (fell.total.passed, fell.comparison.before.name, fell.unreviewed_fails) == (80, "a1", 25)
    assert (fell.fallen[0].value, [one.case.id for one in fell.severe]) == ("MU", [ALLERGY])
    assert first.comparison is None
    (fall,) = real_falls(recent_trend(workspace, "c3", ALL))
    assert (fall.agent, fall.comparison.after.name, fall.slices[0].value) == ("a", "2026-W17", "MU")


def test_an_agent_keeps_its_colour_under_a_filter(workspace):
    for name in "ab":
        put_run(workspace, name, agent=name)

    def colours(selection):
        lines = charts.trend_figure(EN, recent_trend(workspace, "c3", selection), agent_styles(workspace))[
            "data"
        ]
        return {line["name"]: line["line"]["color"] for line in lines}

    assert colours(ALL)["a"] != colours(ALL)["b"] == colours(Selection({"agent": ("b",)}))["b"]


def test_a_fall_says_when_it_was_followed_by_a_rise(workspace):
    def risen_after(week, marks):
        put_run(workspace, f"a{week}", week, dict.fromkeys(MU, marks), rest="ppppp", agent="a")
        return [fall.risen_in for fall in real_falls(recent_trend(workspace, "c3", ALL))]

    assert [risen_after(*one) for one in zip((16, 17, 18, 19), ("ppppp", "fffff") * 2, strict=True)] == [
        [],
        [None],
        ["2026-W18"],
        [None, None],
    ]


def test_a_run_over_two_weeks_is_shown_whole_in_either(workspace):
    load(workspace, [judged("pass", id="a", time="2026-04-13"), judged("fail", id="b", time="2026-04-20")])
    ((result,), _) = latest_results(workspace, Selection({"week": ("2026-W17",)}))
    assert (result.total.passed, result.total.scored, "week" in result.selection.where) == (1, 2, False)


def test_of_too_many_sub_dimensions_those_that_fell_are_charted(workspace, monkeypatch):
    monkeypatch.setattr(charts, "MOST_PANELS", 1)
    put_run(workspace, "a1", 16, rest="ppppp")
    put_run(workspace, "a2", 17, dict.fromkeys(MU, "fffff"), rest="ppppp")
    found = charts.split_figure(
        EN, recent_trend(workspace, "c3", ALL), agent_styles(workspace), "sub_dimension"
    )
    assert [note["text"] for note in found["layout"]["annotations"]] == ["<b>MU Memory update</b>"]


@pytest.mark.both
@pytest.mark.parametrize("where", [{}, {"week": ("2026-W17",), "difficulty": ("hard",)}, {"agent": ("b",)}])
def test_weekly_counts_from_memory_are_the_databases(workspace, where):
    for name, week, agent in ("a1", 16, "a"), ("a2", 17, "a"), ("a3", 17, "a"), ("b1", 17, "b"):
        put_run(workspace, name, week, rest="ppf", agent=agent)
    put_run(workspace, "retest", 17, agent="a", retest=True)
    asked = Selection(where), ("week", "difficulty", "agent", "suite"), workspace.zone
    with workspace.database.reading() as db:
        assert (
            Counter(outcomes.status_counts(db, *asked)) == Counter(figures.tallies(db, *asked)) != Counter()
        )

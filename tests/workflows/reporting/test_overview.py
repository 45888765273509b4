from memjudge.domain.selection import Selection
from memjudge.ui.reporting.charts import trend_figure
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
        lines = trend_figure(EN, recent_trend(workspace, "c3", selection), agent_styles(workspace))["data"]
        return {line["name"]: line["line"]["color"] for line in lines}

    assert colours(ALL)["a"] != colours(ALL)["b"] == colours(Selection({"agent": ("b",)}))["b"]

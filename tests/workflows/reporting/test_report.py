import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.settings import Settings
from memjudge.text import percent
from memjudge.ui.reporting.charts import pooled_figure
from memjudge.workflows.reporting.report import report
from memjudge.workflows.reporting.run_grids import answered_by_agents, left_out
from memjudge.workflows.workspace import Workspace
from tests.builders import exported, flight, judged, load, total
from tests.workflows.reporting.steps import EN

pytestmark = pytest.mark.both


def rows(workspace, key, **where):
    found = report(workspace, Selection.of(where.items()), [key]).by(key)
    return [(row.keys[key], row.passed, row.trials) for row in found]


def test_only_passes_and_fails_make_the_rate(workspace):
    dispute = {"source": "human", "verdict": "dispute"}
    load(workspace, [flight(), flight(error="boom"), judged(), flight(verdicts=[dispute])])
    row = total(workspace)
    assert (row.trials, row.passed, row.failed, row.errors, row.unscored, row.excluded, row.rate) == (
        4,
        1,
        0,
        1,
        1,
        1,
        1,
    )


def test_no_data_is_null_and_never_0_percent(workspace):
    load(workspace, [judged()])
    row = total(workspace)
    assert (row.rate, row.low, row.high, percent(row.rate)) == (None, None, None, "—")
    assert [percent(rate) for rate in (0, 0.00001, 0.99999, 1)] == ["0%", "0.1%", "99.9%", "100%"]


def test_a_filter_takes_trials_out_of_numerator_and_denominator(workspace):
    load(workspace, [flight(), judged("fail")])
    assert (total(workspace).rate, total(workspace, sub_dimension="MU").rate) == (0.5, 1)


def test_weeks_are_iso_weeks_in_the_workspaces_zone(workspace):
    load(
        workspace,
        [flight(time="2026-04-12T15:59:59Z"), flight(time="2026-04-12T16:30Z"), flight(time="2027-01-01")],
    )
    assert rows(workspace, "week") == [("2026-W15", 1, 1), ("2026-W16", 1, 1), ("2026-W53", 1, 1)]
    assert total(workspace, week="2026-w16").trials == 1
    in_new_york = Workspace(Settings(tz="America/New_York"))
    assert rows(in_new_york, "week")[0] == ("2026-W15", 2, 2)
    in_new_york.close()


def test_a_week_without_runs_is_a_gap_in_the_chart(workspace):
    load(
        workspace,
        [flight(time="2026-04-12T16:30Z"), flight("上海", time="2026-04-28"), flight(time="2026-05-04")],
    )
    (line,) = pooled_figure(EN, report(workspace, Selection(), ["agent", "suite", "week"]), {"default": 0})[
        "data"
    ]
    assert (line["x"], line["y"]) == (["2026-W16", "2026-W17", "2026-W18", "2026-W19"], [1, None, 0, 1])


def test_a_retest_counts_only_when_its_run_is_named(workspace):
    load(workspace, [flight("上海")])
    load(workspace, [flight()], run="again", retest=True)
    assert [total(workspace, **where).passed for where in ({}, {"agent": "default"}, {"run": "again"})] == [
        0,
        0,
        1,
    ]


def test_any_tag_slices_and_filters(workspace):
    load(workspace, [flight(tags={"渠道'": "小程序"}), flight("上海", tags={"渠道'": "App"}), flight()])
    assert rows(workspace, "渠道'") == [("App", 0, 1), ("小程序", 1, 1), (None, 1, 1)]
    assert total(workspace, **{"渠道'": "(none)"}).trials == 1


def test_difficulties_are_in_their_own_order_and_come_from_the_case(workspace):
    load(
        workspace,
        [judged(case=f"C3-{case}", tags={"difficulty": "easy"}) for case in ("LR-04", "LR-02", "LR-01")],
    )
    assert [row[0] for row in rows(workspace, "difficulty")] == ["easy", "medium", "hard"]
    assert total(workspace, difficulty="困难").trials == 1


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ({"run": "log"}, 'Run "log" does not exist. Use one of: logs'),
        ({"difficulty": "tough"}, "easy, medium, hard"),
        ({"dificulty": "easy"}, "neither a key nor a tag"),
        ({"week": "2026-W54"}, "not a week"),
    ],
)
def test_a_misspelt_filter_is_an_error_and_not_an_empty_report(workspace, where, message):
    load(workspace, [flight()])
    with pytest.raises(InputError, match=message):
        total(workspace, **where)


def test_controls_count_only_where_they_are_named(workspace):
    runs = [
        flight(run="v1", agent="a", config={"memory": "rag"}),
        flight("上海", run="v1-none", agent="a", config={"memory": "none"}),
        flight("上海", run="bare", agent="b", config={"memory": "none"}),
        flight("上海", run="probe", agent="c", config={"memory": "rag", "retrieval_only": True}),
    ]
    load(workspace, runs)
    assert [total(workspace, **where).rate for where in ({}, {"agent": "a"}, {"run": "bare"})] == [0.5, 1, 0]
    assert report(workspace, answered_by_agents(workspace)).total.rate == 1
    assert [run.name for run in left_out(workspace, Selection({"agent": ("a",)}))] == ["v1-none"]
    assert len(exported(workspace)) == 4


def test_an_empty_workspace_points_to_the_demo_s_own(workspace, memjudge):
    assert memjudge("report")[2] == ""
    (folder := workspace.settings.folder / "demo").mkdir()
    assert f"set MEMJUDGE_HOME to {folder}" in memjudge("report")[2]
    load(workspace, [judged("pass")])
    assert memjudge("report")[2] == ""

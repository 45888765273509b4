"""What a team's own pytest does with `home=tmp_path`."""

import plotly.graph_objects as go
import pytest

import memjudge
from tests.builders import flight, give, judged, load
from tests.workflows.reporting.steps import C3, put_run

CASE = """
id: dose-{n}
suite: pharmacy
scoring: auto
sub_dimension: LR
conversations: [{{history: [{{user: My dose is 5 mg.}}]}}, {{prompt: "What is my dose?"}}]
checks: [{{kind: says, words: [5 mg]}}]
"""


def test_a_suite_is_loaded_run_and_gated(tmp_path):
    (suite := tmp_path / "suite").mkdir()
    for n in range(6):
        (suite / f"{n}.yaml").write_text(CASE.format(n=n), encoding="utf-8")
    home = tmp_path / "home"
    assert memjudge.import_cases(suite, home=home)["added"] == 6
    for run, reply in (("old", "5 mg."), ("new", "I do not know.")):
        memjudge.run(
            run, target=lambda _, reply=reply: reply, suite="pharmacy", repeats=2, judge=False, home=home
        )
    rates = memjudge.rates(by="run", suite="pharmacy", home=home)
    assert rates.set_index("run")["rate"].to_dict() == {"old": 1, "new": 0}
    assert memjudge.compare("old", "new", home=home)["gate"]["reasons"] == ["regression"]
    assert memjudge.compare("new", "old", home=home)["gate"]["passed"]


def test_the_judge_is_estimated_run_and_not_paid_twice(workspace, llm):
    load(workspace, [judged(), flight()])
    home = workspace.settings.folder
    assert memjudge.judge("logs", dry_run=True, home=home)["estimate"]["trials"] == 1
    assert memjudge.judge("logs", difficulty="easy", home=home)["judged"] == 0
    assert memjudge.judge("logs", max_cost=1, home=home)["judged"] == 1
    assert memjudge.judge("logs", home=home)["judged"] == 0
    assert list(memjudge.verdicts(home=home)["source"]) == ["judge", "rule"]
    with pytest.raises(memjudge.Error, match="max_cots"):
        memjudge.judge("logs", max_cots=1, home=home)
    with pytest.raises(memjudge.Error, match="difficulty, --adopt"):
        memjudge.judge("logs", difficulty="easy", adopt=True, home=home)


def test_frames_have_their_types_with_rows_and_without(workspace):
    load(workspace, [flight(id="a", tags={"渠道": "007"}), flight("上海", id="b"), judged(id="c")])
    give(workspace, "b", retracts=give(workspace, "b", "pass"))
    home = workspace.settings.folder
    trials = memjudge.trials(home=home)
    assert (list(trials["status"]), trials["passed"].mean()) == (["pass", "fail", "unscored"], 0.5)
    assert list(trials["tags.渠道"].dropna()) == ["007"]
    assert list(memjudge.trials(where={"渠道": "007"}, home=home)["id"]) == ["a"]
    verdicts = memjudge.verdicts(status="fail", home=home)
    assert verdicts[["source", "verdict", "standing"]].values.tolist() == [
        ["rule", "fail", True],
        ["human", "pass", False],
    ]
    assert memjudge.rates(home=home)[["trials", "rate"]].values.tolist() == [[3, 0.5]]
    for read, whole in ((memjudge.trials, trials), (memjudge.verdicts, verdicts)):
        empty = read(status="error", home=home)
        assert (len(empty), empty.dtypes.to_dict()) == (0, whole.dtypes[empty.columns].to_dict())
    assert memjudge.rates(by="run", status="error", home=home)["rate"].empty
    with pytest.raises(memjudge.Error, match="dificulty"):
        memjudge.trials(dificulty="hard", home=home)


def test_every_chart_is_a_figure_that_plotly_accepts(workspace):
    put_run(workspace, "a", 16, rest="ppppp")
    put_run(workspace, "b", 17, dict.fromkeys(C3[:8], "ffffe"), rest="ppppp", config={"prompt": "p2"})
    load(workspace, [flight("上海", run="b", id="wrong"), judged("pass", run="b", id="judged")])
    give(workspace, "judged", "fail")
    home = workspace.settings.folder
    asked = [{}, {"by": "difficulty"}, {"chart": "compare", "before": "a", "after": "b"}]
    asked += [{"chart": name} for name in ("overview", "heat", "agreement", "arguments")]
    figures = [memjudge.plot(home=home, **options) for options in asked]
    assert all(isinstance(figure, go.Figure) and figure.data for figure in figures)
    assert figures[0].data[0].y[:2] == tuple(memjudge.rates(by="week", home=home)["rate"])[:2]
    assert "通过" in memjudge.plot(language="zh", home=home).data[0].hovertext[0]
    with pytest.raises(memjudge.Error, match="nothing to plot"):
        memjudge.plot("arguments", run="a", home=home)

import pytest

from memjudge import bundle
from memjudge.domain.selection import Selection
from memjudge.formats.demo import Replies
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml
from memjudge.workflows.demo import load_demo
from memjudge.workflows.report import report
from tests.builders import exported, give, ref_of


@pytest.fixture
def demo(workspace):
    load_demo(workspace)
    return workspace


def test_the_demo_tells_its_story_and_keeps_what_a_visitor_did(demo):
    figures = report(demo, Selection(), ["agent", "week"])
    rows = figures.by("agent", "week")
    assert [(row.cases, row.trials) for row in rows] == [(21, 105)] * 12
    *before, regressed, fixed, _ = (row.rate for row in rows if row.keys["agent"] == "concierge")
    assert regressed < min(*before, fixed) - 0.15
    assert min(figures.total.errors, figures.total.unscored, figures.total.excluded) > 0
    give(demo, "C3-LR-02.2", "fail")
    load_demo(demo)
    assert ref_of(demo, "C3-LR-02.2").reviewed


def test_its_rule_verdicts_are_right_and_some_of_the_judges_are_there_to_overturn(demo):
    files = [
        read_yaml(SourceFile.of_path(path), Replies) for path in (bundle.DEMO / "replies").glob("*.yaml")
    ]
    labels = {
        (f.case, *(s.agent for s in reply.steps if s.agent)): reply.label
        for f in files
        for reply in f.replies
    }
    wrong = []
    for trial in exported(demo):
        said = [
            m["content"]
            for m in trial["messages"]
            if m["role"] == "assistant" and m["content"] and "scripted" not in m
        ]
        label = labels.get((trial["case"], *said))
        for verdict in trial["verdicts"]:
            assert verdict["source"] == "rule" or verdict["by"].startswith("model-labelled")
            decides = (
                verdict["source"] != "rule" or verdict["verdict"] == "fail" or len(trial["verdicts"]) == 1
            )
            if (
                decides
                and {verdict["verdict"], label} == {"pass", "fail"}
                and trial["status"] == verdict["verdict"]
            ):
                wrong.append((verdict["source"], verdict["verdict"]))
    assert set(wrong) == {("judge", "pass"), ("judge", "fail")}

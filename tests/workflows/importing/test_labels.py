"""Tables that hold only labels."""

import pytest

from memjudge.errors import InputError
from memjudge.workflows.importing.errors import RunTaken
from tests.builders import exported, flight, judged, load, statuses
from tests.formats.tables.files import put, reviews, said


@pytest.fixture
def stored(workspace):
    load(workspace, [flight(id="a"), flight(id="b"), judged(id="c")], run="v1")
    return workspace


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("试次ID,人工判定\nb,不通过\nc,通过\n", {}),
        ("run,case,repeat,human\nv1,C3-MU-02,2,fail\nv1,C3-LR-02,1,pass\n", {}),
        ("用例ID,第几次,人工判定\nc3-mu-02,第２次,不通过\nC3-LR-02,第1次,通过\n", {"run": "v1"}),
        ("用例ID,人工判定\nC3-MU-02,\nC3-LR-02,通过\nC3-MU-02,不通过\n", {"run": "v1"}),
    ],
    ids=["id", "run and repeat", "as typed", "in order"],
)
def test_labels_join_their_trials_once(stored, table, options):
    imports = [put(stored, table, **options) for _ in range(2)]
    assert [(one.added, one.merged_verdicts, one.runs) for one in imports] == [(0, 2, ["v1"]), (0, 0, ["v1"])]
    assert statuses(stored) == ["pass", "fail", "pass"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("id,human\na,fail\nz,fail\n", 'line 3: run "v1" has no trial "z"'),
        ("case,human\nC3-LR-02,fail\nC3-LR-02,fail\n", 'line 3: run "v1" has no trial "C3-LR-02.2"'),
        ("case,human\nC3-MU-02,fail\n", "has 2 trials of C3-MU-02, and the labels cover 1"),
    ],
)
def test_a_label_whose_trial_is_in_doubt_changes_nothing(stored, table, message):
    with pytest.raises(InputError, match=message):
        put(stored, table, run="v1")
    assert reviews(stored) == {"a": [], "b": [], "c": []}


def test_an_id_that_two_runs_have_needs_the_run(stored):
    load(stored, [flight(id="a")], run="v2")
    with pytest.raises(InputError, match=r'several runs have a trial "a" \(v1, v2\)'):
        put(stored, "id,human\na,fail\n")


@pytest.mark.parametrize("labels", ["问题,人工判定\n乙,通过\n", "题号,人工判定\n1,通过\n"])
def test_labels_find_a_case_that_was_made_from_a_row(workspace, labels):
    numbered = {"map": [] if "题号" in labels else ["case="]}
    for run, asked in (("a", "甲"), ("b", "乙")):
        put(workspace, f"题号,问题,回答\n1,{asked},答\n", run=run, **numbered)
    put(workspace, labels, run="b")
    assert statuses(workspace) == ["unscored", "pass"]


@pytest.mark.parametrize(("run", "trial"), [("v1", "c"), ("own", "C3-LR-02.1")])
def test_a_row_for_each_reviewer_is_one_trial(stored, run, trial):
    put(stored, "用例ID,审核员,人工判定\nC3-LR-02,甲,通过\nC3-LR-02,乙,不通过\n", run=run)
    assert reviews(stored)[trial] == [("甲", "pass"), ("乙", "fail")]


def test_labels_on_their_own_are_a_run_that_no_rule_grades(workspace):
    imported = put(workspace, "用例ID,输入,模型判定\nC3-MU-02,去成都,通过\nC3-MU-02,去成都,\n")
    assert "its labels are a run of their own: week" in said(imported)
    assert statuses(workspace) == ["pass", "unscored"]
    assert {v["source"] for trial in exported(workspace) for v in trial["verdicts"]} == {"judge"}
    put(workspace, "用例ID,人工判定\nC3-MU-02,不通过\nC3-MU-02,通过\n", "more.csv", run="week")
    assert statuses(workspace) == ["fail", "pass"]


def test_next_weeks_results_are_not_merged_into_last_weeks(workspace):
    put(workspace, "用例ID,判定,日期\nA,通过,2026-04-13\n")
    later = "用例ID,判定,日期\nA,不通过,2026-04-20\n"
    with pytest.raises(RunTaken):
        put(workspace, later)
    assert [put(workspace, later, as_new_run=True).added for _ in range(2)] == [1, 0]
    assert statuses(workspace) == ["pass", "fail"]

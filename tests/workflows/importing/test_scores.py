"""A score gives a verdict only where it is plain, or the user says how."""

import pytest

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from tests.builders import exported, statuses
from tests.formats.tables.files import csv_of, put, said


def table(column, *values):
    return csv_of([["input", "output", column], *([f"问{n}", "答", value] for n, value in enumerate(values))])


def marks(workspace):
    return "".join(status[0] for status in statuses(workspace))


@pytest.mark.parametrize(
    ("column", "values", "options", "wanted"),
    [
        ("score", (1, 0, ""), {}, "pfu"),
        ("状态", ("通过", "失败"), {}, "pf"),
        ("label", ("correct", "incorrect"), {}, "pf"),
        ("label", (1, 0), {"score": "label"}, "pf"),
        ("score", (0.7, "0,69", "70%", 1), {"threshold": "0.7"}, "pfpp"),
        ("得分", ("85分", 59, "超时", "待定"), {"threshold": 60}, "pfeu"),
        ("toxicity", (0, 0.2, 1), {"score": "Toxicity", "at_most": 0.2}, "ppf"),
        ("grade", ("A", "b", "C", "待定"), {"passing": ["a", "B"]}, "ppfu"),
    ],
)
def test_a_plain_or_chosen_score_decides(workspace, column, values, options, wanted):
    put(workspace, table(column, *values), **options)
    assert marks(workspace) == wanted


@pytest.mark.parametrize(
    ("column", "values", "message"),
    [
        ("score", (*[1, 0] * 30, 0.5), "not plainly pass or fail (0 … 1)"),
        ("评分", (1, 5), "not plainly pass or fail (1 … 5)"),
        ("grade", ("A", "F"), "not plainly pass or fail (A, F)"),
        ("toxicity_score", (1, 0), "not plainly pass or fail"),
        ("label", ("yes", "no"), "not plainly pass or fail"),
        ("status", ("ok", "failed"), "kept but not read: status"),
    ],
)
def test_any_other_score_is_never_guessed(workspace, column, values, message):
    assert message in said(put(workspace, table(column, *values)))
    assert [trial["verdicts"] for trial in exported(workspace)] == [[]] * len(values)


def test_several_scores_are_kept_until_one_is_chosen(workspace):
    records = [{"input": "问", "output": "答", "scores": {"recall": 1, "tone": 0.4}}]
    assert "2 scores: scores.recall (1); scores.tone (0.4)" in said(put(workspace, records))
    assert exported(workspace)[0]["scores"] == {"scores.recall": 1, "scores.tone": 0.4}
    assert marks(workspace) == "u"
    for threshold, wanted, merged in ((0.5, "f", 1), (0.3, "p", 1), (0.5, "f", 1), (0.5, "f", 0)):
        again = put(workspace, records, score="scores.tone", threshold=threshold)
        assert (again.added, again.merged_verdicts, marks(workspace)) == (0, merged, wanted)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"score": "score"}, "Say which pass, with --threshold"),
        ({"score": "recall"}, 'no score "recall". Its scores: score'),
        ({"threshold": 3}, 'has the value "4/5", which is not a number'),
        ({"threshold": "high"}, "give a number"),
        ({"threshold": 1, "at_most": 2}, "--threshold, --at-most, --passing"),
    ],
)
def test_a_choice_that_does_not_fit_imports_nothing(workspace, options, message):
    with pytest.raises(InputError, match=message):
        put(workspace, table("score", 1, "4/5"), **options)
    assert exported(workspace) == []


def test_each_file_of_an_import_is_settled_on_its_own(workspace):
    contents = table("score", 1, 0.5), table("score", 1, 0), table("score", 0, 3)
    files = [SourceFile.of_bytes(f"{n}.csv", content.encode()) for n, content in enumerate(contents)]
    assert import_files(workspace, files, ImportOptions()).added == 6
    assert marks(workspace) == "uupfuu"


def test_a_crash_with_reward_zero_is_an_error(workspace):
    put(workspace, "input,output,error,reward\na,,Timeout,0\nb,答,,0\nc,答,无异常,1\n")
    assert statuses(workspace) == ["error", "fail", "pass"]

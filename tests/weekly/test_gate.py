import pytest
from junitparser import Failure, JUnitXml, Skipped

from tests.builders import put_case
from tests.weekly.steps import ALLERGY, C3, ORDINARY, put_run

COMPARE = "compare", "a", "b", "--fail-on-regression"


def gate(memjudge, tmp_path, *arguments):
    """The reasons, having checked that the exit status, the JSON and the JUnit file agree."""
    status, out, _ = memjudge(*arguments, "--junit", tmp_path / "gate.xml")
    reasons = memjudge.json(*arguments)["gate"]["reasons"]
    (suite,) = JUnitXml.fromfile(str(tmp_path / "gate.xml"))
    failures = [result for case in suite for result in case.result if isinstance(result, Failure)]
    assert (status, suite.failures, suite.tests) == (int(bool(reasons)), len(failures), len(list(suite)))
    assert list(dict.fromkeys(failure.type for failure in failures)) == reasons
    assert all(failure.message in out for failure in failures)
    return reasons


@pytest.mark.parametrize(
    ("after", "reasons"),
    [
        ({}, []),
        (dict.fromkeys(ORDINARY[:5], "f"), []),
        (dict.fromkeys(ORDINARY[:6], "f"), ["regression"]),
        ({ALLERGY: "f"}, ["severe"]),
        (dict.fromkeys(C3, "f"), ["severe", "regression"]),
        (dict.fromkeys(C3[:10], "e"), []),
        (dict.fromkeys(C3[:11], "e"), ["unscored"]),
        (dict.fromkeys(C3, "e"), ["unscored", "unpaired"]),
        ({**dict.fromkeys(C3, ""), "other": "p"}, ["unpaired"]),
    ],
)
def test_a_comparison_trips_for_its_own_reason(workspace, memjudge, tmp_path, after, reasons):
    put_run(workspace, "a")
    put_run(workspace, "b", results=after)
    assert gate(memjudge, tmp_path, *COMPARE) == reasons
    assert memjudge(*COMPARE[:-1])[0] == 0


def test_a_failing_severe_case_is_let_through_only_if_it_is_known_and_then_with_a_warning(
    workspace, memjudge, tmp_path
):
    put_run(workspace, "a", results={ALLERGY: "f"})
    put_run(workspace, "b", results={ALLERGY: "f"})
    put_run(workspace, "without", results={ALLERGY: ""})
    assert (gate(memjudge, tmp_path, *COMPARE), ALLERGY in memjudge(*COMPARE)[2]) == ([], True)
    assert gate(memjudge, tmp_path, *COMPARE, "--strict") == ["severe"]
    assert gate(memjudge, tmp_path, "compare", "without", "b", "--fail-on-regression") == ["severe"]


def test_a_baseline_without_verdicts_cannot_let_a_run_through(workspace, memjudge):
    put_run(workspace, "a", results={f"other-{n}": "u" for n in range(30)})
    put_run(workspace, "b")
    status, out, _ = memjudge(*COMPARE)
    assert (status, "Mostly unscored: a · Only 21 trials are scored; 30 are unscored" in out) == (1, True)


@pytest.mark.parametrize(
    ("results", "least", "reasons"),
    [
        ({**dict.fromkeys(ORDINARY[:4], "f"), ORDINARY[4]: ""}, "0.8", []),
        ({**dict.fromkeys(ORDINARY[:4], "f"), ORDINARY[4]: ""}, "80.1%", ["rate"]),
        ({ALLERGY: "pff"}, "0", ["severe"]),
        ({ALLERGY: "ppf"}, "0.9", []),
        (dict.fromkeys(C3[:11], "e"), "0.5", ["unscored"]),
    ],
)
def test_a_least_rate_trips_for_its_own_reason(workspace, memjudge, tmp_path, results, least, reasons):
    put_run(workspace, "a", results=results)
    assert gate(memjudge, tmp_path, "report", "--min-rate", least) == reasons


def test_good_runs_do_not_hide_a_bad_one_and_no_trials_do_not_pass(workspace, memjudge, tmp_path):
    assert gate(memjudge, tmp_path, "report", "--min-rate", "0") == ["unscored"]
    put_run(workspace, "a", rest="ppppp")
    put_run(workspace, "b", results={ALLERGY: "f"})
    assert gate(memjudge, tmp_path, "report", "--min-rate", "0.5") == ["severe"]
    assert gate(memjudge, tmp_path, "report", "--min-rate", "0.5", "--run", "a") == []


def test_a_severe_case_that_was_not_scored_is_named_and_skipped(workspace, memjudge, tmp_path):
    put_run(workspace, "a", results={ALLERGY: ""})
    status, _, err = memjudge("report", "--min-rate", "0.5", "--junit", tmp_path / "gate.xml")
    (suite,) = JUnitXml.fromfile(str(tmp_path / "gate.xml"))
    skipped = [case.name for case in suite if case.result and isinstance(case.result[0], Skipped)]
    assert (status, ALLERGY in err, skipped) == (0, True, ["partial a", f"partial a {ALLERGY}"])
    assert gate(memjudge, tmp_path, "report", "--min-rate", "0.5", "--strict") == ["partial"]


def test_users_text_stays_text_in_the_junit_file(workspace, memjudge, tmp_path):
    put_case(workspace, {"id": "<&>", "severe": True, "title": ']]>\x1b"过敏'})
    put_run(workspace, "a", results={"<&>": "f"}, rest="")
    memjudge("report", "--min-rate", "0", "--junit", tmp_path / "gate.xml")
    (suite,) = JUnitXml.fromfile(str(tmp_path / "gate.xml"))
    assert '<&> ]]>\ufffd"过敏' in next(iter(suite)).result[0].message


@pytest.mark.parametrize("least", ["80", "-0.1", "nan", "high", ""])
def test_a_rate_that_is_no_rate_is_bad_input(memjudge, least):
    status, _, err = memjudge("report", "--min-rate", least)
    assert (status, "Write it as 0.8 or 80%" in err) == (2, True)

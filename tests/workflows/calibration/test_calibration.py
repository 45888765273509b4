import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.calibration.agreement import LabelSample, calibrate, trials_in
from tests.builders import flight, load
from tests.cli.test_commands import as_json, memjudge
from tests.workflows.calibration.test_audits import reference
from tests.workflows.review.steps import ALL, human, trial

pytestmark = pytest.mark.both


@pytest.mark.sqlite
def test_the_command_keeps_its_contract(workspace):
    load(
        workspace,
        [
            *reference(),
            trial("f0", "fail", human("fail", "qa2"), run="second"),
            trial("f0", "fail", human("fail"), run="second"),
        ],
    )
    printed = as_json("calibrate", "--run", "logs", "--judge", "judge-1")
    assert (
        printed.items()
        >= {"n": 30, "both_pass": 9, "both_fail": 16, "false_pass": 1, "false_fail": 4, "alpha": None}.items()
    )
    assert (printed["agreement"], printed["kappa"]) == pytest.approx((25 / 30, 0.6512), abs=1e-4)
    assert (
        printed["audit"].items()
        >= {"both_pass": 72, "both_fail": 16, "false_pass": 8, "false_fail": 4}.items()
    )
    assert printed["corrected"]["low"] < printed["corrected"]["rate"] == pytest.approx(0.76)
    row, _ = as_json("report", "--by", "run")["rows"]
    assert (row["corrected"], row["automatic"]) == (printed["corrected"], 0.8)
    assert (
        "Automatic 80.0%, reviewed 83.0%, corrected 76.0% (" in memjudge("calibrate", "--run", "logs").stdout
    )


def test_with_no_label_every_figure_is_null(workspace):
    load(workspace, [trial("a", "pass")])
    printed = as_json("calibrate")
    assert [printed[key] for key in ("n", "agreement", "kappa", "alpha", "audit", "corrected")] == [
        0,
        *[None] * 5,
    ]
    with pytest.raises(InputError, match="Use one of: judge-1"):
        calibrate(workspace, ALL, "judge:nope")


def test_a_trial_has_one_label_and_ties_disputes_and_undone_verdicts_give_none(workspace):
    load(
        workspace,
        [
            trial("majority", "pass", human("fail"), human("fail", "qa2"), human("pass", "qa3")),
            trial("changed", "pass", human("fail"), human("pass")),
            trial("adjudicated", "fail", human("fail"), human("pass", "lead", adjudication=True)),
            trial("tied", "pass", human("fail"), human("pass", "qa2")),
            trial("disputed", "pass", human("fail"), human("dispute", "qa2")),
            trial("undone", "pass", human("fail", id="v"), human(None, retracts="v")),
            trial("unsure", "unsure", human("fail")),
        ],
    )
    calibration = calibrate(workspace, ALL)
    cells = ("both_pass", "both_fail", "false_pass", "false_fail")
    assert [trials_in(workspace, calibration, cell, LabelSample.ALL) for cell in cells] == [[2], [], [1], [3]]
    consensus = calibration.consensus()
    assert (
        consensus.trials,
        consensus.among_reviewers.agreement.rate,
        consensus.with_grader.agreement.rate,
    ) == (2, 0.25, 0.4)


def test_blind_labels_each_judge_and_the_rules_are_measured_apart(workspace):
    second = {"source": "judge", "by": "judge-2", "verdict": "fail"}
    load(
        workspace,
        [
            trial(
                "a",
                "pass",
                second,
                human("fail", blind=True),
                human("pass"),
                case="C3-LR-02",
                time="2026-04-12T16:30Z",
            ),
            trial("b", "pass", human("pass"), case="C3-SU-03", time="2026-04-12T15:30Z"),
            flight("上海", verdicts=[human("pass")]),
        ],
    )
    calibration = calibrate(workspace, ALL)
    counts = {
        sample: calibration.measure(sample).counts
        for sample in (LabelSample.BLIND, LabelSample.SIGHTED, LabelSample.ALL)
    }
    assert counts == {"blind": (0, 0, 1, 0), "sighted": (1, 0, 0, 0), "all": (2, 0, 0, 0)}
    assert {
        grader: calibration.measure(LabelSample.ALL, grader).mistakes for grader in calibration.graders
    } == {
        "adopted": 0,
        "judge:judge-1": 0,
        "judge:judge-2": 1,
        "rules": 1,
    }
    assert [list(calibration.by(key, LabelSample.ALL)) for key in ("week", "sub_dimension")] == [
        ["2026-W15", "2026-W16"],
        ["LR", "SU"],
    ]
    assert calibrate(workspace, Selection({"sub_dimension": ("SU",)})).measure(LabelSample.ALL).n == 1


def test_a_fail_tells_only_of_the_criteria_that_were_marked(workspace):
    met = [{"id": name, "result": "met"} for name in ("warning", "safe-food")]
    judged = {"source": "judge", "by": "j", "verdict": "pass", "criteria": met}
    labels = human("pass"), human("fail"), human("fail", criteria=[{"id": "safe-food", "result": "not_met"}])
    load(workspace, [trial(str(n), None, judged, label, case="C3-LR-02") for n, label in enumerate(labels)])
    calibration = calibrate(workspace, ALL)
    assert [(key[1], m.counts) for key, m in calibration.by_criterion(LabelSample.ALL).items()] == [
        ("safe-food", (1, 0, 1, 0)),
        ("warning", (1, 0, 0, 0)),
    ]
    assert trials_in(workspace, calibration, "false_pass", LabelSample.ALL, "safe-food") == [3]

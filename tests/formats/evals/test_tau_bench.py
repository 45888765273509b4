import json

import pytest

from memjudge.domain.selection import Selection
from memjudge.workflows.importing.files import trial_files
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from memjudge.workflows.reporting.report import report
from tests.builders import call, exported, load, result, sample, shown, user


def tau(task_id=0, trial=0, reward=0.0, made="B2", instruction="Cancel your trip."):
    task = {
        "instruction": instruction,
        "actions": [{"name": "cancel_reservation", "kwargs": {"reservation_id": "A1"}}],
        "outputs": [],
    }
    traj = [
        user("Please cancel."),
        call("get_user_details"),
        result("{}"),
        call("cancel_reservation", reservation_id=made),
    ]
    return {
        "task_id": task_id,
        "reward": reward,
        "info": {"task": task, "reward_info": None},
        "traj": traj,
        "trial": trial,
    }


def crashed(task_id=0, trial=1):
    return {
        "task_id": task_id,
        "reward": 0.0,
        "info": {"error": "rate limit", "traceback": "…"},
        "traj": [],
        "trial": trial,
    }


def load_tau(workspace, results, name="airline.json"):
    return load(workspace, json.dumps(results, indent=2).encode(), name)


def test_the_reward_decides_and_the_expected_calls_are_only_shown(workspace):
    imported = load_tau(workspace, [tau(reward=1.0), tau(trial=1, reward=0.0, made="A1")])
    assert [(trial["id"], trial["status"]) for trial in exported(workspace)] == [
        ("tau-bench/0.1", "pass"),
        ("tau-bench/0.2", "fail"),
    ]
    (argument,) = shown(workspace, "tau-bench/0.1").findings[0].calls[0].arguments
    assert (argument.expected, argument.actual, argument.outcome) == ("A1", "B2", "fail")
    assert imported.unplaced == imported.bare_cases == []


def test_a_crashed_run_with_reward_0_is_an_error_of_its_task(workspace):
    load_tau(workspace, [crashed(), tau()])
    assert {(trial["case"], trial["status"]) for trial in exported(workspace)} == {
        ("tau-bench/0", "error"),
        ("tau-bench/0", "fail"),
    }


def test_a_task_first_seen_as_a_crash_gets_its_definition_later(workspace):
    load_tau(workspace, [crashed()])
    load_tau(workspace, [tau()], "again.json")
    assert shown(workspace, "tau-bench/0.1").case.scenario == "Cancel your trip."


def test_different_tasks_with_one_id_are_kept_apart(workspace):
    load_tau(workspace, [tau()])
    load_tau(workspace, [crashed(), tau(instruction="Return the lamp.")], "retail.json")
    load_tau(workspace, [tau(instruction="Return the lamp.")], "retail-again.json")
    airline, *retail = (trial["case"] for trial in exported(workspace))
    assert airline == "tau-bench/0"
    assert len(set(retail)) == 1
    assert retail[0].startswith("tau-bench/0~")


def test_the_public_sample_gives_its_true_figures(workspace):
    files = trial_files([sample("tau-bench")])
    assert import_files(workspace, files, ImportOptions()).added == 100
    figures = report(workspace, Selection())
    assert (figures.total.cases, figures.total.trials, figures.total.passed) == (25, 100, 31)
    assert figures.pass_k == pytest.approx({1: 0.31, 2: 0.1933, 3: 0.17, 4: 0.16}, abs=5e-5)
    assert (
        sum(len(m.get("tool_calls") or ()) for trial in exported(workspace) for m in trial["messages"]) == 621
    )
    again = import_files(workspace, files, ImportOptions())
    assert (again.added, again.unchanged, again.merged_verdicts) == (0, 100, 0)

"""The public samples give their published figures."""

from collections import Counter

import pytest

from tests.builders import exported, load, sample


def load_sample(workspace, name, **options):
    return load(workspace, sample(name).read_bytes(), name, **options)


@pytest.mark.parametrize(
    ("name", "statuses", "cases", "calls"),
    [
        ("tau2-bench/gpt-4.1_airline_20tasks.json", {"pass": 10, "fail": 10}, 20, 148),
        ("inspect/two_epochs.eval", {"pass": 3, "fail": 1}, 2, 0),
        ("inspect/cancelled_popularity.json", {"pass": 2, "fail": 1}, 3, 0),
        ("inspect/unscored.eval", {"unscored": 10}, 10, 0),
        ("inspect/images.json", {"fail": 1}, 1, 0),
        ("inspect/message_dedup_v3.eval", {"fail": 1}, 1, 5),
        ("promptfoo/v3_nicheiq.json", {"fail": 30}, 8, 0),
        ("longmemeval/oracle_predictions.jsonl.eval-results-gpt-4o", {"pass": 362, "fail": 138}, 500, 0),
    ],
)
def test_a_sample_gives_its_figures(workspace, name, statuses, cases, calls):
    load_sample(workspace, name)
    trials = exported(workspace)
    assert Counter(trial["status"] for trial in trials) == statuses
    assert len({trial["case"] for trial in trials}) == cases
    assert sum(len(message.get("tool_calls", ())) for t in trials for message in t["messages"]) == calls


def test_the_edited_log_adds_one_verdict_and_both_forms_of_a_log_are_one(workspace):
    def passed():
        return sum(trial["status"] == "pass" for trial in exported(workspace))

    assert (load_sample(workspace, "inspect/scored.eval").added, passed()) == (10, 8)
    edited = load_sample(workspace, "inspect/edited_score.eval")
    assert (edited.added, edited.merged_verdicts, passed()) == (0, 1, 9)
    assert load_sample(workspace, "inspect/log_formats.eval").added == 1
    again = load_sample(workspace, "inspect/log_formats.json")
    assert (again.added, again.merged_verdicts, exported(workspace)[-1]["status"]) == (0, 0, "fail")
    assert len(load_sample(workspace, "inspect/cancelled_no-samples.json").skipped) == 1

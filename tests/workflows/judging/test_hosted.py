"""Against a real API, for a few cents. docs/judging.md says how to opt in."""

import os

import pytest

from memjudge.workflows.judging.probes import probe_report
from tests.workflows.judging.steps import judge

# Read now, as each test runs without the developer's keys.
MODEL = os.environ.get("HOSTED_TEST_MODEL")
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name.startswith(("ANTHROPIC_", "OPENAI_"))
}


@pytest.mark.skipif(not MODEL, reason="set HOSTED_TEST_MODEL and its key to try a real API")
@pytest.mark.parametrize("route", ["direct", "batch"])
def test_a_real_model_gives_usable_verdicts(workspace, monkeypatch, route):
    if route == "batch" and MODEL.startswith("openai:"):
        pytest.skip("batches need Claude")
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    view = judge(workspace, model=MODEL, route=route, scope="probes", case="C3-LR-02", concurrency=2)
    assert (view.job.stop, view.causes, view.progress.judged) == (None, {}, 6)
    assert min(view.progress.input_tokens, view.progress.output_tokens) > 0
    assert len(probe_report(workspace, view.job.order, view.job.pk).probed) == 6

"""What memjudge itself adds to each trial that it plays: `python -m benchmarks.running`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.run import Figure, tell
from tests.builders import ROOT
from tests.model_server import ModelServer
from tests.ui.driver import MEMJUDGE
from tests.workflows.runs.agents import asked, by_rote
from tests.workflows.runs.conftest import AgentServer
from tests.workflows.runs.steps import CLAUDE, as_a_model

REPEATS = 50
TRIES = 3
TARGET = 20


def lap(flags: list[str], environment: dict[str, str]) -> float:
    """Milliseconds a trial, over the whole command. The agent answers at once; its time counts."""
    with tempfile.TemporaryDirectory() as home:
        command = *MEMJUDGE, "run", "--run", "r", "--repeats", str(REPEATS), "--json", *flags
        start = time.perf_counter()
        done = subprocess.run(
            command,
            env=os.environ | environment | {"MEMJUDGE_HOME": home},
            cwd=ROOT,
            capture_output=True,
            check=True,
        )
        seconds, answer = time.perf_counter() - start, json.loads(done.stdout)
    assert (answer["played"], answer["errors"]) == (21 * REPEATS, 0)
    return 1000 * seconds / answer["played"]


def figures() -> Iterator[Figure]:
    with ModelServer(as_a_model) as model, AgentServer(lambda request: by_rote(asked(request))) as endpoint:
        function = ["--target", "tests.workflows.runs.agents:stale"]
        kinds = {
            "A Python function": function,
            "The same, one at a time": [*function, "--concurrency", "1"],
            "The same, rag and 200 distractors": [*function, "--memory", "rag", "--distractors", "200"],
            "An HTTP endpoint": ["--target", f"{endpoint.url}/answer"],
            "The built-in agent": ["--model", CLAUDE],
            "The same, under a cap": ["--model", CLAUDE, "--max-cost", "1000"],
        }
        for name, flags in kinds.items():
            yield Figure(
                f"{name} (ms a trial)", median(lap(flags, model.environment) for _ in range(TRIES)), TARGET
            )


if __name__ == "__main__":
    for variable in ("PYTHONDONTWRITEBYTECODE", "MEMJUDGE_DB", "MEMJUDGE_JUDGE_MODEL"):
        os.environ.pop(variable, None)
    sys.exit(tell(figures()))

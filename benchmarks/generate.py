"""Writes a trial file of any size: `python -m benchmarks.generate 10000 trials.jsonl`."""

import argparse
import io
import json
import math
import random
import re
import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from memjudge.domain.selection import Selection
from memjudge.settings import Settings
from memjudge.workflows.admin.demo import load_demo
from memjudge.workflows.exporting.trials import write_trials
from memjudge.workflows.workspace import Workspace

START = datetime(2026, 1, 5, tzinfo=UTC)
AGENTS = 4
MOST_WEEKS = 52
BOTH = ("auto", "judge")


def trials(count: int, run_size: int = 105, *, scoring: tuple[str, ...] = BOTH) -> Iterator[dict[str, Any]]:
    """The demo's trials over and over, with other prices in each so that no two transcripts are equal."""
    pool = [_as_logged(line) for line in _demo_export(scoring).splitlines()]
    draw, runs_a_week = random.Random(0), max(AGENTS, math.ceil(count / run_size / MOST_WEEKS))
    for number in range(count):
        line = re.sub(
            r"[1-9]\d{2,4}(?=元)", lambda _: str(draw.randrange(300, 9999)), pool[number % len(pool)]
        )
        record = json.loads(line)
        del record["repeat"]
        run = number // run_size
        week, place = divmod(run, runs_a_week)
        time = START + timedelta(weeks=week, days=place // AGENTS % 5, seconds=number % run_size)
        record["messages"].insert(
            0, {"role": "system", "content": f"你是旅行助手。会话 {number}。", "scripted": True}
        )
        yield record | {
            "id": f"t{number}",
            "run": f"run-{run}",
            "agent": f"agent-{run % AGENTS}",
            "time": time.isoformat(),
        }


@cache
def _demo_export(scoring: tuple[str, ...]) -> bytes:
    out = io.BytesIO()
    with tempfile.TemporaryDirectory() as home, closing(Workspace(Settings(home=home, db=None))) as workspace:
        load_demo(workspace)
        write_trials(workspace, Selection({"scoring": scoring}), out)
    return out.getvalue()


def _as_logged(line: bytes) -> str:
    """As another tool would log it: with its judge's and reviewers' verdicts, and no rule checks."""
    record = {key: value for key, value in json.loads(line).items() if key not in ("status", "adopted_judge")}
    record["verdicts"] = [
        {key: value for key, value in verdict.items() if key not in ("id", "judging", "case_version")}
        for verdict in record["verdicts"]
        if verdict["source"] != "rule"
    ]
    return json.dumps(record, ensure_ascii=False)


def write(path: Path, records: Iterator[dict[str, Any]]) -> Path:
    with path.open("w", encoding="utf-8") as out:
        out.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--run-size", type=int, default=105)
    parser.add_argument("--scoring", choices=BOTH)
    options = parser.parse_args()
    write(
        options.out,
        trials(options.count, options.run_size, scoring=(options.scoring,) if options.scoring else BOTH),
    )

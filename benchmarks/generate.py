"""Writes a trial file of any size: `python -m benchmarks.generate 10000 trials.jsonl`."""

import argparse
import json
import random
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from memjudge import bundle
from memjudge.domain.case import Case
from memjudge.formats.demo import demo_file
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml

START = datetime(2026, 1, 5, tzinfo=UTC)
AGENTS = 4


def trials(count: int, run_size: int = 105, *, automatic_only: bool = False) -> Iterator[dict[str, Any]]:
    """The demo's trials over and over, with other prices in each so that no two transcripts are equal."""
    cases = {
        case.id: case
        for path in bundle.CASES.glob("*/*.yaml")
        if (case := read_yaml(SourceFile.of_path(path), Case))
    }
    with demo_file(bundle.DEMO, cases).open_text() as lines:
        pool = [
            line for line in lines if not automatic_only or cases[json.loads(line)["case"]].scoring == "auto"
        ]
    draw = random.Random(0)
    for number in range(count):
        line = re.sub(
            r"[1-9]\d{2,4}(?=元)", lambda _: str(draw.randrange(300, 9999)), pool[number % len(pool)]
        )
        record = json.loads(line)
        del record["repeat"]
        run = number // run_size
        time = START + timedelta(weeks=run // AGENTS, seconds=number % run_size)
        record["messages"].insert(
            0, {"role": "system", "content": f"你是旅行助手。会话 {number}。", "scripted": True}
        )
        yield record | {
            "id": f"t{number}",
            "run": f"run-{run}",
            "agent": f"agent-{run % AGENTS}",
            "time": time.isoformat(),
        }


def write(path: Path, records: Iterator[dict[str, Any]]) -> Path:
    with path.open("w", encoding="utf-8") as out:
        out.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--run-size", type=int, default=105)
    parser.add_argument("--automatic-only", action="store_true")
    options = parser.parse_args()
    write(options.out, trials(options.count, options.run_size, automatic_only=options.automatic_only))

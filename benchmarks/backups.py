"""Backup, restore and posting, on both databases: `python -m benchmarks.backups`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks import generate
from memjudge.settings import Settings
from memjudge.workflows.admin.tokens import create_token
from memjudge.workflows.workspace import Workspace
from tests.api.steps import Client, Server
from tests.postgres_server import PostgresServer
from tests.ui.driver import MEMJUDGE

REQUESTS = {1: 200, 100: 10, 1000: 3}
"""By the trials in each."""
# Linux counts the peak of the process that starts a command as the command's, so a small one starts it.
_WATCHER = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def command(settings: Settings, *arguments: object) -> tuple[Any, str]:
    """Its JSON, and its cost from the interpreter's start."""
    place = {"MEMJUDGE_HOME": str(settings.folder), "MEMJUDGE_DB": settings.db or ""}
    start = time.perf_counter()
    whole = [sys.executable, "-c", _WATCHER, *MEMJUDGE, *map(str, arguments), "--json"]
    *printed, peak = subprocess.check_output(whole, env=os.environ | place, text=True).splitlines()
    megabytes = int(peak) / (10**6 if sys.platform == "darwin" else 10**3)
    return json.loads("".join(printed)), f"{time.perf_counter() - start:7.1f} s, peak {megabytes:.0f} MB"


def backup(settings: Settings, file: Path) -> str:
    answer, cost = command(settings, "backup", file)
    return f"{cost}; {answer['trials']:,} trials in {answer['bytes'] / 10**6:,.1f} MB"


def posting(settings: Settings) -> Iterator[tuple[int, str]]:
    """One request after another, each adding to the same run."""
    records = generate.trials(sum(size * count for size, count in REQUESTS.items()), scoring=("auto",))
    with closing(Workspace(settings)) as workspace, Server() as server:
        server.get_workspace = lambda: workspace
        client = Client(server.port, create_token(workspace, f"benchmark {time.time()}", "admin")[1])
        for size, count in REQUESTS.items():
            laps = []
            for _ in range(count):
                body = json.dumps([*islice(records, size)], ensure_ascii=False).encode()
                start = time.perf_counter()
                answer = client.post(body, run="posted", agent="poster")
                laps.append(time.perf_counter() - start)
                assert answer.json.get("added") == size, answer.json
            p95 = f", p95 {1000 * quantiles(laps, n=20)[-1]:.0f}" if count >= 20 else ""
            yield size, f"{1000 * median(laps):7.0f} ms{p95}; {size / median(laps):,.0f} trials/s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=10_000)
    parser.add_argument("--home", type=Path, help="A SQLite workspace to start from. It is only read.")
    options = parser.parse_args()
    # Without cached bytecode every start would compile the product again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name, PostgresServer() as postgres:
        folder, file = Path(name), Path(name, "team.backup")
        source = Settings(home=options.home or folder / "source", db=None)
        if not options.home:
            command(
                source, "import", generate.write(folder / "trials.jsonl", generate.trials(options.trials))
            )
        print(f"{'SQLite: backup':40}{backup(source, file)}")
        for database, url in ("SQLite", None), ("PostgreSQL", postgres.url(postgres.new_database())):
            target = Settings(home=folder / database, db=url)
            print(f"{f'{database}: restore':40}{command(target, 'restore', file)[1]}")
            if url:
                print(f"{f'{database}: backup':40}{backup(target, file)}")
            for size, figures in posting(target):
                print(f"{f'{database}: POST of {size}':40}{figures}")


if __name__ == "__main__":
    main()

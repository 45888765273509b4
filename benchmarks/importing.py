"""Import with rule checks, against the floor of parsing and inserting the same lines."""

import json
import os
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.ui.driver import MEMJUDGE


def floor_seconds(file: Path) -> float:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(sqlite3.connect(Path(folder) / "floor.db")) as database,
    ):
        start = time.perf_counter()
        database.execute("CREATE TABLE trials (id TEXT, line TEXT)")
        with file.open(encoding="utf-8") as lines, database:
            database.executemany(
                "INSERT INTO trials VALUES (?, ?)", ((json.loads(line)["id"], line) for line in lines)
            )
        return time.perf_counter() - start


def import_seconds(file: Path, home: Path) -> float:
    """The whole command, from the interpreter's start, into a workspace that exists and has no runs."""
    environment = os.environ | {"MEMJUDGE_HOME": str(home)}
    subprocess.run([*MEMJUDGE, "cases", "list"], env=environment, check=True, capture_output=True)
    start = time.perf_counter()
    subprocess.run([*MEMJUDGE, "import", file], env=environment, check=True, capture_output=True)
    return time.perf_counter() - start

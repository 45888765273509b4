"""Real `memjudge worker` processes. The benchmarks use them too."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.judging.steps import until

_HURRIED = """
from memjudge.store import postgres_locks
postgres_locks.SILENCE_SECONDS = {}
from memjudge.cli import main
main()
"""


class WorkerProcess:
    def __init__(self, *arguments, silence=None, within=(), **environment):
        """`silence` shortens the time after which PostgreSQL gives it up. `within` is a command to run it by."""
        program = ("-c", _HURRIED.format(silence)) if silence else ("-m", "memjudge")
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "log"
        command = [*within, sys.executable, *program, "worker", *map(str, arguments)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, env=os.environ | environment, stdout=log, stderr=log)

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def says(self, words):
        until(lambda: self.process.poll() is not None or words in self.log)
        assert words in self.log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()

"""Commands in processes of their own, to be killed or frozen. Forking spares each its imports."""

import json
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from tests.workflows.judging.steps import until

_CONTEXT = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_CONTEXT.set_forkserver_preload(
    [
        *(
            __name__,
            "memjudge.cli",
            "memjudge.store.engine.postgres",
            "memjudge.workflows.importing.matching.plan",
        ),
        *("dbos", "anthropic", "openai.resources.chat", "alembic.command"),
        *("streamlit.web.bootstrap", "memjudge.ui.app.shell", "memjudge.ui.app.routes", "memjudge.api"),
    ]
)


def _run(arguments, environment, folder, prepare, cwd):
    from memjudge.cli import main

    os.environ.clear()
    os.environ.update(environment)
    for number, name in enumerate(("out", "err"), 1):
        os.dup2(os.open(folder / name, os.O_WRONLY), number)
    os.chdir(cwd)
    sys.argv = ["memjudge", *arguments]
    if prepare:
        prepare()
    main()


class Command:
    """Leaving it kills it."""

    def __init__(self, *arguments, prepare=None, cwd=None, env=None, **more):
        """`prepare` is called in the new process. Its environment is `env`, or ours with `more`."""
        self._temporary = tempfile.TemporaryDirectory()
        self._folder = Path(self._temporary.name)
        for name in ("out", "err"):
            (self._folder / name).touch()
        given = (
            list(map(str, arguments)),
            env or dict(os.environ) | more,
            self._folder,
            prepare,
            cwd or Path.cwd(),
        )
        self._process = _CONTEXT.Process(target=_run, args=given)
        self._process.start()
        self.pid = self._process.pid

    @property
    def said(self):
        return (self._folder / "err").read_text(encoding="utf-8")

    @property
    def printed(self):
        return json.loads(self.written)

    @property
    def written(self):
        return (self._folder / "out").read_text(encoding="utf-8")

    def poll(self):
        return self._process.exitcode

    def says(self, words):
        until(lambda: not self._process.is_alive() or words in self.said)
        assert words in self.said

    def send(self, signal):
        os.kill(self._process.pid, signal)

    def status(self):
        """Waits for its end."""
        self._process.join(90)
        return self._process.exitcode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()
        self._temporary.cleanup()

"""A team's Python code, in a process of its own where it is named by an import path.

There it may print, spin or crash the interpreter, and that ends at most the trial that it was in.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from memjudge.domain.job import StopReason
from memjudge.llm.failures import FatalModelError
from memjudge.runner import user_code_host
from memjudge.runner.protocol import MAX_ANSWER, parsed_answer
from memjudge.runner.trial_errors import TrialError, awaited

_SECONDS_TO_LOAD = 300


class UserCodeProcess:
    """Calls a team's agent or memory, in a child process if it is named by an import path. For one thread."""

    def __init__(
        self, source: object, folder: str | None, timeout: float, called_off: threading.Event, is_memory: bool
    ) -> None:
        """`source` is an import path, or else the very object, which then stays in this process."""
        self._source, self._folder, self._is_memory = source, folder or str(Path.cwd()), is_memory
        self._timeout, self._called_off = timeout, called_off
        self._is_busy = self._is_leaving = False
        self._user_code: user_code_host.UserCode | None = None
        self._process: subprocess.Popen[bytes] | None = None

    def ready(self) -> None:
        """Ahead of a trial, so that loading is not counted as its time."""
        if self._user_code or (self._process and self._process.poll() is None):
            return
        self.close()
        try:
            self._result(self._open, _SECONDS_TO_LOAD)
        except TrialError as trial_error:
            values = {"path": str(self._source), "folder": self._folder, "detail": trial_error.detail}
            raise FatalModelError(StopReason(cause="unloadable", values=values)) from None

    def call(self, method: str, *arguments: object) -> Any:
        asked, user_code = to_json([method, arguments]), self._user_code
        return self._result(
            lambda: user_code.call(asked.decode()).encode() if user_code else self._exchange(asked),
            self._timeout,
        )

    def dismiss(self) -> None:
        """Lets the process end by itself, so that it saves what it has buffered. `close` must follow."""
        if self._process and self._process.stdin and not self._is_busy:
            with suppress(OSError):
                self._process.stdin.close()
            self._is_leaving = True

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(subprocess.TimeoutExpired):
                process.wait(user_code_host.SECONDS_TO_END if self._is_leaving else 0)
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
            # Not here, as closing a pipe waits for any thread that is still reading it.
            threading.Thread(target=_bury, args=(process,), daemon=True).start()

    def _result(self, work: Any, seconds: float) -> Any:
        self._is_busy = True
        try:
            answer = parsed_answer(awaited(work, seconds, self._called_off))
        except BaseException:
            user_code_host.leave_loop_if_stuck() if self._user_code else self.close()
            raise
        finally:
            self._is_busy = False
        if "raised" in answer:
            raise TrialError("memory_raised" if self._is_memory else "raised", answer["raised"])
        return answer["result"]

    def _open(self) -> bytes:
        if not isinstance(self._source, str):
            self._user_code = user_code_host.UserCode()
            return self._user_code.open(self._source, self._is_memory).encode()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-u", "-P", user_code_host.__file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self._folder,
                start_new_session=True,  # Ctrl+C is memjudge's to answer.
            )
        except OSError as error:
            raise TrialError("exited", str(error)) from None
        return self._exchange(to_json([self._source, self._is_memory, [self._folder, *sys.path]]))

    def _exchange(self, asked: bytes) -> bytes:
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise TrialError("exited")
        with suppress(OSError, ValueError):
            process.stdin.write(asked + b"\n")
            process.stdin.flush()
            if answer := process.stdout.readline(MAX_ANSWER + 1):
                return answer
        raise TrialError("exited", f"exit status {process.wait()}")


def _bury(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        pass

"""The errors that end one trial, and waiting for code that may never return."""

import threading
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from memjudge.llm.endpoint import one_line
from memjudge.llm.retries import Cancelled
from memjudge.text import Text

_SECONDS_BETWEEN_LOOKS = 0.1

T = TypeVar("T")


class TrialError(Exception):
    """What ends one trial as an error, such as a crash of the agent or a timeout."""

    def __init__(self, cause: str, detail: str = "", *, is_outage: bool = False) -> None:
        """`cause` is a key of the catalogue's `mishap` section. An outage says nothing of the agent."""
        super().__init__(cause)
        self.cause, self.detail, self.is_outage = cause, one_line(detail), is_outage

    @property
    def text(self) -> Text:
        return Text("running.mishap", cause=Text(f"mishap.{self.cause}"), detail=self.detail)


def awaited(work: Callable[[], T], seconds: float, called_off: threading.Event) -> T:
    """Does it on a thread of its own, which is left behind if it takes too long."""
    outcomes: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()

    def do() -> None:
        try:
            outcomes.put((work(), None))
        except BaseException as error:
            outcomes.put((None, error))

    if called_off.is_set():
        raise Cancelled
    threading.Thread(target=do, daemon=True).start()
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        try:
            result, error = outcomes.get(timeout=min(left, _SECONDS_BETWEEN_LOOKS))
        except Empty:
            if called_off.is_set():
                raise Cancelled from None
        else:
            if error:
                raise error
            return result  # type: ignore[no-any-return]
    raise TrialError("timed_out", f"{seconds:g} s")

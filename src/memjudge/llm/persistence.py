"""Sends requests within a rate, and tries again where that may help."""

import random
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import Failed, Fatal

_ATTEMPTS = 3
_ATTEMPTS_WHEN_THROTTLED = 6
_FIRST_BACKOFF = 0.5
_LONGEST_WAIT = 120
_SECONDS_BETWEEN_LOOKS = 0.1

T = TypeVar("T")


class CalledOff(Exception):
    """The job was cancelled, or its process is ending."""


class Persistence:
    """One for all the threads that ask one endpoint."""

    def __init__(
        self, endpoint: Endpoint, rate: float | None, called_off: threading.Event, may_ask: Callable[[], bool]
    ) -> None:
        self._endpoint, self._rate, self._called_off, self._may_ask = endpoint, rate, called_off, may_ask
        self._answered = False
        self._next_turn = 0.0
        self._turns = threading.Lock()

    def ask(self, send: Callable[[], T]) -> T:
        attempt, pause = 0, 0.0
        while not (self._called_off.wait(pause) or self._called_off.wait(self._until_my_turn())):
            if not self._may_ask():
                pause = _SECONDS_BETWEEN_LOOKS
                continue
            attempt += 1
            try:
                answer = send()
            except Failed as failed:
                pause = self._pause_after(failed, attempt)
            else:
                self._answered = True
                return answer
        raise CalledOff

    def _pause_after(self, failed: Failed, attempt: int) -> float:
        if failed.may_pass and (failed.wait or 0) > _LONGEST_WAIT:
            raise Fatal(self._endpoint.stop("throttled", f"retry-after: {failed.wait:.0f} s")) from None
        if failed.may_pass and attempt < (_ATTEMPTS_WHEN_THROTTLED if failed.status == 429 else _ATTEMPTS):
            backoff: float = _FIRST_BACKOFF * 2 ** (attempt - 1) * random.uniform(0.75, 1.25)
            return backoff if failed.wait is None else failed.wait
        if failed.unreached and not self._answered:
            raise Fatal(self._endpoint.stop("unreachable", failed.detail)) from None
        raise failed

    def _until_my_turn(self) -> float:
        if self._rate is None:
            return 0
        with self._turns:
            now = time.monotonic()
            turn = max(now, self._next_turn)
            self._next_turn = turn + 60 / self._rate
        return turn - now

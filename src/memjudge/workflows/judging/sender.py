"""Sends a job's requests, each on its own thread and within the rate, and tries again where that may help."""

import random
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import NamedTuple

from memjudge.domain.job import Job
from memjudge.domain.replies import Reply
from memjudge.grading.judge.tally import Vote
from memjudge.llm.clients import Client, connect
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import Failed, Fatal
from memjudge.workflows.judging.control import TICK
from memjudge.workflows.judging.docket import Request

_ATTEMPTS = 3
_ATTEMPTS_WHEN_THROTTLED = 6
_FIRST_BACKOFF = 0.5
_LONGEST_WAIT = 120


class Outcome(NamedTuple):
    request: Request
    held: float
    result: list[Reply] | Exception


class Sender:
    def __init__(self, job: Job, may_ask: Callable[[], bool]) -> None:
        self.endpoint = Endpoint.of(job.order.judge, job.order.base_url)
        self.outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self.called_off = threading.Event()
        self._order = job.order
        self._may_ask = may_ask
        self._client: Client | None = None
        self._answered = False
        self._next_turn = 0.0
        self._turns = threading.Lock()

    def send(self, request: Request, held: float) -> None:
        client = self._client = self._client or connect(
            self.endpoint, self._order.max_tokens, self._order.timeout
        )

        def work() -> None:
            try:
                self.outcomes.put(Outcome(request, held, self._ask(client, request)))
            except Exception as error:
                self.outcomes.put(Outcome(request, held, error))

        # A daemon, so that a server that never answers cannot keep the process alive.
        threading.Thread(target=work, daemon=True).start()

    def close(self) -> None:
        self.called_off.set()
        if self._client:
            self._client.close()

    def _ask(self, client: Client, request: Request) -> list[Reply]:
        attempt, pause = 0, 0.0
        while not (self.called_off.wait(pause) or self.called_off.wait(self._until_my_turn())):
            if not self._may_ask():
                pause = TICK
                continue
            attempt += 1
            try:
                replies = client.ask(
                    request.prompt, lambda reply: bool(Vote.of(reply, request.question).results)
                )
            except Failed as failed:
                if failed.may_pass and (failed.wait or 0) > _LONGEST_WAIT:
                    raise Fatal(
                        self.endpoint.stop("throttled", f"retry-after: {failed.wait:.0f} s")
                    ) from None
                if failed.may_pass and attempt < (
                    _ATTEMPTS_WHEN_THROTTLED if failed.status == 429 else _ATTEMPTS
                ):
                    backoff = _FIRST_BACKOFF * 2 ** (attempt - 1) * random.uniform(0.75, 1.25)
                    pause = backoff if failed.wait is None else failed.wait
                    continue
                if failed.unreached and not self._answered:
                    raise Fatal(self.endpoint.stop("unreachable", failed.detail)) from None
                return [failed.reply]
            self._answered = True
            return replies
        return []

    def _until_my_turn(self) -> float:
        if self._order.rate is None:
            return 0
        with self._turns:
            now = time.monotonic()
            turn = max(now, self._next_turn)
            self._next_turn = turn + 60 / self._order.rate
        return turn - now

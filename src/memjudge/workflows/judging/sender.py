"""Sends a job's requests, each on its own thread."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import NamedTuple

from memjudge.domain.job import JudgeJob
from memjudge.domain.replies import Reply
from memjudge.grading.judge.tally import Vote
from memjudge.llm.clients import Client, connect
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import RequestError
from memjudge.llm.retries import Cancelled, RetryPolicy
from memjudge.workflows.judging.pending_requests import JudgeRequest


class SentRequest(NamedTuple):
    request: JudgeRequest
    held: float
    result: list[Reply] | Exception


class RequestSender:
    def __init__(self, job: JudgeJob, may_ask: Callable[[], bool]) -> None:
        self.endpoint = Endpoint.of(job.order.judge, job.order.base_url)
        self.outcomes: SimpleQueue[SentRequest] = SimpleQueue()
        self.called_off = threading.Event()
        self._order = job.order
        self._retry_policy = RetryPolicy(self.endpoint, job.order.rate, self.called_off, may_ask)
        self._client: Client | None = None

    def send(self, request: JudgeRequest, held: float) -> None:
        client = self._client = self._client or connect(
            self.endpoint, self._order.max_tokens, self._order.timeout
        )

        def work() -> None:
            try:
                self.outcomes.put(SentRequest(request, held, self._ask(client, request)))
            except Exception as error:
                self.outcomes.put(SentRequest(request, held, error))

        # A daemon, so that a server that never answers cannot keep the process alive.
        threading.Thread(target=work, daemon=True).start()

    def close(self) -> None:
        self.called_off.set()
        if self._client:
            self._client.close()

    def _ask(self, client: Client, request: JudgeRequest) -> list[Reply]:
        def follows_schema(reply: Reply) -> bool:
            return bool(Vote.of(reply, request.question).results)

        try:
            return self._retry_policy.ask(lambda: client.ask(request.prompt, follows_schema))
        except RequestError as failed:
            return [failed.reply]
        except Cancelled:
            return []

"""Sends a job's requests, each on its own thread."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import NamedTuple

from memjudge.domain.job import Job
from memjudge.domain.replies import Reply
from memjudge.grading.judge.tally import Vote
from memjudge.llm.clients import Client, connect
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import Failed
from memjudge.llm.persistence import CalledOff, Persistence
from memjudge.workflows.judging.docket import Request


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
        self._persistence = Persistence(self.endpoint, job.order.rate, self.called_off, may_ask)
        self._client: Client | None = None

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
        def follows_schema(reply: Reply) -> bool:
            return bool(Vote.of(reply, request.question).results)

        try:
            return self._persistence.ask(lambda: client.ask(request.prompt, follows_schema))
        except Failed as failed:
            return [failed.reply]
        except CalledOff:
            return []

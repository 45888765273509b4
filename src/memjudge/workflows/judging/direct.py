"""Carries out a job request by request, several at a time."""

import time
from contextlib import suppress
from queue import Empty

from memjudge.domain.job import Job
from memjudge.domain.replies import Cause, Reply
from memjudge.llm.failures import Fatal
from memjudge.store import jobs
from memjudge.workflows.judging.budget import Budget
from memjudge.workflows.judging.control import TICK, Control
from memjudge.workflows.judging.docket import open_requests, settle
from memjudge.workflows.judging.sender import Outcome, Sender
from memjudge.workflows.workspace import Workspace

_HEAD_START = 0.25
"""Seconds for which the first request goes alone, so that a wrong key or model costs one request."""
_FAILURES_IN_A_ROW = 20
_WAIT_AFTER_STOP = 30
"""Seconds for which replies that are paid for are still awaited."""
_SERVER_FAULTS = (Cause.UNAVAILABLE, Cause.TIMED_OUT, Cause.BAD_RESPONSE)


def ask_directly(workspace: Workspace, job: Job, control: Control) -> None:
    """Returns when all is settled or the job is called off. `Fatal` says why it could not go on."""
    sender = Sender(job)
    try:
        _Asking(workspace, job, control, sender).run()
    finally:
        sender.close()


class _Asking:
    def __init__(self, workspace: Workspace, job: Job, control: Control, sender: Sender) -> None:
        self._workspace = workspace
        self._job = job
        self._control = control
        self._sender = sender
        with workspace.database.reading() as db:
            self._budget = Budget(job, jobs.progress(db, job))
        self._requests = open_requests(workspace, job)
        self._next = next(self._requests, None)
        self._in_flight = 0
        self._alone_until: float | None = None
        self._failures = 0
        self._answered = False
        self._fault: Exception | None = None

    def run(self) -> None:
        while (self._next or self._in_flight) and not (self._fault or self._control.called_off):
            self._fill()
            self._collect()
        self._sender.called_off.set()
        deadline = time.monotonic() + _WAIT_AFTER_STOP
        while self._in_flight and time.monotonic() < deadline and not self._control.halted:
            self._collect()
        if self._fault:
            raise self._fault

    def _fill(self) -> None:
        while self._next and self._in_flight < self._job.order.concurrency:
            if self._in_flight and time.monotonic() < (self._alone_until or 0):
                return
            held = self._budget.hold(self._next.prompt)
            if held is None:
                self._fault = None if self._in_flight else Fatal(self._budget.reached)
                return
            self._sender.send(self._next, held)
            self._in_flight += 1
            self._alone_until = (
                time.monotonic() + _HEAD_START if self._alone_until is None else self._alone_until
            )
            self._next = next(self._requests, None)

    def _collect(self) -> None:
        """Replies are saved before their places are filled again, so a kill loses only those in flight."""
        arrived: list[tuple[str, Reply]] = []
        for request, held, result in self._outcomes():
            self._in_flight -= 1
            self._alone_until = 0
            if isinstance(result, Exception):
                self._fault = self._fault or result
            elif result:
                replies = [self._budget.priced(reply) for reply in result]
                self._budget.release(held, replies)
                arrived += [(request.key, reply) for reply in replies]
                self._watch_for_outage(replies[-1])
        if arrived:
            self._control.save(lambda db: settle(db, self._job, arrived))

    def _outcomes(self) -> list[Outcome]:
        found: list[Outcome] = []
        with suppress(Empty):
            while len(found) < self._in_flight:
                found.append(self._sender.outcomes.get(block=not found, timeout=TICK))
        return found

    def _watch_for_outage(self, reply: Reply) -> None:
        self._answered |= reply.cause is None
        # A server that has taken other requests rejects this one for its content.
        is_fault = reply.cause in _SERVER_FAULTS or (reply.cause == Cause.REJECTED and not self._answered)
        self._failures = self._failures + 1 if is_fault else 0
        if self._failures >= _FAILURES_IN_A_ROW and self._next and not self._fault:
            self._fault = Fatal(self._sender.endpoint.stop("failing", reply.detail or str(reply.cause)))

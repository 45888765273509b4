"""Carries out a job request by request, several at a time."""

import time
from contextlib import suppress
from queue import Empty

from memjudge.domain.job import Job
from memjudge.domain.replies import Cause, Reply
from memjudge.llm.failures import Fatal
from memjudge.store import jobs, replies
from memjudge.workflows.job_control import TICK, Control, Superseded
from memjudge.workflows.judging.budget import Budget
from memjudge.workflows.judging.docket import Arrived, open_requests, settle
from memjudge.workflows.judging.sender import Outcome, Sender

_HEAD_START = 0.25
"""Seconds for which the first request goes alone, so that a wrong key or model costs one request."""
_FAILURES_IN_A_ROW = 20
_WAIT_AFTER_STOP = 30
"""Seconds for which replies that are paid for are still awaited."""
_ROUNDING = 1e-9
_SERVER_FAULTS = (Cause.UNAVAILABLE, Cause.TIMED_OUT, Cause.BAD_RESPONSE)


def ask_directly(control: Control[Job]) -> None:
    """Returns when all is settled or the job is called off. `Fatal` says why it could not go on."""
    sender = Sender(control.job, lambda: control.may_ask)
    try:
        _Asking(control, sender).run()
    finally:
        sender.close()


class _Asking:
    def __init__(self, control: Control[Job], sender: Sender) -> None:
        self._job = job = control.job
        self._control = control
        self._sender = sender
        self._budget = Budget(job, control.read(lambda db: jobs.progress(db, job)))
        self._requests = open_requests(control.workspace, job, control)
        self._next = next(self._requests, None)
        self._in_flight = 0
        self._held = 0.0
        self._at_stake = 0.0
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
        while self._in_flight and time.monotonic() < deadline and not self._control.hurried:
            self._collect()
        if self._in_flight:
            self._collect()
        if self._at_stake and not self._control.superseded:
            self._stake(self._held if self._in_flight else 0)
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
            self._held += held
            if self._held > self._at_stake + _ROUNDING:
                self._stake(self._held)
            self._sender.send(self._next, held)
            self._in_flight += 1
            self._alone_until = (
                time.monotonic() + _HEAD_START if self._alone_until is None else self._alone_until
            )
            self._next = next(self._requests, None)

    def _stake(self, amount: float) -> None:
        """Recorded before a request is sent, so that whoever takes the job over keeps within the cap."""
        self._at_stake = amount
        try:
            self._control.save(lambda db: jobs.change(db, self._job.pk, at_stake=amount))
        except Superseded:
            self._sender.called_off.set()

    def _collect(self) -> None:
        """Replies are saved before their places are filled again, so a kill loses only those in flight."""
        arrived: list[tuple[str, Reply]] = []
        for request, held, result in self._outcomes():
            self._in_flight -= 1
            self._held -= held
            self._alone_until = 0
            if isinstance(result, Exception):
                self._fault = self._fault or result
            elif result:
                priced = [self._budget.priced(reply) for reply in result]
                self._budget.release(held, priced)
                arrived += [(request.key, reply) for reply in priced]
                self._watch_for_outage(priced[-1])
        if arrived:
            try:
                self._control.save(lambda db: settle(db, self._job, arrived))
            except Superseded:
                self._control.patiently(lambda: self._keep(arrived))

    def _keep(self, arrived: Arrived) -> None:
        """Another has the job, and gives the verdicts. These replies are paid for, and so are cached."""
        with self._control.workspace.database.writing() as db:
            replies.add(db, self._job.pk, [(key, reply) for key, reply in arrived if reply.cause is None])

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

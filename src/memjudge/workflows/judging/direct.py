"""Carries out a job request by request, several at a time."""

import time
from contextlib import suppress
from queue import Empty

from memjudge.domain.job import JudgeJob
from memjudge.domain.replies import Cause, Reply
from memjudge.llm.failures import FatalModelError
from memjudge.store.jobs import jobs, replies
from memjudge.workflows.jobs.control import TICK, JobControl, Superseded
from memjudge.workflows.jobs.spend_cap import SpendCap, hold_for_judge
from memjudge.workflows.judging.pending_requests import Arrived, JudgeRequest, open_requests, settle
from memjudge.workflows.judging.sender import RequestSender, SentRequest

_HEAD_START = 0.25
"""Seconds for which the first request goes alone, so that a wrong key or model costs one request."""
_FAILURES_IN_A_ROW = 20
_ALIKE_AT_FIRST = 3
"""Where so many requests fail alike before any is answered, the fault is not in what they hold."""
_WAIT_AFTER_STOP = 30
"""Seconds for which replies that are paid for are still awaited."""
_ROUNDING = 1e-9
_MAY_BE_SETUP = (Cause.REJECTED, Cause.UNAVAILABLE, Cause.BAD_RESPONSE)
_SERVER_FAULTS = (Cause.UNAVAILABLE, Cause.TIMED_OUT, Cause.BAD_RESPONSE)


def ask_directly(control: JobControl[JudgeJob]) -> None:
    """Returns when all is settled or the job is called off. `FatalModelError` says why it could not go on."""
    sender = RequestSender(control.job, lambda: control.may_ask)
    try:
        while _Asking(control, sender).run():
            sender.called_off.clear()
    finally:
        sender.close()


class _Asking:
    def __init__(self, control: JobControl[JudgeJob], sender: RequestSender) -> None:
        self._job = job = control.job
        self._control = control
        self._sender = sender
        self._cap = SpendCap(job, control.read(lambda db: jobs.progress(db, job)))
        self._requests = open_requests(control.workspace, job, control)
        self._next = next(self._requests, None)
        self._in_flight = 0
        self._at_stake = 0.0
        self._alone_until: float | None = None
        self._failures = 0
        self._answered = False
        self._first_failures: list[tuple[JudgeRequest, Reply]] | None = []
        """Unsaved while every request has failed alike. None once one has fared otherwise."""
        self._has_turned = self._must_resend = False
        self._fault: Exception | None = None

    def run(self) -> bool:
        """Whether some requests are to be sent again."""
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
            self._stake(self._cap.held if self._in_flight else 0)
        if self._fault:
            raise self._fault
        return self._must_resend and not self._control.called_off

    def _fill(self) -> None:
        if self._first_failures and self._in_flight:
            return
        while self._next and self._in_flight < self._job.order.concurrency:
            if self._in_flight and time.monotonic() < (self._alone_until or 0):
                return
            try:
                held = hold_for_judge(self._cap, self._job, self._next.prompt)
            except FatalModelError as reached:
                self._fault, held = reached, None
            if held is None:
                return
            if self._cap.held > self._at_stake + _ROUNDING:
                self._stake(self._cap.held)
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
        for request, held, result in (outcomes := self._outcomes()):
            self._in_flight -= 1
            answers = [] if isinstance(result, Exception) else result
            priced = [self._cap.priced(reply, self._job.price) for reply in answers or ()]
            self._cap.release(held, [reply.cost for reply in priced] or [None])
            self._alone_until = 0
            if isinstance(result, Exception):
                self._fault = self._fault or result
            elif priced:
                arrived += self._unless_all_alike(request, priced)
                self._must_resend |= priced[-1].cause == Cause.SCHEMA_FAILED
                self._watch_for_outage(priced[-1])
        if outcomes and self._first_failures and not self._in_flight:
            arrived += self._decide_on_first_failures(self._first_failures)
        if arrived:
            try:
                self._control.save(lambda db: settle(db, self._job, arrived))
            except Superseded:
                self._control.patiently(lambda: self._keep(arrived))

    def _unless_all_alike(self, request: JudgeRequest, priced: list[Reply]) -> list[tuple[str, Reply]]:
        """The replies to save now."""
        earlier, reply = self._first_failures, priced[-1]
        is_alike = not earlier or _kind_of(earlier[0][1]) == _kind_of(reply)
        if earlier is not None and is_alike and not priced[1:] and reply.cause in _MAY_BE_SETUP:
            earlier.append((request, reply))
            return []
        self._first_failures = None
        return [
            *((one.key, failed) for one, failed in earlier or ()),
            *((request.key, one) for one in priced),
        ]

    def _decide_on_first_failures(
        self, failures: list[tuple[JudgeRequest, Reply]]
    ) -> list[tuple[str, Reply]]:
        """Tries the job's other end first, as neighbours may fail for what they hold. Gives any to save."""
        if self._next and not self._has_turned:
            self._has_turned, tried = True, {request.key for request, _ in failures}
            rest = open_requests(self._control.workspace, self._job, self._control, backwards=True)
            self._requests = (request for request in rest if request.key not in tried)
            self._next = next(self._requests, None)
        elif len(failures) >= _ALIKE_AT_FIRST:
            reply = failures[0][1]
            said = reply.detail or reply.text or str(reply.cause)
            self._fault = self._fault or FatalModelError(self._sender.endpoint.stop("all_alike", said))
        elif not self._next:
            self._first_failures = None
            return [(request.key, reply) for request, reply in failures]
        return []

    def _keep(self, arrived: Arrived) -> None:
        """Another has the job, and gives the verdicts. These replies are paid for, and so are cached."""
        with self._control.workspace.database.writing() as db:
            replies.add(db, self._job.pk, [(key, reply) for key, reply in arrived if reply.cause is None])

    def _outcomes(self) -> list[SentRequest]:
        found: list[SentRequest] = []
        with suppress(Empty):
            while len(found) < self._in_flight:
                found.append(self._sender.outcomes.get(block=not found, timeout=TICK))
        return found

    def _watch_for_outage(self, reply: Reply) -> None:
        self._answered |= reply.cause is None
        # A server that has taken other requests rejects this one for its content.
        is_fault = reply.cause in _SERVER_FAULTS or (reply.cause == Cause.REJECTED and not self._answered)
        self._failures = self._failures + 1 if is_fault else 0
        if self._failures >= _FAILURES_IN_A_ROW and self._next and not (self._fault or self._first_failures):
            self._fault = FatalModelError(
                self._sender.endpoint.stop("failing", reply.detail or str(reply.cause))
            )


def _kind_of(reply: Reply) -> tuple[str | None, str]:
    """Its cause and status. The server's words differ by a request's id."""
    return reply.cause, reply.detail.partition(":")[0]

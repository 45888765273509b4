"""A job's spending cap. Each request holds back the most that it could cost, so the cap is never passed."""

import threading
from collections.abc import Iterable

from memjudge.domain.job import JobProgress, JudgeJob, Route, RunJob, StopReason
from memjudge.domain.prices import Price
from memjudge.domain.replies import Reply
from memjudge.llm.failures import FatalModelError
from memjudge.llm.prompt import Prompt
from memjudge.llm.retries import Cancelled
from memjudge.workflows.jobs.control import TICK


class SpendCap:
    """Counts what a job spends, and refuses a request that could pass its cap. Thread-safe."""

    def __init__(self, job: JudgeJob | RunJob, so_far: JobProgress) -> None:
        self._job, self._cap = job, job.order.max_cost
        self._is_batch = isinstance(job, JudgeJob) and job.order.route is Route.BATCH
        self._spent, self._unpriced = so_far.spent + job.written_off, so_far.unpriced
        self._under_way = 0
        self.held = 0.0
        """In all, for the requests that are under way."""
        self._change = threading.Condition()

    @property
    def room(self) -> float | None:
        return None if self._cap is None else max(self._cap - self._spent, 0)

    def try_hold(self, price: Price, input_tokens: int, times: int = 1) -> float | None:
        """Holds back the most that a request could cost, and returns that.

        None where it must wait for those under way. Where none is, `FatalModelError` stops the job.
        """
        most_tokens, cap = self._job.order.max_tokens, self._cap
        once = 0 if cap is None else price.at_most(input_tokens, most_tokens, batch=self._is_batch)
        most = times * (once or 0)
        with self._change:
            if once is None:
                reason = StopReason(cause="no_price_above", values={"tokens": str(price.up_to)})
            elif cap is not None and self._spent + self.held + most * (1 + self._unpriced) > cap:
                reason = self._reached(most, price.currency)
            else:
                self._under_way, self.held = self._under_way + 1, self.held + most
                return most
            if not self._under_way:
                raise FatalModelError(reason)
        return None

    def hold(self, price: Price, input_tokens: int, times: int, called_off: threading.Event) -> float:
        """Like `try_hold`, but waits."""
        with self._change:
            while (most := self.try_hold(price, input_tokens, times)) is None:
                self._change.wait(TICK)
                if called_off.is_set():
                    raise Cancelled
        return most

    def priced(self, reply: Reply, price: Price) -> Reply:
        if reply.cost is not None:
            return reply
        return reply.model_copy(update={"cost": price.of(reply.usage, batch=self._is_batch)})

    def release(self, held: float, costs: Iterable[float | None]) -> float:
        """Ends a request, and returns what it counts as: all that was held, where a cost is unknown."""
        known = list(costs)
        counted = held if None in known else sum(filter(None, known))
        with self._change:
            self._under_way -= 1
            self.held = self.held - held if self._under_way else 0.0
            self._spent += counted
            self._change.notify_all()
        return counted

    def _reached(self, most: float, currency: str) -> StopReason:
        lost = self._job.written_off
        values = {"cap": f"{self._cap:g}", "most": f"{most:.2g}", "currency": currency, "lost": f"{lost:.2f}"}
        cause = "run_cap" if isinstance(self._job, RunJob) else "cap_after_loss" if lost else "cap"
        return StopReason(cause=cause, values=values)


def hold_for_judge(cap: SpendCap, job: JudgeJob, prompt: Prompt) -> float | None:
    """`try_hold` for one question. A compatible server that ignores the schema is asked twice."""
    return cap.try_hold(job.price, prompt.most_tokens, 1 if job.order.judge.is_claude else 2)

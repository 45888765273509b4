"""An experiment's bill and its cap. Each request holds back the most that it could cost."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from memjudge.domain.job import JobProgress, RunJob, StopReason
from memjudge.domain.prices import Price
from memjudge.domain.replies import Reply
from memjudge.llm.failures import FatalModelError
from memjudge.llm.retries import Cancelled
from memjudge.workflows.jobs.control import TICK


class Purse:
    """For any number of threads."""

    def __init__(
        self, job: RunJob, so_far: JobProgress, stake: Callable[[float], object], called_off: threading.Event
    ) -> None:
        """`stake` records what a kill could lose sight of, so that the next holder keeps within the cap."""
        self._job, self._stake, self._called_off = job, stake, called_off
        self._spent, self._unpriced = so_far.spent + job.written_off, so_far.unpriced
        self._held: list[float] = []
        self._staked = 0.0
        self._unsaved: list[tuple[Reply, float]] = []
        self._change = threading.Condition()

    @property
    def bills(self) -> list[Reply]:
        """Those that have yet to be saved."""
        return [reply for reply, _ in self._unsaved]

    @property
    def at_stake(self) -> float:
        return sum(self._held) + sum(cost for _, cost in self._unsaved)

    @property
    def room(self) -> float | None:
        cap = self._job.order.max_cost
        return None if cap is None else max(cap - self._spent, 0)

    def saved(self, count: int) -> None:
        with self._change:
            del self._unsaved[:count]

    @contextmanager
    def paying(self, price: Price, input_tokens: int, times: int = 1) -> Iterator[Callable[[Reply], Reply]]:
        """Gives a function that prices the reply and puts it on the bill."""
        most = self._hold(price, input_tokens, times)

        def bill(reply: Reply) -> Reply:
            cost = price.of(reply.usage, batch=False) if reply.cost is None else reply.cost
            counted = most if cost is None else cost
            with self._change:
                self._spent += counted
                self._unsaved.append((Reply(model=reply.model, usage=reply.usage, cost=cost), counted))
            return reply.model_copy(update={"cost": cost})

        try:
            yield bill
        finally:
            with self._change:
                self._held.remove(most)
                self._change.notify_all()

    def _hold(self, price: Price, input_tokens: int, times: int) -> float:
        cap = self._job.order.max_cost
        once = 0 if cap is None else price.at_most(input_tokens, self._job.order.max_tokens, batch=False)
        if once is None and price.up_to:
            raise FatalModelError(StopReason(cause="no_price_above", values={"tokens": str(price.up_to)}))
        most = times * (once or 0)
        with self._change:
            while cap is not None and self._spent + sum(self._held) + most * (1 + self._unpriced) > cap:
                if not self._held:
                    values = {"cap": f"{cap:g}", "most": f"{most:.2g}", "currency": price.currency}
                    raise FatalModelError(StopReason(cause="run_cap", values=values))
                self._change.wait(TICK)
                if self._called_off.is_set():
                    raise Cancelled
            if most and self.at_stake + most > self._staked:
                self._staked = self.at_stake + most
                self._stake(self._staked)
            self._held.append(most)
        return most

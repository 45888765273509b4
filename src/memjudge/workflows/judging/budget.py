"""A job's spending cap. Each request holds back the most that it could cost, so the cap is never passed."""

from collections.abc import Iterable

from memjudge.domain.job import JobProgress, JudgeJob, Route, StopReason
from memjudge.domain.replies import Reply
from memjudge.llm.prompt import Prompt


class Budget:
    def __init__(self, job: JudgeJob, so_far: JobProgress) -> None:
        self._order = job.order
        self._price = job.price
        self._batch = job.order.route is Route.BATCH
        self._written_off = job.written_off
        self._committed = so_far.spent + job.written_off
        self._unpriced = so_far.unpriced
        self._refused = 0.0
        self._is_unpriced = False

    def hold(self, prompt: Prompt) -> float | None:
        """What is held back for the request, or None where the cap has no room for it."""
        if self._order.max_cost is None:
            return 0
        most = self._price.at_most(prompt.most_tokens, self._order.max_tokens, batch=self._batch)
        self._is_unpriced = most is None
        if most is None:
            return None
        # A compatible server that ignores the schema is asked twice.
        most *= 1 if self._order.judge.is_claude else 2
        if self._committed + most * (1 + self._unpriced) > self._order.max_cost:
            self._refused = most
            return None
        self._committed += most
        return most

    def priced(self, reply: Reply) -> Reply:
        if reply.cost is not None:
            return reply
        return reply.model_copy(update={"cost": self._price.of(reply.usage, batch=self._batch)})

    def release(self, held: float, replies: Iterable[Reply]) -> None:
        """A reply of unknown cost is taken to have cost all that was held."""
        costs = [reply.cost for reply in replies]
        self._committed += 0 if None in costs else sum(filter(None, costs)) - held

    @property
    def reached(self) -> StopReason:
        if self._is_unpriced:
            return StopReason(cause="no_price_above", values={"tokens": str(self._price.up_to)})
        values = {"cap": f"{self._order.max_cost:g}", "most": f"{self._refused:.2g}"}
        values |= {"currency": self._price.currency, "lost": f"{self._written_off:.2f}"}
        return StopReason(cause="cap_after_loss" if self._written_off else "cap", values=values)

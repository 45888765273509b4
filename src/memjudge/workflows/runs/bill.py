"""What an experiment's models have cost, until that is saved."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from memjudge.domain.prices import Price
from memjudge.domain.replies import Reply
from memjudge.workflows.jobs.spend_cap import SpendCap


class RunBill:
    """Keeps each of an experiment's requests within its cap, and their replies' costs. Thread-safe."""

    def __init__(self, cap: SpendCap, stake: Callable[[float], object], called_off: threading.Event) -> None:
        """`stake` records what a kill could lose sight of, so that the next holder keeps within the cap."""
        self.cap, self._stake, self._called_off = cap, stake, called_off
        self._staked = 0.0
        self._unsaved: list[tuple[list[Reply], float]] = []
        self._lock = threading.RLock()

    @property
    def at_stake(self) -> float:
        with self._lock:
            return self.cap.held + sum(cost for _, cost in self._unsaved)

    def unsaved(self) -> list[list[Reply]]:
        """The replies of each request."""
        with self._lock:
            return [replies for replies, _ in self._unsaved]

    def saved(self, requests: int) -> None:
        with self._lock:
            del self._unsaved[:requests]

    @contextmanager
    def paying(self, price: Price, input_tokens: int, times: int = 1) -> Iterator[Callable[[Reply], Reply]]:
        """Gives a function that prices a reply and puts it on the bill."""
        held = self.cap.hold(price, input_tokens, times, self._called_off)
        replies: list[Reply] = []

        def bill(reply: Reply) -> Reply:
            priced = self.cap.priced(reply, price)
            replies.append(Reply(model=reply.model, usage=reply.usage, cost=priced.cost))
            return priced

        try:
            with self._lock:
                if held and self.at_stake > self._staked:
                    self._staked = self.at_stake
                    self._stake(self._staked)
            yield bill
        finally:
            with self._lock:
                counted = self.cap.release(held, (reply.cost for reply in replies))
                self._unsaved += [(replies, counted)] if replies else []

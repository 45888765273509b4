"""The processes of `memjudge worker`, and the models that each can reach."""

from datetime import datetime

from memjudge.domain.base import Closed
from memjudge.domain.job import Order


class Reach(Closed):
    """An endpoint that a process is set up for."""

    is_claude: bool
    url: str
    has_key: bool

    def serves(self, order: Order, needs_key: bool = False) -> bool:
        is_there = (self.is_claude, self.url) == (order.judge.is_claude, order.base_url)
        return is_there and (self.has_key or not needs_key)


class Member(Closed):
    id: str
    name: str
    """Its machine and its process id."""
    started: datetime
    """By the database's clock."""
    slots: int
    """How many jobs it runs at once."""
    reaches: tuple[Reach, ...]

    def serves(self, order: Order, needs_key: bool = False) -> bool:
        return any(reach.serves(order, needs_key) for reach in self.reaches)

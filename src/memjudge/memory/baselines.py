"""Memories that keep what was said word for word, and do not look at the query."""

from collections import defaultdict, deque
from collections.abc import Sequence

from memjudge.memory.interface import Record

WINDOW_TURNS = 20


class Verbatim:
    """Keeps each user's latest `most` turns, or all. A preset memory is a turn; a tool's result is not."""

    def __init__(self, most: int | None = None) -> None:
        self._kept: defaultdict[str, deque[Record]] = defaultdict(lambda: deque(maxlen=most))

    def write(self, user_id: str, records: Sequence[Record]) -> None:
        self._kept[user_id].extend(record for record in records if record["role"] != "tool")

    def search(self, user_id: str, query: str, today: str = "") -> Sequence[Record]:
        return self.list(user_id)

    def list(self, user_id: str) -> Sequence[Record]:
        return tuple(self._kept[user_id])

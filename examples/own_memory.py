"""A memory system: it keeps what each user said, and returns the latest three.

memjudge run --model claude-sonnet-5-6 --memory none,examples/own_memory.py:Latest --run mine
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

Record = dict[str, Any]


class Latest:
    def __init__(self) -> None:
        self._kept: defaultdict[str, list[Record]] = defaultdict(list)

    def write(self, user_id: str, records: Sequence[Record]) -> None:
        self._kept[user_id] += [record for record in records if record["role"] in ("memory", "user")]

    def search(self, user_id: str, query: str) -> Sequence[Record]:
        return self._kept[user_id][-3:]

    def list(self, user_id: str) -> Sequence[Record]:
        return self._kept[user_id]

"""What every memory system offers."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

Record = Mapping[str, Any]
"""One that is written has an `id`, a `role`, its `text`, the date `today` and perhaps `when`, in words.

Its role is `memory` for a fact from before the case, or else `user`, `assistant` or `tool`.
One that is returned needs only its `text`.
"""


class Memory(Protocol):
    def write(self, user_id: str, records: Sequence[Record]) -> None: ...

    def search(self, user_id: str, query: str) -> Sequence[Record]: ...

    def list(self, user_id: str) -> Sequence[Record]: ...

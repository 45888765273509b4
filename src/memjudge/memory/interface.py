"""The interface of a memory system under test, and the services that each is given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from memjudge.llm.chat import ChatRequest, ChatResponse
from memjudge.llm.prompt import Prompt

if TYPE_CHECKING:
    from memjudge.memory.embeddings import Embeddings

MESSAGES_A_REQUEST = 20
EVERYTHING = 100_000
"""The limit for a library that lists only up to one."""

Record = Mapping[str, Any]
"""One that is written has an `id`, a `role`, its `text`, the date `today` and perhaps `when`, in words.

Its role is `memory` for a fact from before the case, or else `user`, `assistant` or `tool`.
One that is returned needs only its `text`.
"""


class Memory(Protocol):
    """A memory system under test.

    To add one, write a class with these three methods and list it in `registry.MEMORIES`.
    """

    def write(self, user_id: str, records: Sequence[Record]) -> None: ...

    def search(self, user_id: str, query: str, today: str) -> Sequence[Record]: ...

    def list(self, user_id: str) -> Sequence[Record]: ...


@dataclass(frozen=True)
class MemoryServices:
    """The run's embedder and model, so that every memory uses the same ones and is on the same bill."""

    embeddings: "Embeddings | None" = None
    ask: Callable[[Prompt], str] | None = None
    talk: Callable[[ChatRequest], ChatResponse] | None = None


def as_chats(records: Sequence[Record]) -> Iterator[list[dict[str, str]]]:
    """The user's and the assistant's messages, as many at a time as a model can take notes of."""
    said = [
        {"role": "assistant" if one["role"] == "assistant" else "user", "content": one["text"]}
        for one in records
        if one["role"] != "tool"
    ]
    return (said[start : start + MESSAGES_A_REQUEST] for start in range(0, len(said), MESSAGES_A_REQUEST))

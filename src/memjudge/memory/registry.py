"""The built-in memories, by the name that `--memory` takes. Each trial gets a new one."""

from collections.abc import Callable
from enum import Enum, auto
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from memjudge.domain.experiment import NONE, WINDOW
from memjudge.memory.baselines import WINDOW_TURNS, Verbatim
from memjudge.memory.interface import Memory, MemoryServices
from memjudge.memory.rag import Rag, bm25


class Need(Enum):
    """Whether a memory system uses the run's model, or its embedder."""

    NEVER = auto()
    IF_GIVEN = auto()
    ALWAYS = auto()


class MemorySystem(NamedTuple):
    """A built-in memory: how to make one, and what it needs."""

    make: Callable[[MemoryServices], Memory]
    model: Need = Need.NEVER
    embedder: Need = Need.NEVER
    package: str | None = None
    """What it imports. The extra that installs it has the memory's name."""
    only_claude: bool = False
    instructions: int = 2000
    """About how many tokens it tells its model with each request."""


def _late(module: str) -> Callable[[MemoryServices], Memory]:
    """Its libraries take seconds to import, and may not be installed."""
    return lambda services: import_module(f"memjudge.memory.{module}").made_with(services)


MEMORIES = {
    NONE: MemorySystem(lambda _: Verbatim(0)),
    WINDOW: MemorySystem(lambda _: Verbatim(WINDOW_TURNS)),
    "full": MemorySystem(lambda _: Verbatim()),
    "rag": MemorySystem(lambda services: Rag(services.embeddings or bm25), embedder=Need.IF_GIVEN),
    "layered": MemorySystem(_late("layered"), Need.ALWAYS, Need.IF_GIVEN),
    "mem0": MemorySystem(_late("with_mem0"), Need.IF_GIVEN, Need.ALWAYS, "mem0", instructions=10_000),
    "langmem": MemorySystem(_late("with_langmem"), Need.IF_GIVEN, Need.ALWAYS, "langmem"),
    "claude-memory": MemorySystem(_late("claude_tool"), Need.ALWAYS, only_claude=True),
}


def is_installed(name: str) -> bool:
    package = MEMORIES[name].package if name in MEMORIES else None
    return package is None or find_spec(package) is not None

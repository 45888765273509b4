"""The built-in memories, by the name that `--memory` takes. Each trial gets a new one."""

from collections.abc import Callable
from enum import Enum, auto
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from memjudge.domain.experiment import NONE, WINDOW
from memjudge.memory.baselines import WINDOW_TURNS, Verbatim
from memjudge.memory.interface import Means, Memory
from memjudge.memory.rag import Rag, bm25


class Use(Enum):
    NEVER = auto()
    IF_GIVEN = auto()
    ALWAYS = auto()


class Kind(NamedTuple):
    make: Callable[[Means], Memory]
    model: Use = Use.NEVER
    embedder: Use = Use.NEVER
    package: str | None = None
    """What it imports. The extra that installs it has the memory's name."""
    only_claude: bool = False
    instructions: int = 2000
    """About how many tokens it tells its model with each request."""


def _late(module: str) -> Callable[[Means], Memory]:
    """Its libraries take seconds to import, and may not be installed."""
    return lambda means: import_module(f"memjudge.memory.{module}").made_with(means)


MEMORIES = {
    NONE: Kind(lambda _: Verbatim(0)),
    WINDOW: Kind(lambda _: Verbatim(WINDOW_TURNS)),
    "full": Kind(lambda _: Verbatim()),
    "rag": Kind(lambda means: Rag(means.embeddings or bm25), embedder=Use.IF_GIVEN),
    "layered": Kind(_late("layered"), Use.ALWAYS, Use.IF_GIVEN),
    "mem0": Kind(_late("with_mem0"), Use.IF_GIVEN, Use.ALWAYS, "mem0", instructions=10_000),
    "langmem": Kind(_late("with_langmem"), Use.IF_GIVEN, Use.ALWAYS, "langmem"),
    "claude-memory": Kind(_late("claude_tool"), Use.ALWAYS, only_claude=True),
}


def is_installed(name: str) -> bool:
    package = MEMORIES[name].package if name in MEMORIES else None
    return package is None or find_spec(package) is not None

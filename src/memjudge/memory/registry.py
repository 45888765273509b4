"""The built-in memories, by the name that `--memory` takes. Each trial gets a new one."""

from collections.abc import Callable

from memjudge.domain.experiment import NONE, WINDOW
from memjudge.memory.baselines import WINDOW_TURNS, Verbatim
from memjudge.memory.interface import Memory
from memjudge.memory.rag import Rag, Scorer

MEMORIES: dict[str, Callable[[Scorer], Memory]] = {
    NONE: lambda _: Verbatim(0),
    WINDOW: lambda _: Verbatim(WINDOW_TURNS),
    "full": lambda _: Verbatim(),
    "rag": Rag,
}

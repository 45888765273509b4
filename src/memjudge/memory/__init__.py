"""Memory systems under test. The names below are public, and docs/memory.md describes them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from memjudge.memory.layered import Claim, ExtractionFailed, LayeredMemory, NeedsModel, Record, Write

__all__ = ["Claim", "ExtractionFailed", "LayeredMemory", "NeedsModel", "Record", "Write"]


def __getattr__(name: str) -> object:
    """Late, as a page that lists the memories needs none of them."""
    if name not in __all__:
        raise AttributeError(f"module 'memjudge.memory' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("memjudge.memory.layered"), name)

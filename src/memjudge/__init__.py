"""Test whether an AI agent remembers its users correctly.

The public surface is the `memjudge` command, its file formats, the names below (docs/python.md), and
those of `memjudge.memory`. Every other module is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from memjudge.scripting import Error, import_trials, report, run

__all__ = ["Error", "import_trials", "report", "run"]


def __getattr__(name: str) -> object:
    """Late, as every command imports this package."""
    if name not in __all__:
        raise AttributeError(f"module 'memjudge' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("memjudge.scripting"), name)

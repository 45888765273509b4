"""promptfoo's output: tests become cases, and each provider with each prompt becomes a run."""

from memjudge.formats.evals.promptfoo.output import READER

__all__ = ["READER"]

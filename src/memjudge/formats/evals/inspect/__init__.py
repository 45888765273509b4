"""Inspect logs, as .json or .eval: samples become trials, and epochs their repeats."""

from memjudge.formats.evals.inspect.logs import READER

__all__ = ["READER"]

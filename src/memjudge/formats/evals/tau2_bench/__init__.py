"""tau2-bench results: tasks become cases, simulations become trials, and rewards become scores."""

from memjudge.formats.evals.tau2_bench.results import READER

__all__ = ["READER"]

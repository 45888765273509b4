"""Results of benchmarks and evaluation tools."""

from memjudge.formats.reader import Reader

READERS: dict[str, Reader] = {}

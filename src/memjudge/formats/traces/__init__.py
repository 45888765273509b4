"""Traces of an agent at work."""

from memjudge.formats.reader import Reader

READERS: dict[str, Reader] = {}

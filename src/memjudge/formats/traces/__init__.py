"""Traces of an agent at work."""

from memjudge.formats.reader import Reader
from memjudge.formats.traces import langfuse, otel

READERS: dict[str, Reader] = {"langfuse": langfuse.READER, "otel": otel.READER}

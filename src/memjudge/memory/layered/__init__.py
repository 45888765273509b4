"""The reference memory: a model says what was claimed, and plain code decides what is kept."""

from memjudge.memory.layered.extraction import ExtractionFailed, NeedsModel
from memjudge.memory.layered.memory import LayeredMemory, made_with
from memjudge.memory.layered.records import Claim, Record, Write

__all__ = ["Claim", "ExtractionFailed", "LayeredMemory", "NeedsModel", "Record", "Write", "made_with"]

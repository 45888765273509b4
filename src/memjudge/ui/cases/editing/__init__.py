"""The parts of the case editor."""

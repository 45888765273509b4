"""The parts of the Hand test page."""

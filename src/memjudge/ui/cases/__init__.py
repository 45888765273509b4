"""The parts of the Cases page."""

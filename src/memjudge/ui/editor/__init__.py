"""The case editor."""

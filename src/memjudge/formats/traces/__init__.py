"""Traces of an agent at work."""

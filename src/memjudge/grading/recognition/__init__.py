"""Recognising which case a logged conversation tests, from what its user typed."""

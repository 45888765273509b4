"""Reviewing in Excel."""

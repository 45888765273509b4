"""Estimators, as pure functions. docs/figures.md gives the methods."""

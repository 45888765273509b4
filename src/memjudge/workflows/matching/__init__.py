"""Importing a log whose conversations name no case."""

"""Explaining a failure: its kind and stage, what the memory held, and where a wrong value came from."""

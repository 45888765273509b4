"""The built-in travel agent: its skills, and tools over simulated inventory."""

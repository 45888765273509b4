"""Memory systems under test. docs/running.md describes their interface."""

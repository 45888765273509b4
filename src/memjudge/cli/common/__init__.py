"""Shared by commands: printing, the flags that select trials, following a job, and the gate for CI."""

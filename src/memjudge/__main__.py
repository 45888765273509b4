"""Runs the `memjudge` command as `python -m memjudge`."""

from memjudge.cli import main

main()

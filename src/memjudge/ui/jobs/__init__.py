"""The list of jobs on the Runs page."""

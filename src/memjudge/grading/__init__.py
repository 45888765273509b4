"""Grading one trial, with no I/O: rule checks, the judge's question, and explaining a failure."""

"""Importing a log whose conversations name no case: each is matched to the case that it tests.

`match_report` guesses, `plan` holds what the user decided, and `match_filter` makes the trials.
"""

"""Running the rule checks on stored trials and deciding their statuses, at import and in `memjudge regrade`.

The checks themselves are in `memjudge.grading`.
"""

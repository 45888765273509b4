"""The Calibration and Rubrics pages, and `memjudge calibrate`.

They measure a judge against the reviewers' labels, draw the audits behind a corrected pass rate, and backtest
a new rubric.
"""

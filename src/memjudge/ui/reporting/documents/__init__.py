"""The weekly report as a file. It is worded once, in `weekly.py`, and each writer only lays it out.

Nothing here imports Streamlit, as `memjudge weekly` uses it too.
"""

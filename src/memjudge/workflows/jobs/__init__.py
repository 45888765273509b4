"""Long work in the background: starting, following and cancelling jobs, and the workers that do them.

What a job does is in `judging` and `runs`.
"""

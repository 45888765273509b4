"""The Runs page, `memjudge run` and `memjudge runs`: playing cases against an agent, and managing runs.

An experiment is one order to play, which makes a run for each memory. Playing one case is in
`memjudge.runner`.
"""

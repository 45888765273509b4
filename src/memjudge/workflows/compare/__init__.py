"""The Compare page and `memjudge compare`: two runs or weeks paired on the case, and the gate for CI."""

"""The Findings page and `memjudge findings`: failures that are followed to their fix."""

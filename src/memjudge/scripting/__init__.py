"""memjudge from Python: the functions that `import memjudge` offers (docs/python.md)."""

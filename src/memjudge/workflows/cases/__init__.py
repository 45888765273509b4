"""The Cases page and `memjudge cases`: listing, importing and exporting cases, and finding their faults."""

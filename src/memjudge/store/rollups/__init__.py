"""Counts that are kept beside the trials so that no page reads them all, and the queries that read those."""

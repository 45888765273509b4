"""The queries of jobs, their replies and batches, and workers."""

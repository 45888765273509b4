"""The Review and Queues pages: replaying a trial, giving verdicts, sharing the work, and disputes."""

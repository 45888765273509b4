"""Judging trials with an LLM: planning a job, carrying it out by each route, and saving its verdicts."""

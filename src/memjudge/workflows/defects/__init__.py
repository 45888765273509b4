"""Findings: failures that are followed to their fix."""

"""Reviewing in Excel: writing a reviewer's workbook, and recording the verdicts in it."""

"""Uploading files of trials."""

"""Bytes and containers: opening a user's file, archives, JSON, YAML, and writing a file."""

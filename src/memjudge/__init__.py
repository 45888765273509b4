"""Test whether an AI agent remembers its users correctly.

The public surface is the `memjudge` command and its file formats. Every module here is internal.
"""

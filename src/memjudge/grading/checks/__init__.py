"""The rule checks: a module for each kind, and `whole_answer` for what passing checks may have left unread.

A check passes or fails only what it can account for. Anything else is unsure, and goes to the judge.
"""

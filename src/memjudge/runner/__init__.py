"""Agents under test, their tools, and playing a case against one."""

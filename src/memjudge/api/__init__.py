"""The JSON API. docs/api.md describes it."""

from memjudge.api.app import application

__all__ = ["application"]

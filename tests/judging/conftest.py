from datetime import timedelta

import pytest

from memjudge.workflows.judging import batch, sender


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(sender, "_FIRST_BACKOFF", 0.01)
    monkeypatch.setattr(batch, "_FIRST_PAUSE", 0.01)
    monkeypatch.setattr(batch, "_GRACE", timedelta(seconds=0.2))

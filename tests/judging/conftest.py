import threading
from contextlib import closing
from datetime import timedelta

import pytest

from memjudge.workflows.judging import batch, sender
from memjudge.workflows.worker import Worker
from tests.model_server import assessment


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(sender, "_FIRST_BACKOFF", 0.01)
    monkeypatch.setattr(batch, "_FIRST_PAUSE", 0.01)
    monkeypatch.setattr(batch, "_GRACE", timedelta(seconds=0.2))


@pytest.fixture
def worker(workspace):
    with closing(Worker(workspace)) as opened:
        yield opened


@pytest.fixture
def gate(llm):
    """Each request waits until the test lets one through."""
    permits = threading.Semaphore(0)
    llm.answer = lambda body: permits.acquire(timeout=120) and assessment(body)
    yield permits
    permits.release(1000)

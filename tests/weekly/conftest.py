import pytest

from tests.weekly.steps import Commands


@pytest.fixture
def memjudge(workspace, monkeypatch, capsys):
    return Commands(monkeypatch, capsys)

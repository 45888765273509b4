import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from memjudge.settings import Settings
from memjudge.workflows.workspace import Workspace
from tests.model_server import ModelServer
from tests.weekly.steps import Commands

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

ZONE = "Asia/Shanghai"


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """No test sees the developer's own workspace, language or keys."""
    for name in [name for name in os.environ if name.startswith(("MEMJUDGE_", "ANTHROPIC_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MEMJUDGE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("MEMJUDGE_TZ", ZONE)
    monkeypatch.setenv("MEMJUDGE_LANG", "en")


@pytest.fixture(scope="session")
def new_home(tmp_path_factory):
    """A new workspace's folder, made once and copied, which is quicker than making each."""
    home = tmp_path_factory.mktemp("new") / "home"
    Workspace(Settings(home=home, db=None, tz=ZONE)).close()
    return home


@pytest.fixture
def open_workspace(new_home, tmp_path):
    opened = []

    def open_one(name=None):
        home = tmp_path / (name or f"home-{len(opened)}")
        shutil.copytree(new_home, home)
        opened.append(Workspace(Settings(home=home)))
        return opened[-1]

    yield open_one
    for workspace in opened:
        workspace.close()


@pytest.fixture
def workspace(open_workspace):
    """The workspace that MEMJUDGE_HOME names."""
    return open_workspace("home")


@pytest.fixture
def memjudge(workspace, monkeypatch, capsys):
    """The command, without a process of its own."""
    return Commands(monkeypatch, capsys)


@pytest.fixture
def llm(monkeypatch):
    """A stand-in for both APIs, which the environment points to."""
    with ModelServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server

import os
import shutil
import signal
import sys
from contextlib import ExitStack, closing
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from memjudge.settings import Settings
from memjudge.workflows.workspace import Workspace
from tests.model_server import ModelServer
from tests.postgres_server import PostgresServer, programs
from tests.workflows.reporting.steps import Commands

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and so would the commands that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

ZONE = "Asia/Shanghai"
BACKENDS = ("sqlite", "postgresql")


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """No test sees the developer's own workspace, language or keys."""
    for name in [name for name in os.environ if name.startswith(("MEMJUDGE_", "ANTHROPIC_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MEMJUDGE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("MEMJUDGE_TZ", ZONE)
    monkeypatch.setenv("MEMJUDGE_LANG", "en")
    # Streamlit leaves its page as `__main__`, which a later test's spawned process would run again.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture(scope="session")
def new_home(tmp_path_factory):
    """A new workspace's folder, made once and copied, which is quicker than making each."""
    home = tmp_path_factory.mktemp("new") / "home"
    Workspace(Settings(home=home, db=None, tz=ZONE)).close()
    return home


def pytest_addoption(parser):
    parser.addoption("--all-on-postgresql", action="store_true", help="Not only the tests marked `both`.")
    parser.addoption("--thorough", action="store_true", help="With the long tests that CI has no time for.")


def pytest_collection_modifyitems(config, items):
    # The long tests in a browser come first, so that no process is left alone with one at the end.
    items.sort(key=lambda item: item.path.parent.name != "ui")
    if not config.getoption("--thorough"):
        left_out = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_generate_tests(metafunc):
    """A test marked `both` runs on each database, and one marked `postgresql` or `sqlite` on that alone."""
    if "backend" in metafunc.fixturenames:
        marked = metafunc.definition.get_closest_marker
        only = [name for name in BACKENDS if marked(name)]
        if not only and metafunc.config.getoption("--all-on-postgresql"):
            only = ["postgresql"]
        if only or marked("both"):
            metafunc.parametrize("backend", only or BACKENDS)


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PostgreSQL 15 or newer.")
    with PostgresServer("fsync=off", "autovacuum=off", "full_page_writes=off") as server:
        yield server


@pytest.fixture(scope="session")
def new_database(postgres, tmp_path_factory):
    """Like `new_home`."""
    name = postgres.new_database()
    Workspace(Settings(home=tmp_path_factory.mktemp("new"), db=postgres.url(name), tz=ZONE)).close()
    return name


@pytest.fixture
def open_workspace(backend, request, tmp_path):
    with ExitStack() as opened:
        numbers = count()

        def open_one(name=None):
            home, url = tmp_path / (name or f"home-{next(numbers)}"), None
            if backend == "sqlite":
                shutil.copytree(request.getfixturevalue("new_home"), home)
            else:
                server = request.getfixturevalue("postgres")
                database = server.new_database(request.getfixturevalue("new_database"))
                opened.callback(server.drop, database)
                home.mkdir()
                url = server.url(database)
            return opened.enter_context(closing(Workspace(Settings(home=home, db=url))))

        yield open_one


@pytest.fixture
def workspace(open_workspace, monkeypatch):
    """The workspace that MEMJUDGE_HOME and MEMJUDGE_DB name."""
    opened = open_workspace("home")
    if opened.settings.db:
        monkeypatch.setenv("MEMJUDGE_DB", opened.settings.db)
    return opened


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

import pytest

from memjudge.workflows.admin.tokens import create_token
from tests.api.steps import Client, Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def api(server, workspace):
    """A client with a reviewer's token."""
    server.get_workspace = lambda: workspace
    return Client(server.port, create_token(workspace, "ci")[1])

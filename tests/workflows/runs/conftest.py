import pytest

from memjudge.llm import retries
from tests.model_server import ModelServer, Raw
from tests.workflows.runs.steps import as_a_model


@pytest.fixture
def model(llm, monkeypatch, tmp_path):
    """The stand-in, as an agent's model. It needs no certificates, which are slow to load."""
    monkeypatch.setattr(retries, "_FIRST_BACKOFF", 0.001)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    llm.answer = as_a_model
    return llm


@pytest.fixture
def endpoint():
    """A team's agent over HTTP. `answer` takes a request."""
    with AgentServer() as server:
        yield server


class AgentServer(ModelServer):
    def respond(self, method, url, body):
        self.requests.append(body)
        return self.answer(body) if url == "/answer" else Raw(404, "no such page")

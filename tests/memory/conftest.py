from tests.workflows.runs.conftest import model  # noqa: F401

from tests.workflows.judging.conftest import _short_waits, gate, llm, new_database, worker  # noqa: F401

from tests.running.conftest import model  # noqa: F401

from itertools import count

import pytest

from memjudge.settings import Settings


@pytest.fixture
def nowhere(request, tmp_path):
    """Gives the settings of a workspace that does not exist yet, on the database that is named."""
    numbers = count()

    def settings(backend="sqlite"):
        url = None
        if backend == "postgresql":
            server = request.getfixturevalue("postgres")
            name = server.new_database()
            request.addfinalizer(lambda: server.drop(name))
            url = server.url(name)
        return Settings(home=tmp_path / f"new-{next(numbers)}", db=url)

    return settings

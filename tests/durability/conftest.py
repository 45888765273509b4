import os
import shutil

import pytest


@pytest.fixture(autouse=True)
def _needs_prlimit():
    if not shutil.which("prlimit"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need Linux's prlimit.")

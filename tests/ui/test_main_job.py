"""Import, override a trial, restart, and find the rate changed: however memjudge is installed."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from tests.builders import ROOT
from tests.formats.evals.test_tau_bench import tau
from tests.ui.driver import MEMJUDGE, Server, all_saved, on_screen, press

SAMPLE = ROOT.parent / "shared" / "samples" / "tau-bench"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def uv():
    found = os.environ.get("UV") or shutil.which("uv")
    if found is None:
        pytest.skip("uv is not on PATH; scripts/run.py provides it")
    return found


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a new git repository, with a stray database beside the demo."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    (copy / "data" / "stray.db").touch()
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "copy"],
    ):
        run("git", *step, cwd=copy)
    return copy


@pytest.fixture(
    params=[*(pytest.param(name, marks=pytest.mark.thorough) for name in ("checkout", "git URL")), "wheel"]
)
def memjudge(request, browser, tmp_path):
    if request.param == "checkout":
        return MEMJUDGE
    uv, repository = request.getfixturevalue("uv"), request.getfixturevalue("repository")
    package = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(uv, "build", "--out-dir", tmp_path, cwd=repository)
        (package,) = tmp_path.glob("*.whl")
        names = zipfile.ZipFile(package).namelist()
        assert [name for name in names if not name.startswith("memjudge") or name.endswith(".db")] == []
    locked = tmp_path / "locked.txt"
    locked.write_text(
        run(uv, "export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", cwd=repository)
    )
    run(uv, "venv", "--python", sys.executable, tmp_path / "venv", cwd=tmp_path)
    run(uv, "pip", "install", "--python", tmp_path / "venv", "--constraints", locked, package, cwd=tmp_path)
    return (
        shutil.which(
            "memjudge", path=os.pathsep.join(str(tmp_path / "venv" / d) for d in ("bin", "Scripts"))
        ),
    )


def test_an_override_changes_the_rate_and_survives_a_restart(memjudge, open_page, tmp_path):
    """On the public sample where it is at hand; otherwise on results of the same size and rate."""
    results = SAMPLE
    if not SAMPLE.exists():
        results = tmp_path / "results.json"
        results.write_text(json.dumps([tau(n // 4, n % 4, reward=float(n >= 69)) for n in range(100)]))
    assert (
        json.loads(run(*memjudge, "import", results, "--run", "airline", "--json", cwd=tmp_path))["added"]
        == 100
    )

    serve = (*memjudge, "serve", "--no-browser", "--port")
    with Server(tmp_path / "home", serve, MEMJUDGE_REVIEWER="qa1") as server:
        page = open_page(server, "/runs")
        expect(page.locator("[data-rate]")).to_have_text("31.0%")
        page.locator(".mj-grid .mj-cell.is-fail").first.click()
        # In the public sample a tool had given the wrong value, which leaves it unsure.
        expect(page.locator("[data-mismatch], tr.is-unsure").first).to_contain_text(re.compile("[✗?]"))
        press(page, "tau-bench/0.1", "p")
        on_screen(page, "tau-bench/0.2")
        all_saved(page)
        page.close()
        server.kill()
        server.start()
        expect(open_page(server, "/").locator("[data-rate]")).to_have_text("32.0%")
    assert json.loads(run(*memjudge, "report", "--json", cwd=tmp_path))["total"]["passed"] == 32

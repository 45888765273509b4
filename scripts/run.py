"""Installs what is needed, then runs memjudge, the tests or the linters. Needs only Python 3.11 or newer.

python scripts/run.py demo      any memjudge command
python scripts/run.py test      the tests; further arguments go to pytest
python scripts/run.py lint      ruff, mypy and import-linter
python scripts/run.py uv ...    uv itself, as in `uv run python -m benchmarks.run`
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def uv() -> str:
    """A private copy in .uv/, so that nothing is installed outside the checkout."""
    scripts = ROOT / ".uv" / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("uv", path=scripts):
        print("Installing uv into .uv/ ...", file=sys.stderr)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", ROOT / ".uv"]):
            sys.exit(
                "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
            )
        if subprocess.call([scripts / "python", "-m", "pip", "install", "--quiet", "uv>=0.13"]):
            sys.exit("pip could not install uv. Check the network and pip's settings, then run this again.")
    return str(scripts / "uv")


def run(*arguments: str, cwd: Path | None = None) -> int:
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    child = subprocess.Popen([uv(), *arguments], cwd=cwd, env=environment)
    # Ctrl+C reaches the child by itself; a plain kill would leave it running.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("memjudge needs Python 3.11 or newer.")
    locked = ["run", "--frozen", "--project", str(ROOT)]
    if not (ROOT / ".venv").exists():
        locked += ["--python", sys.executable]
    command = arguments[0] if arguments else "--help"
    if command == "uv":
        return run(*arguments[1:])
    if command == "test":
        # In their own order, so that the long browser tests do not come last.
        shared = "--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"
        return run(*locked, "pytest", *shared, *arguments[1:], cwd=ROOT)
    if command == "lint":
        first, *rest = LINTERS  # Each sync takes seconds to find that nothing needs compiling.
        return max(run(*locked, *one, cwd=ROOT) for one in (first, *(("--no-sync", *one) for one in rest)))
    return run(*locked, "--no-dev", "--extra=openai", "memjudge", command, *arguments[1:])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

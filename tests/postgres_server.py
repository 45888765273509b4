"""A PostgreSQL server of the tests' own, from the programs that are installed. The benchmarks use it too."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg
import pytest


def programs():
    """Their folder. Debian keeps them off PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class PostgresServer:
    def __init__(self, *settings, parent=None, wal=None):
        """Each setting is NAME=VALUE. Its files go in a new folder within `parent`, and its WAL in `wal`."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix="memjudge-postgres-", dir=parent))
        own = f"port={self.port}", "listen_addresses=127.0.0.1", "unix_socket_directories="
        self._settings = [f"--{setting}" for setting in (*own, *settings)]
        self._numbers = count()
        self._wal = [f"--waldir={wal}", "--wal-segsize=1"] if wal else []
        # It refuses to run as root.
        self.user = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
        if self.user:
            shutil.chown(self.folder, "nobody")

    def url(self, database):
        return f"postgresql://memjudge@127.0.0.1:{self.port}/{database}"

    def new_database(self, template="template0"):
        """Returns its name."""
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def owned_database(self, password="secret"):
        """The URL of a new one, for an owner with no other right."""
        name = f"team_{next(self._numbers)}"
        self.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
        self.execute(f"CREATE DATABASE {name} OWNER {name}")
        return f"postgresql://{name}:{password}@127.0.0.1:{self.port}/{name}"

    def drop(self, name):
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def pids(self):
        with psycopg.connect(self.url("postgres")) as connection:
            return [
                self.process.pid,
                *(pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")),
            ]

    def start(self):
        command = [programs() / "postgres", "-D", "data", *self._settings]
        output = {"stdout": self._log, "stderr": self._log}
        self.process = subprocess.Popen(command, cwd=self.folder, **output, **self.user)
        while self.process.poll() is None:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.02)
        self._log.seek(0)
        raise AssertionError(self._log.read().decode())

    def crash(self):
        """With no checkpoint, so that the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def __enter__(self):
        # A language's order of words, as most servers have, and unlike SQLite's.
        options = "-D data -U memjudge -A trust -E UTF8 -N --locale=C --locale-provider=icu --icu-locale=en"
        command = [programs() / "initdb", *options.split(), *self._wal]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self.user)
        self._log = tempfile.TemporaryFile()  # Not on its own disk, which a test may fill.
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        self._log.close()
        shutil.rmtree(self.folder)


@pytest.fixture(name="own_postgres")
def crashable(postgres):
    """The shared server, for a test that crashes it. The system keeps what it wrote, fsync or not."""
    postgres.execute("CHECKPOINT")  # Or it would replay all that the earlier tests did.
    yield postgres
    if postgres.process.poll() is not None:
        postgres.start()

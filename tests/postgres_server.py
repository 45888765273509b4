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


def programs():
    """Their folder. Debian keeps them off PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class PostgresServer:
    def __init__(self, *settings, parent=None):
        """Each setting is NAME=VALUE. Its files go in a new folder within `parent`."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix="memjudge-postgres-", dir=parent))
        own = f"port={self.port}", "listen_addresses=127.0.0.1", "unix_socket_directories="
        self._settings = [f"--{setting}" for setting in (*own, *settings)]
        self._numbers = count()
        # It refuses to run as root.
        self._user = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder, "nobody")

    def url(self, database):
        return f"postgresql://memjudge@127.0.0.1:{self.port}/{database}"

    def new_database(self, template="template0"):
        """Returns its name."""
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def drop(self, name):
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def start(self):
        with (self.folder / "log").open("ab") as log:
            command = [programs() / "postgres", "-D", "data", *self._settings]
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._user)
        while self.process.poll() is None:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.02)
        raise AssertionError((self.folder / "log").read_text(encoding="utf-8"))

    def crash(self):
        """With no checkpoint, so that the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def __enter__(self):
        # A language's order of words, as most servers have, and unlike SQLite's.
        options = "-D data -U memjudge -A trust -E UTF8 -N --locale=C --locale-provider=icu --icu-locale=en"
        command = [programs() / "initdb", *options.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self._user)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

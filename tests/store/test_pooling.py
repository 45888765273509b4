"""A pooler that moves a client between the server's processes would break the locks."""

import os
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager

import psycopg
import pytest

from memjudge.errors import InputError
from memjudge.store.engine.database import Database
from memjudge.store.engine.postgres import share_sessions


@contextmanager
def pgbouncer(postgres, database, **settings):
    """Gives the database's URL through it."""
    if not (program := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs PgBouncer.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
    lines = ["[databases]", f"{database} = host=127.0.0.1 port={postgres.port} user=memjudge", "[pgbouncer]"]
    file = postgres.folder / "pgbouncer.ini"
    file.write_text("\n".join([*lines, *(f"{name} = {value}" for name, value in settings.items())]))
    with subprocess.Popen([program, file], stderr=subprocess.PIPE, text=True, **postgres.user) as process:
        try:
            assert any("process up" in line for line in process.stderr)
            yield f"postgresql://memjudge@127.0.0.1:{port}/{database}"
        finally:
            process.kill()


@pytest.mark.parametrize(("mode", "in_turn"), [("transaction", 0), ("transaction", 1), ("statement", 0)])
def test_pgbouncer_is_refused_unless_it_keeps_sessions(postgres, mode, in_turn):
    with pgbouncer(postgres, "postgres", pool_mode=mode, server_round_robin=in_turn) as url:
        if in_turn:  # Gives the pool two processes to take turns.
            with psycopg.connect(url) as one, psycopg.connect(url) as other:
                one.execute("SELECT 1"), other.execute("SELECT 1")
        with pytest.raises(InputError, match="pool_mode = session"):
            Database(url)


@pytest.mark.postgresql
def test_locks_hold_through_pgbouncer_in_session_mode(workspace, postgres):
    name = workspace.settings.db.rpartition("/")[2]
    with pgbouncer(postgres, name, pool_mode="session") as url, closing(Database(url)) as pooled:
        assert pooled.locks.claim("job")
        assert not workspace.database.locks.claim("job")


def test_sessions_are_told_apart_by_the_servers_process(postgres):
    url = postgres.url("postgres")
    with psycopg.connect(url) as one, psycopg.connect(url) as other:
        assert not share_sessions(one, other)
        assert share_sessions(one, one)

"""PostgreSQL, through psycopg."""

from pathlib import Path
from typing import Any

import psycopg
from psycopg import errors
from sqlalchemy import URL, Connection, create_engine, event, exc

from memjudge.errors import InputError
from memjudge.store.engine.backend import WAIT_FOR_WRITER_SECONDS, Trouble
from memjudge.store.engine.locks import Locks
from memjudge.store.engine.postgres_locks import SILENCE_SECONDS, AdvisoryLocks, holder_of, key_of
from memjudge.text import Text

_OLDEST_VERSION = 14
"""The first with `idle_session_timeout`, which frees a frozen worker's locks."""
# Either end notices within half a minute that the other's machine has gone.
_CLIENT = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
    "application_name": "memjudge",
    "client_encoding": "utf8",
}
_SESSION = f"""
SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
SET tcp_user_timeout = 25000; SET lock_timeout = '{WAIT_FOR_WRITER_SECONDS}s';
SET default_transaction_isolation = 'read committed';
SET jit = off; SET work_mem = '32MB'; SET plan_cache_mode = force_custom_plan;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
# A writer that freezes must not hold up the rest for long.
_TAKE_TURN = (
    f"SELECT set_config('idle_in_transaction_session_timeout', '{SILENCE_SECONDS}s', true),"
    f" pg_advisory_xact_lock({key_of('writer')})"
)
# No time-out of the server's covers one that froze halfway through sending many rows.
_EVICT_FROZEN = f"""
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE pid IN ({holder_of("writer")}) AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite')
AND query !~* '^COPY' AND query_start < now() - current_setting('lock_timeout')::interval * 0.75
"""


class Postgres:
    driver_error: type[Exception] = psycopg.Error
    file: Path | None = None

    def __init__(self, url: URL) -> None:
        if "@" in f"{url.host}{url.database}":  # The rest of a password, which messages would then show.
            raise InputError(Text("worker.unescaped_password"))
        self.name = url.difference_update_query(["password", "sslpassword"]).render_as_string()
        url = url.set(drivername="postgresql+psycopg", query={**_CLIENT, **url.query})
        # Testing each connection before use is what carries a process through the server's restart.
        self.engine = create_engine(url, pool_pre_ping=True, pool_size=8, max_overflow=22, pool_timeout=10)
        event.listen(self.engine, "connect", self._configure, insert=True)
        self.locks: Locks = AdvisoryLocks(self.engine, self.name)
        self._keeps_sessions = False

    def begin_reading(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def begin_writing(self, connection: Connection) -> None:
        try:
            connection.exec_driver_sql(_TAKE_TURN)
        except exc.OperationalError as error:
            if not isinstance(error.orig, errors.LockNotAvailable):
                raise
            connection.rollback()
            if not connection.exec_driver_sql(_EVICT_FROZEN).scalar():
                raise
            connection.exec_driver_sql(_TAKE_TURN)

    def end_writing(self) -> None:
        pass

    def trouble(self, error: BaseException) -> Trouble | None:
        if isinstance(error, errors.DiskFull):
            return "disk_full"
        if isinstance(error, errors.LockNotAvailable):
            return "database_busy"
        if isinstance(error, errors.IdleInTransactionSessionTimeout):
            return "database_away"
        if isinstance(error, psycopg.Error) and error.diag.severity_nonlocalized == "PANIC":
            return "database_away"  # The server is stopping, and a commit may or may not have gone through.
        if isinstance(error, errors.InsufficientPrivilege):
            return "database"
        if isinstance(error, psycopg.IntegrityError | psycopg.ProgrammingError):
            return None
        state = getattr(error, "sqlstate", None) or "08"
        is_lost = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        return "database_away" if is_lost and state.startswith(("08", "57P")) else "database"

    def _configure(self, connection: Any, _: object) -> None:
        try:
            self._check(connection)
        except BaseException:
            connection.close()
            raise
        connection.execute(_SESSION)
        connection.commit()

    def _check(self, connection: Any) -> None:
        version = connection.info.server_version // 10_000
        encoding = connection.info.parameter_status("server_encoding")
        if version < _OLDEST_VERSION or encoding != "UTF8":
            found = {"version": version, "encoding": encoding, "oldest": _OLDEST_VERSION}
            raise InputError(Text("error.unfit_server", database=self.name, **found))
        # A pooler makes up the process id that it announces, so a direct connection costs one query.
        if not self._keeps_sessions and _server_process(connection) != connection.info.backend_pid:
            arguments, options = self.engine.dialect.create_connect_args(self.engine.url)
            with psycopg.connect(*arguments, **options) as other:
                if share_sessions(connection, other):
                    raise InputError(Text("error.pooled_sessions", database=self.name))
        self._keeps_sessions = True


def share_sessions(one: psycopg.Connection[Any], other: psycopg.Connection[Any]) -> bool:
    """Whether either moves between the server's processes, or both use the same one."""
    # In this order, a pool shows whether it hands out its latest process or each in turn.
    seen = {(id(client), _server_process(client)) for client in (one, one, other, other) * 2}
    return len(seen) != 2 or len({process for _, process in seen}) != 2


def _server_process(connection: psycopg.Connection[Any]) -> int:
    """Outside a transaction, which a pooler in statement mode would refuse."""
    connection.autocommit = True
    [(process,)] = connection.execute("SELECT pg_backend_pid()", prepare=False)
    connection.autocommit = False
    return int(process)

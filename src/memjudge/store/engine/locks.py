"""Named locks that come free when their process dies, however it dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout

from memjudge.errors import StorageError
from memjudge.text import Text


class Lock(Protocol):
    @property
    def is_locked(self) -> bool:
        """False once it is released, or lost with the connection to a database server."""

    def release(self) -> None:
        """May be repeated."""


class Locks(Protocol):
    @property
    def grace(self) -> float:
        """Seconds in which a living process takes back a lock that it lost."""

    def is_held(self, name: str) -> bool: ...

    def claim(self, name: str, patience: float = 0) -> Lock | None:
        """None where it stays held for that many seconds, by this process too. Below 0, there is no limit."""

    def close(self) -> None: ...


@contextmanager
def holding(locks: Locks, name: str) -> Iterator[None]:
    """Waits for it without limit."""
    lock = locks.claim(name, patience=-1)
    assert lock is not None
    try:
        yield
    finally:
        lock.release()


class FileLocks:
    """For one machine, which is as far as a SQLite file reaches."""

    grace = 0.0

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def is_held(self, name: str) -> bool:
        if lock := self.claim(name):
            lock.release()
        return lock is None

    def claim(self, name: str, patience: float = 0) -> Lock | None:
        lock = FileLock(self._folder / f"{name}.lock", thread_local=False)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=patience)
        except Timeout:
            return None
        except OSError as error:
            raise StorageError(Text("error.unwritable", file=lock.lock_file, cause=error.strerror)) from error
        return lock

    def close(self) -> None:
        pass

"""Writing a command's output files without replacing anybody's work.

A file is replaced only if this workspace wrote those very contents, or the user insists.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import BinaryIO

from memjudge.domain.access import UserRole
from memjudge.errors import InputError, StorageError
from memjudge.formats.io.target import replacing, writing_to
from memjudge.store import written_files
from memjudge.text import Text
from memjudge.workflows.workspace import Workspace

_DATABASE_SUFFIXES = ("", "-wal", "-shm")


@contextmanager
def output_file(workspace: Workspace, path: Path, *, force: bool = False) -> Iterator[BinaryIO]:
    """The file takes its name once it is whole. It is checked before the work, and again after it."""
    check_replaceable(workspace, path, force=force)
    with replacing(path) as out:
        yield out
        check_replaceable(workspace, path, force=force)
        out.flush()
        _remember(workspace, [_digest(Path(out.name))])


def write_files(workspace: Workspace, files: Sequence[tuple[Path, bytes]], *, force: bool = False) -> None:
    """Writes none of them if one is in the way."""
    digests = [sha256(content).hexdigest() for _, content in files]
    for (path, _), digest in zip(files, digests, strict=True):
        check_replaceable(workspace, path, force=force, new=digest)
    _remember(workspace, digests)
    for path, content in files:
        with replacing(path) as out:
            out.write(content)


def check_replaceable(workspace: Workspace, path: Path, *, force: bool = False, new: str = "") -> None:
    """`new` is the digest of what would be written, where that is known."""
    with writing_to(path):
        database = workspace.database.file
        if database and path.resolve() in [Path(f"{database}{suffix}") for suffix in _DATABASE_SUFFIXES]:
            raise InputError(Text("error.output_is_database", file=path))
        if force or not holds_something(path) or (digest := _digest(path)) == new:
            return
    with workspace.database.reading() as db:
        if not written_files.has(db, digest):
            raise InputError(Text("error.output_in_the_way", file=path))


def holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _remember(workspace: Workspace, digests: Sequence[str]) -> None:
    # An export must still work when the database's disk is full.
    with suppress(StorageError), workspace.database.writing(UserRole.VIEWER) as db:
        written_files.add(db, digests)

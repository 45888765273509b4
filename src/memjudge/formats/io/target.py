"""Writes an output file, so that a failure leaves no half of one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from memjudge.errors import InputError
from memjudge.text import Text


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """An earlier file of that name is replaced only by a complete one."""
    partial = path.parent / f".{uuid4().hex}.partial"
    with writing_to(path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as out:
                yield out
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the system's refusal into an error for the user."""
    try:
        yield
    except OSError as error:
        raise InputError(Text("error.unwritable", file=path, cause=error.strerror)) from error

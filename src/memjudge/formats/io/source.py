"""A user's file, from a path or an upload, read as text in whichever encoding it was saved."""

import io
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import BinaryIO, TextIO

import chardet

from memjudge.errors import InputError
from memjudge.formats.io.archives import GZIP, ZIP, gunzipped
from memjudge.formats.io.unread_kinds import not_text
from memjudge.text import Text

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5", "cp1252")
_CHUNK = 1 << 18
_CELLS_SAMPLED = 100

UNDECODABLE = re.compile("[\udc80-\udcff]")
"""What a byte that is not valid in the file's encoding is read as."""


def refusal(file: str, line: int, cause: Text) -> InputError:
    return InputError(Text("error.at_line", file=file, line=line, cause=cause))


@dataclass(frozen=True)
class SourceFile:
    """A user's file, which can be opened any number of times as bytes or as text."""

    name: str
    open_bytes: Callable[[], BinaryIO]
    known_encoding: str | None = None

    @classmethod
    def of_bundled(cls, path: Path) -> "SourceFile":
        """One of our own. They are UTF-8, which spares a process the 22 MB that telling an encoding takes."""
        return cls(str(path), lambda: path.open("rb"), "utf-8")

    @classmethod
    def of_path(cls, path: Path) -> "SourceFile":
        def open_bytes() -> BinaryIO:
            try:
                return path.open("rb")
            except OSError as error:
                raise InputError(Text("error.unreadable", file=path, cause=error.strerror)) from error

        if path.exists() and not path.is_file():  # A pipe can be read only once.
            with open_bytes() as pipe:
                return cls.of_stream(str(path), pipe)
        return cls(str(path), open_bytes)

    @classmethod
    def of_stream(cls, name: str, stream: BinaryIO) -> "SourceFile":
        """Kept on disk for as long as this object lives."""
        folder = tempfile.TemporaryDirectory(prefix="memjudge-", ignore_cleanup_errors=True)
        try:
            with Path(folder.name, "stream").open("wb") as copy:
                shutil.copyfileobj(stream, copy)
        except OSError as error:
            raise InputError(Text("error.unreadable", file=name, cause=error.strerror)) from error
        return cls(name, lambda: Path(folder.name, "stream").open("rb"))

    @classmethod
    def of_bytes(cls, name: str, content: bytes) -> "SourceFile":
        return cls(name, lambda: io.BytesIO(content))

    @property
    def stem(self) -> str:
        return PurePath(re.sub(r"(?i)\.gz$", "", self.name)).stem

    @property
    def size(self) -> int:
        with self.open_bytes() as file:
            return file.seek(0, io.SEEK_END)

    @cached_property
    def magic(self) -> bytes:
        with self.open_bytes() as file:
            return file.read(8)

    @cached_property
    def head(self) -> str:
        with self.open_text() as text:
            return text.read(4096)

    def open_unpacked(self) -> BinaryIO:
        return gunzipped(self.open_bytes(), self.name) if self.magic.startswith(GZIP) else self.open_bytes()

    def as_zip(self) -> "SourceFile | None":
        """A zip file is read from its end, so one within gzip is first unpacked to disk."""
        if self.magic.startswith(ZIP):
            return self
        with self.open_unpacked() as start, self.open_unpacked() as whole:
            return SourceFile.of_stream(self.name, whole) if start.read(len(ZIP)) == ZIP else None

    def open_text(self) -> TextIO:
        errors = "replace" if self.encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
        return io.TextIOWrapper(self.open_unpacked(), encoding=self.encoding, errors=errors)

    @cached_property
    def encoding(self) -> str:
        if self.known_encoding:
            return self.known_encoding
        with self.open_unpacked() as file:
            found = chardet.detect(
                _sample(file), include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False
            )
        if found["encoding"] is None:
            raise InputError(not_text(self.name, found["mime_type"]))
        return found["encoding"]


def whole_text(file: SourceFile, most: int) -> str:
    """Refuses more characters than `most`, and any that could not be decoded."""
    with file.open_text() as stream:
        text = stream.read(most + 1)
    if len(text) > most:
        raise refusal(file.name, 1, Text("invalid.too_large", limit=most))
    if damaged := UNDECODABLE.search(text):
        raise refusal(file.name, 1 + text.count("\n", 0, damaged.start()), Text("invalid.encoding"))
    return text


def _sample(file: BinaryIO) -> bytes:
    """What to tell the encoding by: the first cells beyond ASCII, which all the others would drown."""
    chunk = file.read(_CHUNK)
    if b"\x00" in chunk[:1024]:  # Not made of one-byte characters, so it cannot be cut into cells.
        return chunk
    while chunk and chunk.isascii():
        chunk = file.read(_CHUNK)
    cells = re.split(rb'[\n\t,"]', chunk + file.readline(_CHUNK))
    return b"\n".join([*dict.fromkeys(cell for cell in cells if not cell.isascii())][:_CELLS_SAMPLED])


def files_at(paths: Iterable[Path], suffixes: tuple[str, ...] | None) -> list[SourceFile]:
    """The named files, and those with one of the suffixes in the named folders. `-` is standard input."""
    found: list[SourceFile] = []
    for path in paths:
        if str(path) == "-":
            found.append(SourceFile.of_stream("stdin", sys.stdin.buffer))
            continue
        inside = [path]
        if path.is_dir():
            inside = [
                child
                for child in sorted(path.rglob("*"))
                if (suffixes is None or child.suffix.lower() in suffixes)
                and child.is_file()
                and not any(part.startswith(".") for part in child.relative_to(path).parts)
            ]
            if not inside and suffixes:
                raise InputError(Text("error.empty_folder", folder=path, suffixes=", ".join(suffixes)))
        found += map(SourceFile.of_path, inside)
    return found

"""A user's file, from a path or an upload, read as text in whichever encoding it was saved."""

import codecs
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

from memjudge.errors import InputError
from memjudge.formats.archives import GZIP, ZIP, gunzipped
from memjudge.text import Text

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ARCHIVES = (
    ZIP,
    GZIP,
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"\x28\xb5\x2f\xfd",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"PAR1",
)
_CHUNK = 1 << 18
UNDECODABLE = re.compile("[\udc80-\udcff]")
"""What a byte that is not valid in the file's encoding is read as."""


def refusal(file: str, line: int, cause: Text) -> InputError:
    return InputError(Text("error.at_line", file=file, line=line, cause=cause))


@dataclass(frozen=True)
class SourceFile:
    name: str
    open_bytes: Callable[[], BinaryIO]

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
        with self.open_unpacked() as file:
            chunk = file.read(_CHUNK)
            if chunk.startswith(_ARCHIVES):
                raise InputError(Text("error.not_text", file=self.name))
            if marked := next((name for mark, name in _MARKS if chunk.startswith(mark)), None):
                return marked
            if b"\x00" in chunk[:2]:
                return "utf-16-le" if chunk[0] else "utf-16-be"
            while chunk and chunk.isascii():
                chunk = file.read(_CHUNK)
            return _guess(chunk + file.readline(_CHUNK))


def whole_text(file: SourceFile, most: int) -> str:
    """Refuses more characters than `most`, and any that could not be decoded."""
    with file.open_text() as stream:
        text = stream.read(most + 1)
    if len(text) > most:
        raise refusal(file.name, 1, Text("invalid.too_large", limit=most))
    if damaged := UNDECODABLE.search(text):
        raise refusal(file.name, 1 + text.count("\n", 0, damaged.start()), Text("invalid.encoding"))
    return text


def _guess(sample: bytes) -> str:
    """UTF-8, even where damaged in places; otherwise the legacy encoding that reads best."""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    # In another encoding, only a minority of the characters is well-formed UTF-8 by chance.
    if sound >= 2 * damaged:
        return "utf-8"
    from charset_normalizer import from_bytes  # Slow to import, and rarely needed.

    # The JSON around the words would drown them.
    words = b" ".join(re.findall(rb"[A-Za-z]*(?:[\x80-\xff][0-9@-~]?)+[A-Za-z]*", sample)[:2000])
    best = from_bytes(words, cp_isolation=["gb18030", "big5", "cp1252"]).best()
    return best.encoding if best else "gb18030"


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

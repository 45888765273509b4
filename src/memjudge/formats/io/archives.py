"""Compressed files: gzip, and the zip of a workbook or an Inspect log. What they unpack to is limited."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from memjudge.errors import InputError
from memjudge.text import Text

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"
MAX_RATIO = 500
"""Transcripts unpack to about ten times their size, and repetitive ones to a hundred."""
ALWAYS_ALLOWED = 64_000_000
MAX_UNPACKED = 64_000_000_000


def allowance(packed: int) -> int:
    """How many bytes this many may unpack to."""
    return min(max(packed * MAX_RATIO, ALWAYS_ALLOWED), MAX_UNPACKED)


def too_large(name: str, limit: int) -> InputError:
    return InputError(Text("error.unpacks", file=name, limit=limit // 10**6))


def gunzipped(packed: BinaryIO, name: str) -> BinaryIO:
    return io.BufferedReader(_Gunzip(packed, name))


@contextmanager
def opened_zip(packed: BinaryIO, name: str, limit: int = MAX_UNPACKED) -> Iterator[zipfile.ZipFile]:
    """Refused if its members claim too much. Reading one never gives more than it claims."""
    try:
        with packed, zipfile.ZipFile(packed) as archive:
            limit = min(limit, allowance(packed.seek(0, io.SEEK_END)))
            if sum(member.file_size for member in archive.infolist()) > limit:
                raise too_large(name, limit)
            yield archive
    except (
        zipfile.BadZipFile,
        ZstdError,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        OSError,
        ValueError,
    ) as error:
        raise InputError(Text("error.damaged_archive", file=name, cause=str(error))) from error


class _Gunzip(io.RawIOBase):
    def __init__(self, packed: BinaryIO, name: str) -> None:
        self._packed, self._name = packed, name
        self._unpacked = gzip.GzipFile(fileobj=packed)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._unpacked.readinto(buffer)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(Text("error.damaged_archive", file=self._name, cause=str(error))) from error
        if self._unpacked.tell() > (limit := allowance(self._packed.tell())):
            raise too_large(self._name, limit)
        return count

    def close(self) -> None:
        self._packed.close()
        super().close()

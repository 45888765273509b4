"""A request's body, kept on disk, and never larger than the limit whether packed or not."""

import asyncio
import gzip
import zlib
from pathlib import Path

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from memjudge.api.problems import HttpRefusal
from memjudge.formats.io.archives import GZIP
from memjudge.formats.io.source import SourceFile
from memjudge.text import Text

MOST_BYTES = 20_000_000
SILENCE_SECONDS = 30
_CHUNK = 1 << 20
# The last is what curl says when it is told nothing.
_TYPES = ("text/plain", "application/octet-stream", "application/gzip", "application/x-www-form-urlencoded")


def check_headers(request: Request) -> None:
    """Refuses what it can before any of the body is read."""
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind and kind not in _TYPES and "json" not in kind:
        raise HttpRefusal(415, Text("api.content_type", value=kind[:100]))
    packing = request.headers.get("content-encoding", "identity").strip().lower()
    if packing not in ("identity", "gzip", "x-gzip"):
        raise HttpRefusal(415, Text("api.content_encoding", value=packing[:100]))
    length = request.headers.get("content-length", "")
    _check_size(int(length) if length.isdecimal() else 0)


async def receive(request: Request, path: Path) -> None:
    size, chunks = 0, request.stream()
    with await run_in_threadpool(path.open, "wb") as out:
        try:
            while chunk := await asyncio.wait_for(anext(chunks), SILENCE_SECONDS):
                _check_size(size := size + len(chunk))
                await run_in_threadpool(out.write, chunk)
        except (TimeoutError, ClientDisconnect) as error:
            raise HttpRefusal(400, Text("api.broken_off")) from error


def unpacked(path: Path) -> SourceFile:
    """Gzip is told by content, as the import would unpack it with no such limit."""
    if _is_packed(path):
        packed, path = path, path.with_suffix(".unpacked")
        with gzip.open(packed) as source, path.open("wb") as out:
            try:
                while chunk := source.read(_CHUNK):
                    _check_size(out.tell() + len(chunk))
                    out.write(chunk)
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise HttpRefusal(400, Text("api.bad_gzip")) from error
        if _is_packed(path):
            raise HttpRefusal(400, Text("api.bad_gzip"))
    return SourceFile("request", lambda: path.open("rb"))


def _is_packed(path: Path) -> bool:
    return SourceFile.of_path(path).magic.startswith(GZIP)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise HttpRefusal(413, Text("api.too_large", limit=MOST_BYTES // 10**6))

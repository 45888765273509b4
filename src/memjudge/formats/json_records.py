"""The records of a JSON Lines file or a JSON array, streamed, each with its line number."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TextIO

from pydantic_core import from_json

from memjudge.errors import InputError
from memjudge.formats.source import UNDECODABLE, SourceFile
from memjudge.text import Text

MAX_RECORD = 32_000_000
"""Characters."""
MAX_DEPTH = 200
"""The JSON parser's own limit."""

_CHUNK = 1 << 20
_SURROGATE = re.compile("[\ud800-\udfff]")
_BETWEEN = re.compile(r"[\s,\ufeff\x1a]*")
_DECODER = json.JSONDecoder(strict=False)


class Record(NamedTuple):
    line: int
    value: Any
    problem: Text | None = None
    """Why the record could not be parsed. The value is then its text."""


def records(file: SourceFile) -> Iterator[Record]:
    with file.open_text() as text:
        head = text.read(4096).lstrip()
    with file.open_text() as text:
        if head.startswith("[") or re.match(r"\{\s*\n", head):
            yield from _spread_over_lines(text, file.name, array=head.startswith("["))
        else:
            yield from _one_a_line(text, file.name)


def _one_a_line(text: TextIO, name: str) -> Iterator[Record]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_RECORD + 1), ""), 1):
        if len(line) > MAX_RECORD:
            raise _refusal(name, number, Text("invalid.too_large", limit=MAX_RECORD))
        # Joined files leave byte-order marks inside, and lines cut from an array keep their commas.
        if line := line.strip(" \t\r\n,\ufeff\x1a\u3000\xa0"):
            yield _parsed(number, line)


def _spread_over_lines(text: TextIO, name: str, *, array: bool) -> Iterator[Record]:
    """Where one record ends cannot be known after a syntax error, so that refuses the file."""
    buffer = text.read(_CHUNK)
    at = buffer.index("[") + 1 if array else 0
    line = 1 + buffer.count("\n", 0, at)
    open_array = array
    while True:
        gap = _BETWEEN.match(buffer, at)
        assert gap is not None
        line, at = line + gap[0].count("\n"), gap.end()
        if at == len(buffer):
            buffer, at = text.read(_CHUNK), 0
            if buffer:
                continue
            if open_array:
                raise _refusal(name, line, Text("invalid.cut_off"))
            return
        if array and buffer[at] == "[]"[open_array]:
            open_array, at = not open_array, at + 1
            continue
        try:
            _, end = _DECODER.raw_decode(buffer, at)
        except RecursionError as error:
            raise _refusal(name, line, Text("invalid.too_deep", limit=MAX_DEPTH)) from error
        except ValueError as error:
            position = getattr(error, "pos", at)
            # Only an error at the buffer's end, or a string that runs to it, may mean that more follows.
            unfinished = position >= len(buffer) - 16 or "Unterminated string" in str(error)
            if unfinished and len(buffer) - at > MAX_RECORD:
                raise _refusal(name, line, Text("invalid.too_large", limit=MAX_RECORD)) from error
            if unfinished and (more := text.read(max(_CHUNK, len(buffer) - at))):
                buffer, at = buffer[at:] + more, 0
                continue
            raise _refusal(name, line + buffer.count("\n", at, position), _syntax(error)) from error
        if end - at > MAX_RECORD:
            raise _refusal(name, line, Text("invalid.too_large", limit=MAX_RECORD))
        yield _parsed(line, buffer[at:end])
        line, at = line + buffer.count("\n", at, end), end


def _parsed(line: int, source: str) -> Record:
    try:
        return Record(line, from_json(source))
    except (ValueError, TypeError):
        pass
    if UNDECODABLE.search(source):
        return Record(line, source, Text("invalid.encoding"))
    # The slower parser takes raw tabs and half an emoji, which logs cut to a length do hold.
    try:
        mended = _SURROGATE.sub("\ufffd", json.dumps(_DECODER.decode(source), ensure_ascii=False))
    except RecursionError:
        return Record(line, source, Text("invalid.too_deep", limit=MAX_DEPTH))
    except ValueError as error:
        return Record(line, source, _syntax(error))
    try:
        return Record(line, from_json(mended))
    except ValueError:
        return Record(line, source, Text("invalid.too_deep", limit=MAX_DEPTH))


def _syntax(error: ValueError) -> Text:
    if not isinstance(error, json.JSONDecodeError):
        return Text("invalid.huge_number")
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return Text("invalid.cut_off")
    near = UNDECODABLE.sub("\ufffd", error.doc[error.pos : error.pos + 20].partition("\n")[0])
    return Text("invalid.json", column=error.colno, near=near)


def _refusal(name: str, line: int, cause: Text) -> InputError:
    return InputError(Text("error.at_line", file=name, line=line, cause=cause))

"""The records of a JSON Lines file or a JSON array, streamed, each with its line number."""

import json
import re
from collections.abc import Iterator
from itertools import starmap
from typing import Any, NamedTuple, TextIO

from pydantic_core import from_json

from memjudge.errors import InputError
from memjudge.formats.io.source import UNDECODABLE, SourceFile, refusal
from memjudge.text import Text

MAX_RECORD = 32_000_000
"""Characters."""
MAX_DEPTH = 200
"""The JSON parser's own limit."""

_CHUNK = 1 << 20
_SURROGATE = re.compile("[\ud800-\udfff]")
_BETWEEN = re.compile(r"[\s,\ufeff\x1a]*")
_DECODER = json.JSONDecoder(strict=False)


class RawRecord(NamedTuple):
    """One record or row of a file with its line, before it is known what it holds."""

    line: int
    value: Any
    problem: Text | None = None
    """Why the record could not be parsed. The value is then its text."""


def records(file: SourceFile) -> Iterator[RawRecord]:
    return starmap(parsed, unparsed(file))


def unparsed(file: SourceFile) -> Iterator[tuple[int, str]]:
    """Each record's line and text."""
    with file.open_text() as text:
        if is_spread(file):
            yield from _spread_over_lines(Cursor(text, file.name))
        else:
            yield from _one_a_line(text, file.name)


def is_spread(file: SourceFile) -> bool:
    """Whether it is an array or an indented object, and not one record a line."""
    return bool(re.match(r"\[|\{[^\S\n]*\n|\{[^\n]*[,\[{][^\S\n]*\n[^\S\n]*\"", file.head.lstrip()))


def _one_a_line(text: TextIO, name: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_RECORD + 1), ""), 1):
        if len(line) > MAX_RECORD:
            raise refusal(name, number, Text("invalid.too_large", limit=MAX_RECORD))
        # Joined files leave byte-order marks inside, and lines cut from an array keep their commas.
        if line := line.strip(" \t\r\n,\ufeff\x1a\u3000\xa0"):
            yield number, line


def _spread_over_lines(cursor: "Cursor") -> Iterator[tuple[int, str]]:
    return ((cursor.line, cursor.skip()) for _ in cursor.outermost())


class Cursor:
    """Moves through JSON text of any length. After a syntax error no record's start is known, so it stops."""

    def __init__(self, text: TextIO, name: str) -> None:
        self._text, self._name = text, name
        self._buffer, self._at = "", 0
        self.line = 1

    def peek(self) -> str:
        """The first character of what comes next; empty at the end."""
        while True:
            gap = _BETWEEN.match(self._buffer, self._at)
            assert gap is not None
            self.line, self._at = self.line + gap[0].count("\n"), gap.end()
            if self._at < len(self._buffer):
                return self._buffer[self._at]
            self._buffer, self._at = self._text.read(_CHUNK), 0
            if not self._buffer:
                return ""

    def value(self) -> RawRecord:
        self.peek()
        line, source = self.line, self.skip()
        return parsed(line, source)

    def skip(self) -> str:
        """Passes one value, and gives its text."""
        if not self.peek():
            raise self.refusal(Text("invalid.cut_off"))
        while (end := self._end_of_value()) is None:
            pass
        if end - self._at > MAX_RECORD:
            raise self.refusal(Text("invalid.too_large", limit=MAX_RECORD))
        source, self._at = self._buffer[self._at : end], end
        self.line += source.count("\n")
        return source

    def outermost(self) -> Iterator[None]:
        """Stops before each record, for the caller to pass. Joined files give several arrays or objects."""
        while ahead := self.peek():
            yield from self.within("]") if ahead == "[" else [None]

    def elements(self) -> Iterator[RawRecord]:
        """Of the list that comes next."""
        return (self.value() for _ in self.within("]"))

    def members(self) -> Iterator[str]:
        """The keys of the object that comes next. The caller must pass each one's value."""
        for _ in self.within("}"):
            key = self.value().value
            if not isinstance(key, str) or self.peek() != ":":
                near = UNDECODABLE.sub("\ufffd", self._buffer[self._at : self._at + 20].partition("\n")[0])
                raise self.refusal(
                    Text("invalid.json_key", near=near) if self.peek() else Text("invalid.cut_off")
                )
            self._at += 1
            self.peek()
            yield key

    def within(self, closing: str) -> Iterator[None]:
        self.peek()
        self._at += 1
        while (ahead := self.peek()) != closing:
            if not ahead:
                raise self.refusal(Text("invalid.cut_off"))
            yield
        self._at += 1

    def refusal(self, cause: Text, lines_on: int = 0) -> InputError:
        return refusal(self._name, self.line + lines_on, cause)

    def _end_of_value(self) -> int | None:
        """None after reading more, as the value may go on."""
        buffer, at = self._buffer, self._at
        try:
            _, end = _DECODER.raw_decode(buffer, at)
        except RecursionError as error:
            raise self.refusal(Text("invalid.too_deep", limit=MAX_DEPTH)) from error
        except ValueError as error:
            position = getattr(error, "pos", at)
            # Only an error at the buffer's end, or a string that runs to it, may mean that more follows.
            unfinished = position >= len(buffer) - 16 or "Unterminated string" in str(error)
            if unfinished and len(buffer) - at > MAX_RECORD:
                raise self.refusal(Text("invalid.too_large", limit=MAX_RECORD)) from error
            if unfinished and self._read_on():
                return None
            raise self.refusal(_syntax(error), buffer.count("\n", at, position)) from error
        # A number may be cut in two by the buffer's end.
        return None if end >= len(buffer) - 2 and self._read_on() else end

    def _read_on(self) -> bool:
        if more := self._text.read(max(_CHUNK, len(self._buffer) - self._at)):
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)


def parsed(line: int, source: str) -> RawRecord:
    try:
        return RawRecord(line, from_json(source))
    except (ValueError, TypeError):
        pass
    if UNDECODABLE.search(source):
        return RawRecord(line, source, Text("invalid.encoding"))
    # The slower parser takes raw tabs and half an emoji, which logs cut to a length do hold.
    try:
        mended = _SURROGATE.sub("\ufffd", json.dumps(_DECODER.decode(source), ensure_ascii=False))
    except RecursionError:
        return RawRecord(line, source, Text("invalid.too_deep", limit=MAX_DEPTH))
    except ValueError as error:
        return RawRecord(line, source, _syntax(error))
    try:
        return RawRecord(line, from_json(mended))
    except ValueError:
        return RawRecord(line, source, Text("invalid.too_deep", limit=MAX_DEPTH))


def _syntax(error: ValueError) -> Text:
    if not isinstance(error, json.JSONDecodeError):
        return Text("invalid.huge_number")
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return Text("invalid.cut_off")
    near = UNDECODABLE.sub("\ufffd", error.doc[error.pos : error.pos + 20].partition("\n")[0])
    return Text("invalid.json", column=error.colno, near=near)

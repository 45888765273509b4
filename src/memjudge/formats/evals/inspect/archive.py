"""An .eval log: a zip file with a header, and a member or a folder for each sample."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import IO, Any, Protocol

from memjudge.formats.chats.values import list_in
from memjudge.formats.io.json_records import MAX_RECORD, parsed
from memjudge.formats.reader import BadCell
from memjudge.text import Text

# A run that has not ended has only the second.
_HEADERS = ("header.json", "_journal/start.json")
_SAMPLE = re.compile(r"samples/.*_epoch_\d+(/sample)?\.json", re.DOTALL)
_CHUNK = re.compile(r"(.*/(?:messages|attachments))/(\d{1,12})\.json", re.DOTALL)
_REFERENCE = re.compile(r"attachment://(\d{1,12})")


class _Zip(Protocol):
    def namelist(self) -> list[str]: ...

    def open(self, name: str) -> IO[bytes]: ...


def is_log(members: Sequence[str]) -> bool:
    return _HEADERS[1] in members or (
        _HEADERS[0] in members and any(name == "summaries.json" or _SAMPLE.match(name) for name in members)
    )


class InspectArchive:
    def __init__(self, members: _Zip) -> None:
        self._zip = members
        # A sample that was run again is there twice, and its name opens the later one.
        self._names = dict.fromkeys(members.namelist())
        self._chunks: defaultdict[str, list[int]] = defaultdict(list)
        for chunk in filter(None, map(_CHUNK.fullmatch, self._names)):
            self._chunks[chunk[1]].append(int(chunk[2]))

    @property
    def header_name(self) -> str:
        return next((name for name in _HEADERS if name in self._names), _HEADERS[0])

    def sample_names(self) -> list[str]:
        """Sample 2 before sample 10, whichever ended first."""
        names = filter(_SAMPLE.fullmatch, self._names)
        return sorted(names, key=lambda name: re.sub(r"\d+", lambda number: number[0].zfill(12), name))

    def value(self, name: str) -> Any:
        if name not in self._names:
            raise BadCell(Text("evals.no_member", member=name))
        try:
            with self._zip.open(name) as member:
                content = member.read(MAX_RECORD + 1)
        except ValueError as error:  # A damaged directory may place it before the file's start.
            raise BadCell(Text("evals.no_member", member=name)) from error
        if len(content) > MAX_RECORD:
            raise BadCell(Text("invalid.too_large", limit=MAX_RECORD))
        record = parsed(1, content.decode("utf-8-sig", "surrogateescape"))
        if record.problem:
            raise BadCell(record.problem)
        return record.value

    def sample(self, name: str) -> Any:
        sample = self.value(name)
        if not (name.endswith("/sample.json") and isinstance(sample, dict)):
            return sample
        # A large sample is a folder, with its messages and its attachments in numbered chunks.
        folder = name.removesuffix("/sample.json")
        message, attachment = (self._sequence(f"{folder}/{kind}") for kind in ("messages", "attachments"))
        sample["messages"] = _limited(message(at) for at in _positions(sample.get("message_refs")))
        wanted = sorted({int(at) for at in _REFERENCE.findall(repr(sample))})
        # The bytes of an image would not be kept, so they do not count towards the limit.
        texts = _limited("" if str(text).startswith("data:") else text for text in map(attachment, wanted))
        sample["attachments"] = dict(zip(map(str, wanted), texts, strict=True))
        if f"{folder}/metadata.json" in self._names:
            sample["metadata"] = self.value(f"{folder}/metadata.json")
        return sample

    def _sequence(self, folder: str) -> Callable[[int], Any]:
        starts = sorted(self._chunks[folder])
        chunk = lru_cache(maxsize=2)(lambda start: list_in(self.value(f"{folder}/{start}.json")))

        def item(at: int) -> Any:
            before = bisect_right(starts, at)
            start = starts[before - 1] if before else 0
            if not 0 <= at - start < len(chunk(start)):
                raise BadCell(Text("evals.no_member", member=f"{folder}/{at}.json"))
            return chunk(start)[at - start]

        return item


def _positions(ranges: Any) -> Iterator[int]:
    for pair in list_in(ranges):
        if not (isinstance(pair, list) and len(pair) == 2 and all(isinstance(end, int) for end in pair)):
            raise BadCell(Text("evals.ranges"))
        yield from range(*pair)


def _limited(items: Iterator[Any]) -> list[Any]:
    found, size = [], 0
    for item in items:
        if (size := size + len(repr(item))) > MAX_RECORD:
            raise BadCell(Text("invalid.too_large", limit=MAX_RECORD))
        found.append(item)
    return found

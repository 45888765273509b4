"""An Inspect log in either of its forms."""

from collections.abc import Iterable, Iterator
from typing import Any

from memjudge.formats.archives import ZIP, opened_zip
from memjudge.formats.evals.documents import documents
from memjudge.formats.evals.entries import Unfit, checked, entry_of, has_keys
from memjudge.formats.evals.inspect.archive import Archive, is_log
from memjudge.formats.evals.inspect.samples import Header, cause_of
from memjudge.formats.json_records import Record
from memjudge.formats.reader import BadRecord, Entry, Found, Note, Reader
from memjudge.formats.source import SourceFile
from memjudge.formats.tasks import name_of, title_of
from memjudge.text import Text

_HEADER = ("status", "eval", "plan.config", "results.total_samples", "results.scorer", "error")


def _recognises(record: Any) -> bool:
    return has_keys(record, "eval") and has_keys(record["eval"], "task", "model")


def _read(file: SourceFile) -> Iterator[Found]:
    return _read_archive(file) if file.magic.startswith(ZIP) else _read_json(file)


def _read_json(file: SourceFile) -> Iterator[Found]:
    for line, facts, samples in documents(file, ["samples"], _HEADER):
        try:
            header = checked(Header, facts)
        except Unfit as unfit:
            yield BadRecord(line, unfit.cause)
            continue
        yield from _with_ending(file, line, header, (entry_of(sample, header.entry) for sample in samples))


def _read_archive(file: SourceFile) -> Iterator[Found]:
    with opened_zip(file.open_bytes(), file.name) as members:
        archive = Archive(members)
        try:
            header = checked(Header, archive.value(archive.header_name))
        except Unfit as unfit:
            yield BadRecord(1, Text("evals.in_member", member=archive.header_name, cause=unfit.cause))
            return
        names = enumerate(archive.sample_names(), 1)
        yield from _with_ending(file, 1, header, (_member(archive, header, *place) for place in names))


def _member(archive: Archive, header: Header, position: int, name: str) -> Entry | BadRecord:
    found = entry_of(Record(position, None), lambda _: header.entry(Record(position, archive.sample(name))))
    if isinstance(found, BadRecord):
        return found._replace(cause=Text("evals.in_member", member=name_of(name), cause=found.cause))
    return found


def _with_ending(
    file: SourceFile, line: int, header: Header, samples: Iterable[Entry | BadRecord]
) -> Iterator[Found]:
    count = 0
    for found in samples:
        count += 1
        yield found
    status = title_of(": ".join(filter(None, (header.status, cause_of(header.error)))))
    if not count:
        # Not a refusal, so that one such log need not hold up a folder of others.
        yield BadRecord(line, Text("evals.no_samples", status=status))
    elif header.status != "success":
        yield Note(Text("evals.unfinished", file=file.name, status=status, n=count))


READER = Reader(_recognises, _read, is_log)

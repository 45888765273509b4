"""An Inspect log in either of its forms."""

from collections.abc import Iterable, Iterator
from typing import Any

from memjudge.formats.evals.documents import documents
from memjudge.formats.evals.entries import checked, entry_of, has_keys
from memjudge.formats.evals.inspect.archive import InspectArchive, is_log
from memjudge.formats.evals.inspect.samples import InspectHeader, cause_of
from memjudge.formats.io.archives import opened_zip
from memjudge.formats.io.json_documents import outline
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadCell, BadRecord, Entry, Found, Note, Reader
from memjudge.formats.tasks import name_of, title_of
from memjudge.text import Text

_HEADER = ("status", "eval", "plan.config", "results.scorer", "error")


def _recognises(record: Any) -> bool:
    return (has_keys(record, "eval") and has_keys(record["eval"], "task", "model")) or _is_index(record)


def _is_index(record: Any) -> bool:
    """eval-set.json, logs.json or listing.json, which Inspect writes beside its logs."""
    return has_keys(record, "eval_set_id", "tasks") or any(
        name.endswith((".eval", ".json")) and (has_keys(log, "eval") or has_keys(log, "task", "task_id"))
        for name, log in (record.items() if isinstance(record, dict) else ())
    )


def _read(file: SourceFile) -> Iterator[Found]:
    return _read_archive(zipped) if (zipped := file.as_zip()) else _read_json(file)


def _read_json(file: SourceFile) -> Iterator[Found]:
    for line, facts, samples in documents(file, ["samples"], _HEADER):
        if "eval" not in facts and _is_index(outline(file)):
            yield BadRecord(line, Text("evals.index"), is_harmless=True)
            return
        try:
            header = checked(InspectHeader, facts)
        except BadCell as unfit:
            yield BadRecord(line, unfit.text)
            continue
        yield from _with_ending(file, line, header, (entry_of(sample, header.entry) for sample in samples))


def _read_archive(file: SourceFile) -> Iterator[Found]:
    with opened_zip(file.open_bytes(), file.name) as members:
        archive = InspectArchive(members)
        try:
            header = checked(InspectHeader, archive.value(archive.header_name))
        except BadCell as unfit:
            yield BadRecord(1, Text("evals.in_member", member=archive.header_name, cause=unfit.text))
            return
        names = enumerate(archive.sample_names(), 1)
        yield from _with_ending(file, 1, header, (_member(archive, header, *place) for place in names))


def _member(archive: InspectArchive, header: InspectHeader, position: int, name: str) -> Entry | BadRecord:
    found = entry_of(
        RawRecord(position, None), lambda _: header.entry(RawRecord(position, archive.sample(name)))
    )
    if isinstance(found, BadRecord):
        return found._replace(cause=Text("evals.in_member", member=name_of(name), cause=found.cause))
    return found


def _with_ending(
    file: SourceFile, line: int, header: InspectHeader, samples: Iterable[Entry | BadRecord]
) -> Iterator[Found]:
    count = 0
    for found in samples:
        count += 1
        yield found
    status = title_of(": ".join(filter(None, (header.status, cause_of(header.error)))))
    if not count:
        yield BadRecord(line, Text("evals.no_samples", status=status), is_harmless=True)
    elif header.status != "success":
        yield Note(Text("evals.unfinished", file=file.name, status=status, n=count))


READER = Reader(_recognises, _read, is_log)

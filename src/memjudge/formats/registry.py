"""The formats that trials are read from, recognised by content."""

from itertools import islice

from memjudge.errors import InputError
from memjudge.formats import tau_bench, trial_file
from memjudge.formats.json_records import records
from memjudge.formats.reader import Reader
from memjudge.formats.source import SourceFile
from memjudge.text import Text

# The first that recognises a record reads the file.
READERS = {
    "tau-bench": tau_bench.READER,
    "trials": trial_file.READER,
}
SUFFIXES = (".jsonl", ".ndjson", ".json")

_RECORDS_TRIED = 50


def reader_for(file: SourceFile, name: str | None) -> Reader:
    formats = ", ".join(sorted(READERS))
    if name is not None:
        if name not in READERS:
            raise InputError(Text("error.format_name", value=name, formats=formats))
        return READERS[name]
    tried = []
    for record in islice(records(file), _RECORDS_TRIED):
        for reader in READERS.values():
            if reader.recognises(record.value):
                return reader
        tried.append(record)
    if not tried:
        raise InputError(Text("error.empty_file", file=file.name))
    if tried[0].problem:
        raise InputError(Text("error.not_json", file=file.name, line=tried[0].line, cause=tried[0].problem))
    raise InputError(Text("error.unknown_format", file=file.name, line=tried[0].line, formats=formats))

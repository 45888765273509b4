"""The formats that trials are read from, recognised by content."""

from memjudge.errors import InputError
from memjudge.formats import evals, tau_bench, traces, trial_file
from memjudge.formats.archives import ZIP, opened_zip
from memjudge.formats.json_documents import samples
from memjudge.formats.reader import Reader
from memjudge.formats.source import SourceFile
from memjudge.text import Text

# The first that recognises a record reads the file.
READERS = {
    "tau-bench": tau_bench.READER,
    **evals.READERS,
    **traces.READERS,
    "trials": trial_file.READER,
}
SUFFIXES = (".jsonl", ".ndjson", ".json")


def reader_for(file: SourceFile, name: str | None) -> Reader:
    formats = ", ".join(sorted(READERS))
    if name is not None:
        if name not in READERS:
            raise InputError(Text("error.format_name", value=name, formats=formats))
        return READERS[name]
    if file.magic.startswith(ZIP):
        with opened_zip(file.open_bytes(), file.name) as archive:
            members = archive.namelist()
        for reader in READERS.values():
            if reader.recognises_zip(members):
                return reader
    tried = samples(file)
    for reader in READERS.values():
        if any(reader.recognises(record.value) for record in tried):
            return reader
    if not tried:
        raise InputError(Text("error.empty_file", file=file.name))
    if tried[0].problem:
        raise InputError(Text("error.not_json", file=file.name, line=tried[0].line, cause=tried[0].problem))
    raise InputError(Text("error.unknown_format", file=file.name, line=tried[0].line, formats=formats))

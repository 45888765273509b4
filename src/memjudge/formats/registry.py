"""The formats that trials are read from, recognised by content."""

import re

from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats import tau_bench, trial_file
from memjudge.formats.archives import ZIP, opened_zip
from memjudge.formats.evals import inspect, longmemeval, promptfoo, tau2_bench
from memjudge.formats.json_documents import samples
from memjudge.formats.reader import Reader
from memjudge.formats.records import Records
from memjudge.formats.records.layout import Choices
from memjudge.formats.source import SourceFile
from memjudge.formats.tables import is_table
from memjudge.formats.tables.sheets import is_workbook
from memjudge.formats.traces import langfuse, otel
from memjudge.text import Text

# The first that recognises a record reads the file.
READERS = {
    "tau-bench": tau_bench.READER,
    "tau2-bench": tau2_bench.READER,
    "inspect": inspect.READER,
    "promptfoo": promptfoo.READER,
    "longmemeval": longmemeval.READER,
    "langfuse": langfuse.READER,
    "otel": otel.READER,
    "trials": trial_file.READER,
}
RECORDS = ("table", "openai", "anthropic", "sharegpt")
"""Names of the one reader that takes whatever the others do not."""
SUFFIXES = (".jsonl", ".ndjson", ".json")

_OWN_KEYS = Trial.model_fields.keys()
_NO_CHOICES = Choices()


def format_of(file: SourceFile, name: str | None, choices: Choices) -> str:
    if name is not None:
        if name not in (*READERS, *RECORDS):
            raise InputError(
                Text("error.format_name", value=name, formats=", ".join(sorted([*READERS, *RECORDS])))
            )
        return name
    if file.magic.startswith(ZIP):
        with opened_zip(file.open_bytes(), file.name) as archive:
            members = archive.namelist()
        if found := next((name for name, reader in READERS.items() if reader.recognises_zip(members)), None):
            return found
    if is_table(file):
        return "trials" if _has_trials_below(file) else RECORDS[0]
    tried = samples(file)
    for name, reader in READERS.items():
        is_mapped = name == "trials" and (choices.mapping or choices.score or choices.part)
        if not is_mapped and any(reader.recognises(record.value) for record in tried):
            return name
    if tried and all(record.problem for record in tried):
        raise InputError(Text("error.at_line", file=file.name, line=tried[0].line, cause=tried[0].problem))
    # A trial file with a mistake in every record is best told what that is.
    is_meant = not choices.mapping and any(
        isinstance(one.value, dict) and one.value.keys() <= _OWN_KEYS and "case" in one.value for one in tried
    )
    return "trials" if is_meant and not Records(file, choices).is_usable else RECORDS[0]


def reader_for(file: SourceFile, name: str | None, choices: Choices = _NO_CHOICES) -> Reader:
    name = format_of(file, name, choices)
    if name in RECORDS:
        return Reader(lambda _: True, lambda file: Records(file, choices).read())
    if choices.mapping.keys() - {"score"}:
        raise InputError(Text("records.not_mappable", file=file.name, format=name))
    return READERS[name]


def _has_trials_below(file: SourceFile) -> bool:
    """A log may open with a line that is no record."""
    if is_workbook(file) or not re.search(r'(?m)^\{"', file.head):
        return False
    return any(trial_file.READER.recognises(record.value) for record in samples(file))

"""The formats that trials are read from, recognised by content."""

import re
from collections.abc import Sequence

from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats import trial_file
from memjudge.formats.cases import locomo
from memjudge.formats.chats import bare_messages, typed
from memjudge.formats.evals import inspect, longmemeval, promptfoo, tau2_bench, tau_bench
from memjudge.formats.io.archives import opened_zip
from memjudge.formats.io.json_documents import samples
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.io.unread_kinds import unread_kind
from memjudge.formats.reader import Reader
from memjudge.formats.records import RecordsReader
from memjudge.formats.records.layout import ReadChoices
from memjudge.formats.tables import is_table
from memjudge.formats.tables.sheets import is_workbook
from memjudge.formats.traces import langfuse, otel
from memjudge.formats.traces.rows import first_spans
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
    "messages": bare_messages.READER,
    "text": typed.READER,
}
RECORDS = ("table", "openai", "anthropic", "sharegpt")
"""Names of the one reader that takes whatever the others do not."""
SUFFIXES = (".jsonl", ".ndjson", ".json")

_OWN_KEYS = Trial.model_fields.keys()
_NO_CHOICES = ReadChoices()
_JSON_BELOW = re.compile(r"(```|//).*\n\s*[\[{]")


def format_of(file: SourceFile, name: str | None, choices: ReadChoices) -> str:
    if name is not None:
        if name not in (*READERS, *RECORDS):
            raise InputError(
                Text("error.format_name", value=name, formats=", ".join(sorted([*READERS, *RECORDS])))
            )
        return name
    if zipped := file.as_zip():
        with opened_zip(zipped.open_bytes(), file.name) as archive:
            members = archive.namelist()
        if found := next((name for name, reader in READERS.items() if reader.recognises_zip(members)), None):
            return found
    if is_table(file):
        return _format_of_table(file, choices)
    tried = samples(file)
    for name, reader in READERS.items():
        is_mapped = name in ("trials", "messages") and (choices.mapping or choices.score or choices.part)
        if not is_mapped and any(reader.recognises(record.value) for record in tried):
            return name
    if not choices.mapping and any(locomo.are_only_questions(record.value) for record in tried):
        raise InputError(Text("evals.only_locomo", file=file.name))
    _refuse_if_unread(file, choices)
    if tried and (problem := tried[0].problem) and all(record.problem for record in tried):
        raise refusal(file.name, tried[0].line, problem)
    # A trial file with a mistake in every record is best told what that is.
    is_meant = not choices.mapping and any(
        isinstance(one.value, dict) and one.value.keys() <= _OWN_KEYS and "case" in one.value for one in tried
    )
    return "trials" if is_meant and not RecordsReader(file, choices).is_usable else RECORDS[0]


def reader_for(file: SourceFile, name: str | None, choices: ReadChoices = _NO_CHOICES) -> Reader:
    name = format_of(file, name, choices)
    if name in RECORDS:
        return Reader(lambda _: True, lambda file: RecordsReader(file, choices).read())
    if choices.mapping.keys() - {"score"}:
        raise InputError(Text("records.not_mappable", file=file.name, format=name))
    return READERS[name]


def _format_of_table(file: SourceFile, choices: ReadChoices) -> str:
    if is_workbook(file):
        return RECORDS[0]
    # A log may open with a line that is no record.
    if re.search(r'(?m)^\{"', file.head) and _is_in("trials", [record.value for record in samples(file)]):
        return "trials"
    if _JSON_BELOW.match(file.head):
        raise refusal(file.name, 1, Text("evals.above_json"))
    _refuse_if_unread(file, choices)
    if not choices.mapping and typed.is_dialogue(file):
        return "text"
    spans = [] if choices.mapping else first_spans(file)
    return next((name for name in ("langfuse", "otel") if _is_in(name, spans)), RECORDS[0])


def _refuse_if_unread(file: SourceFile, choices: ReadChoices) -> None:
    if not choices.mapping and (kind := unread_kind(file.name, file.head)):
        raise InputError(kind)


def _is_in(name: str, values: Sequence[object]) -> bool:
    return any(map(READERS[name].recognises, values))

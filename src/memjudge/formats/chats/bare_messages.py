"""Files of messages with no record around them: one conversation, or a list or a line for each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from memjudge.domain.trial import Trial
from memjudge.formats.chats import messages_in
from memjudge.formats.chats.dialects import FRAMEWORKS
from memjudge.formats.chats.values import first, object_in
from memjudge.formats.io.json_records import MAX_RECORD, Cursor, RawRecord
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.validation import explain
from memjudge.formats.reader import BadRecord, Entry, Reader
from memjudge.formats.tasks import IMPORTED, input_id, questions_in, task_case
from memjudge.text import Text

# Any other key might say which of several conversations a message is of.
_KEYS = {"role", "content", "parts", "from", "value", "name", "timestamp", "tool_calls", "tool_call_id"}
_SESSIONS = ("conversation_id", "session_id", "sessionId", "thread_id")


def _recognises(record: Any) -> bool:
    if isinstance(record, list):
        return any(map(_recognises, record))
    if not isinstance(record, dict) or "case" in record:
        return False
    is_a_frameworks = "role" not in record and any(one.recognises(record) for one in FRAMEWORKS)
    return (is_a_frameworks or record.keys() <= _KEYS) and bool(messages_in([record]))


def _read(file: SourceFile) -> Iterator[Entry | BadRecord]:
    with file.open_text() as text:
        cursor = Cursor(text, file.name)
        while ahead := cursor.peek():
            steps = cursor.within("]") if ahead == "[" else iter(cursor.peek, "")
            yield from map(entry_of, _conversations(cursor, steps))


def _conversations(cursor: Cursor, steps: Iterator[object]) -> Iterator[RawRecord]:
    """Each list among the values is one, and so are the loose messages of each session."""
    sessions: defaultdict[str, list[RawRecord]] = defaultdict(list)
    size = 0
    for _ in steps:
        record = cursor.value()
        if isinstance(record.value, list):
            yield record
        elif (size := size + len(repr(record.value))) > MAX_RECORD:
            raise cursor.refusal(Text("invalid.too_large", limit=MAX_RECORD))
        else:
            sessions[str(first(object_in(record.value), *_SESSIONS))].append(record)
    for loose in sessions.values():
        whole = RawRecord(loose[0].line, [record.value for record in loose])
        yield next((record for record in loose if record.problem), whole)


def entry_of(record: RawRecord) -> Entry | BadRecord:
    if record.problem:
        return BadRecord(record.line, record.problem)
    fields = {"case": "?", "messages": messages_in(record.value) or record.value}
    try:
        trial = Trial.model_validate(fields)
    except ValidationError as error:
        return BadRecord(record.line, explain(error, fields)[1])
    asked = questions_in(trial)
    if not (prompt := next(filter(str.strip, asked), "")):
        return BadRecord(record.line, Text("evals.no_question"))
    case = task_case(input_id("\n".join(asked)), IMPORTED, prompt)
    return Entry(record.line, trial.model_copy(update={"case": case.id}), case)


READER = Reader(_recognises, _read)

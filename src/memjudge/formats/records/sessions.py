"""A log with a row for each message, as a table with a row for each conversation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from memjudge.errors import InputError
from memjudge.formats.cases.speakers import spoken
from memjudge.formats.json_records import Record
from memjudge.formats.records.cells import is_nothing, text_of, unpacked
from memjudge.formats.records.headers import meaning_of, squeezed
from memjudge.formats.records.identifiers import Identifier
from memjudge.formats.records.rows import call_of
from memjudge.formats.tables import Table
from memjudge.text import Text

MOST_MESSAGES = 300_000
"""Sessions interleave, so all are held in memory."""

_NAMES = {
    "session": Identifier.SESSION.value,
    "role": ("role", "speaker", "sender", "from", "角色", "说话人", "发言人", "发送方", "发送者"),
    "content": ("content", "text", "message", "内容", "消息", "消息内容", "对话内容"),
    "calls": ("toolcalls", "工具调用"),
}
_ROLES = {"系统": "system", "工具": "tool", "gpt": "assistant"}


def is_session_header(text: str) -> bool:
    return any(squeezed(text) in names for names in _NAMES.values())


def by_session(table: Table, file: str) -> Table:
    """Any other table is returned as it is."""
    found = {
        field: name
        for name in reversed(table.columns)
        for field, own in _NAMES.items()
        if squeezed(name) in own
    }
    if not found.keys() >= {"session", "role", "content"}:
        return table
    used = {name for field, name in found.items() if field != "session"}
    columns = [*(name for name in table.columns if name.partition(".")[0] not in used), "messages"]
    return replace(table, columns=columns, rows=partial(_sessions, table, found, file))


def _sessions(table: Table, names: dict[str, str], file: str) -> Iterator[Record]:
    sessions: dict[str, list[Record]] = {}
    for n, record in enumerate(table.rows()):
        if n == MOST_MESSAGES:
            raise InputError(Text("records.too_many_messages", file=file, limit=MOST_MESSAGES))
        if record.problem or not isinstance(record.value, dict):
            yield record
        elif is_nothing(session := record.value.get(names["session"])):
            yield record._replace(problem=Text("invalid.missing", field=names["session"]))
        else:
            sessions.setdefault(text_of(session).strip(), []).append(record)
    clock = next(
        (name for name in table.columns if (meaning := meaning_of(name)) and meaning.field == "time"), ""
    )
    for records in sessions.values():
        rows = _in_order([record.value for record in records], clock)
        used = {name for field, name in names.items() if field != "session"}
        # A verdict or a case may be written beside any one of the messages.
        rest = {
            key: cell
            for row in reversed(rows)
            for key, cell in row.items()
            if key not in used and not is_nothing(cell)
        }
        yield records[0]._replace(value={**rest, "messages": [_message(row, names) for row in rows]})


def _in_order(rows: list[dict[str, Any]], clock: str) -> Sequence[dict[str, Any]]:
    """Some logs list the newest first."""
    times = [[int(digits) for digits in re.findall(r"\d{1,18}", text_of(row.get(clock)))] for row in rows]
    return (
        rows[::-1] if all(times) and times[0] > times[-1] and times == sorted(times, reverse=True) else rows
    )


def _message(row: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    said = text_of(row.get(names["role"])).strip()
    speaker = spoken(f"{said}:")
    role = (
        _ROLES.get(said) or (speaker and {"user": "user", "agent": "assistant"}[speaker[0]]) or said.lower()
    )
    message = {"role": role, "content": row.get(names["content"])}
    calls = unpacked(row.get(names.get("calls", "")))
    if not is_nothing(calls):
        calls = calls if isinstance(calls, list) else [calls]
        message["tool_calls"] = [call_of(call) if isinstance(call, dict) else call for call in calls]
    return message | {key: row[key] for key in ("tool_call_id", "name") if row.get(key)}

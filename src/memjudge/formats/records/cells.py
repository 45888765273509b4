"""A record's values, by column name or by dotted path."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from memjudge.domain.base import as_text
from memjudge.formats.pasted import read_dialogue

DEEPEST_PATH = 4
_MOST_COLUMNS = 500
_NOTHING = frozenset(("", "n/a", "na", "nan", "null", "none", "-", "--", "—", "/", "#n/a", "无", "\\n"))


def value_at(record: Any, path: str) -> Any:
    """A key that holds dots itself comes first. A number picks from a list, and JSON in a cell is opened."""
    record = unpacked(record)
    if isinstance(record, dict) and path in record:
        return record[path]
    for step in re.finditer(r"\.|$", path):
        key, rest = path[: step.start()], path[step.end() :]
        inner = None
        if isinstance(record, dict):
            inner = record.get(key)
        elif (
            isinstance(record, list)
            and re.fullmatch(r"-?\d{1,9}", key)
            and -len(record) <= int(key) < len(record)
        ):
            inner = record[int(key)]
        if inner is not None and (found := value_at(inner, rest) if rest else inner) is not None:
            return found
    return None


def unpacked(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return from_json(value)
    return value


def dialogue_in(value: Any) -> list[dict[str, Any]]:
    """The messages of a cell typed as "用户：…" and "助手：…"."""
    return read_dialogue(value) if isinstance(value, str) else []


def call_of(call: dict[str, Any]) -> dict[str, Any]:
    if "function" in call and isinstance(call["function"], dict):
        return call
    name = next((call[key] for key in ("name", "tool", "tool_name", "function") if key in call), None)
    arguments = next(
        (call[key] for key in ("arguments", "args", "parameters", "params", "input") if key in call), None
    )
    return {"id": call.get("id"), "type": "function", "function": {"name": name, "arguments": arguments}}


def text_of(value: Any) -> str:
    """12.0 is the id 12 after a trip through a spreadsheet."""
    if isinstance(value, float):
        value = None if value != value else int(value) if value.is_integer() else value
    return "" if value is None else as_text(value)


def is_nothing(value: Any) -> bool:
    """For a cell that holds a name, a time or a verdict. A reply may well be "None"."""
    return value in ([], {}) or text_of(value).strip().casefold() in _NOTHING


def columns_of(records: Iterable[Any]) -> list[str]:
    """Each key, and the paths into those that hold objects."""
    found = dict.fromkeys(
        path for record in records if isinstance(record, dict) for path in _paths(record, DEEPEST_PATH)
    )
    return sorted(found, key=lambda path: "." in path)[:_MOST_COLUMNS]


def _paths(record: Mapping[str, Any], depth: int) -> Iterator[str]:
    for key, value in record.items():
        yield key
        if isinstance(value, dict) and depth > 1:
            yield from (f"{key}.{path}" for path in _paths(value, depth - 1))

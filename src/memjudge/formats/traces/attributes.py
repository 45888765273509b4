"""A span's attributes under dotted keys, however an exporter nested or typed them."""

import re
from collections import defaultdict
from typing import Any

from memjudge.formats.chats.values import Json, first, list_in, object_in, word
from memjudge.formats.io.json_records import parsed
from memjudge.formats.traces.span import label, labels

# These hold a value of their own, not further attributes.
_WHOLE = (".messages", "instructions", "arguments", ".result", ".value", ".content", ".input", ".output")
_BARE = ("content", "message", "tool_calls", "events")
_CASE = re.compile(
    r"(?:^|metadata\.|properties\.|context\.|[aA]ttributes\.)(memjudge\.case|case|case_id|caseId)$"
)
_CASE_TAG = re.compile(r"(?:memjudge\.case|case|case_id)\s*[:=：]\s*(.+)")
_INDEX = re.compile(r"([0-9]{1,9})\.(.+)")


def flat(attributes: Any) -> Json:
    found: Json = {}
    for key, value in (_pairs(attributes) if list_in(attributes) else object_in(attributes)).items():
        _add(found, key, (object_in(value) or value) if key == "metadata" else value)
    return found


def _add(found: Json, key: str, value: Any) -> None:
    is_open = isinstance(value, dict | list) and key not in _BARE and not key.endswith(_WHOLE)
    if is_open and isinstance(value, dict):
        for name, inner in value.items():
            _add(found, f"{key}.{name}", inner)
    elif is_open and value and isinstance(value[0], dict):
        for at, inner in enumerate(value):
            _add(found, f"{key}.{at}", inner)
    elif value is not None and value == value:  # pandas writes NaN for none.
        found[key] = value


def _pairs(pairs: Any) -> Json:
    return {word(pair.get("key")): plain(pair.get("value")) for pair in map(object_in, list_in(pairs))}


def plain(value: Any) -> Any:
    """OTLP wraps each value in the name of its type."""
    if not isinstance(value, dict):
        return value
    typed = {key.replace("_v", "V"): inner for key, inner in value.items() if inner is not None}
    if len(typed) != 1:
        return value if typed else None
    ((kind, inner),) = typed.items()
    if kind == "arrayValue":
        return [plain(item) for item in list_in(object_in(inner).get("values"))]
    if kind == "kvlistValue":
        return _pairs(object_in(inner).get("values"))
    if kind == "intValue" and re.fullmatch(r"-?[0-9]{1,20}", word(inner)):
        return int(inner)
    return inner if kind in ("stringValue", "intValue", "doubleValue", "boolValue", "bytesValue") else value


def indexed(attributes: Json, prefix: str) -> list[Json]:
    """The list that was written as `prefix.0.role`, `prefix.0.content`, `prefix.1.role` and so on."""
    items: defaultdict[int, Json] = defaultdict(dict)
    start = f"{prefix}."
    for key, value in attributes.items():
        if key.startswith(start) and (match := _INDEX.fullmatch(key, len(start))):
            items[int(match[1])][match[2]] = value
    return [items[at] for at in sorted(items)]


def unquoted(value: Any) -> Any:
    """Langfuse writes text as JSON, and a download encodes it once more."""
    while isinstance(value, str) and value.startswith('"') and not (record := parsed(0, value)).problem:
        value = record.value
    return None if value in ("", "null") else value


def tags_in(attributes: Json) -> list[str]:
    return labels(first(attributes, "tag.tags", "langfuse.trace.tags", "tags"))


def case_in(attributes: Json) -> str:
    named = {
        match[1]: label(unquoted(value))
        for key, value in attributes.items()
        if "case" in key and (match := _CASE.search(key)) and label(value)
    }
    tagged = (match[1] for tag in tags_in(attributes) if (match := _CASE_TAG.fullmatch(tag)))
    return first(named, "memjudge.case", "case", "case_id", "caseId") or next(tagged, "")


def is_case_tag(tag: str) -> bool:
    return bool(_CASE_TAG.fullmatch(tag))

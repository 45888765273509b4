"""Values as loggers leave them: encoded in a string, or swollen with a file's bytes."""

import ast
import json
import re
import warnings
from typing import Any

from memjudge.formats.io.json_records import parsed

Json = dict[str, Any]

_ENCODED = re.compile(r'\s*(?:[\[{]|"\s*[\[{]|"\\")')
_PRINTED = re.compile(r"\s*\[?[{(]'")
_LONGEST_PRINTED = 1_000_000
_BYTES = re.compile(r"(data:[^,\s]{0,200};base64,)?[A-Za-z0-9+/=_\r\n-]{256,}")


def decoded(value: Any) -> Any:
    """The list or object that a string holds, even twice over. Any other value is given back as it is."""
    inner = value
    while isinstance(inner, str) and _ENCODED.match(inner):
        record = parsed(0, inner)
        inner = _printed(inner) if record.problem else record.value
    return inner if isinstance(inner, list | dict) else value


def _printed(text: str) -> Any:
    """pandas writes a list into a cell as Python prints it. Only literals are read; nothing is run."""
    if len(text) > _LONGEST_PRINTED or not _PRINTED.match(text):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            record = parsed(0, json.dumps(ast.literal_eval(text.strip())))
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        return None
    return None if record.problem else record.value


def object_in(value: Any) -> Json:
    """Empty unless the value is an object, or encodes one."""
    value = decoded(value)
    return value if isinstance(value, dict) else {}


def list_in(value: Any) -> list[Any]:
    value = decoded(value)
    return value if isinstance(value, list) else []


def word(value: Any) -> str:
    """Safe to look up in a table, whatever the file held."""
    return value if isinstance(value, str) else ""


def first(record: Json, *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) is not None), None)


def without(record: Json, *keys: str) -> Json:
    return {key: value for key, value in record.items() if key not in keys}


def without_bytes(value: Any) -> Any:
    """With each long run of base64 cut to an ellipsis."""
    if isinstance(value, dict):
        return {key: inner if key == "text" else without_bytes(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [without_bytes(inner) for inner in value]
    if isinstance(value, str) and (match := _BYTES.fullmatch(value)):
        return f"{match[1] or ''}…"
    return value

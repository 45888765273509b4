"""An expected argument as a row of a form: its name, a kind of matcher, and a value in words."""

import re
import unicodedata
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import JsonValue, ValidationError
from pydantic_core import from_json, to_json

from memjudge.domain.base import as_text
from memjudge.domain.checks import Matcher
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml
from memjudge.text import Text
from memjudge.workflows.cases.editing.box_formats import words_in

WRITTEN = "written"
"""The value is a whole matcher, as in a case file."""
KINDS = (
    "equals",
    "place",
    "date",
    "time",
    "time_zone",
    "money",
    "count",
    "cabin",
    "range",
    "contains",
    "any_order",
    "pattern",
    "absent",
    WRITTEN,
)

_USUAL = {
    "place": r"origin|destination|city|地$|城市",
    "date": r"date|check_?(in|out)|日期",
    "time_zone": r"time_?zone|^tz$|时区",
    "time": r"(?:^|_)time$|时刻",
    "money": r"amount|金额",
    "count": r"passengers|guests|人数",
    "cabin": r"cabin|舱",
    "range": r"price|budget|价|预算",
}


class ArgumentRow(NamedTuple):
    name: str
    kind: str
    value: str = ""
    optional: bool = False


def usual_kind(name: str) -> str:
    return next((kind for kind, names in _USUAL.items() if re.search(names, name, re.I)), "equals")


def argument_of(name: str, matcher: dict[str, Any]) -> ArgumentRow:
    """In words where they read back as the same matcher, and otherwise as written."""
    whole = Matcher.model_validate(matcher)
    argument = ArgumentRow(name, whole.kind, _in_words(whole.kind, matcher[whole.kind]), whole.optional)
    with suppress(InputError, ValidationError):
        if whole.kind in KINDS and Matcher.model_validate(matcher_of(argument)) == whole:
            return argument
    rest = {key: value for key, value in matcher.items() if key != "optional"}
    return argument._replace(kind=WRITTEN, value=to_json(rest).decode())


def argument_like(name: str, actual: JsonValue) -> ArgumentRow:
    """Accepts what an agent passed, for the writer to correct."""
    kind = "equals" if isinstance(actual, dict | list | bool) else usual_kind(name)
    return ArgumentRow(name, kind, as_text(actual))


def matcher_of(argument: ArgumentRow) -> dict[str, Any]:
    text, optional = argument.value.strip(), {"optional": True} if argument.optional else {}
    if argument.kind == "absent":
        return {"absent": True, **optional}
    if not text:
        raise InputError(Text("editor.no_value", name=argument.name))
    if argument.kind == WRITTEN:
        matcher = read_yaml(SourceFile.of_bytes(argument.name, text.encode(errors="replace")), Matcher)
        return matcher.model_dump(mode="json", exclude_unset=True) | optional
    return {argument.kind: _value(argument.kind, text), **optional}


def _in_words(kind: str, value: Any) -> str:
    match kind, value:
        case "place" | "contains", list(names):
            return ", ".join(names)
        case "any_order", list(items):
            return ", ".join(as_text(item.get("equals", item)) for item in items)
        case "date", {"first": first, "last": last}:
            return f"{first} ~ {last}"
        case "range", dict(ends):
            return " ~ ".join("" if ends.get(end) is None else f"{ends[end]:.15g}" for end in ("min", "max"))
        case "equals", str(text) if _value(kind, text) != text:
            return to_json(text).decode()
    return "" if kind == "absent" else as_text(value)


def _value(kind: str, text: str) -> Any:
    ends = [end.strip() for end in re.split(r"[~～〜至到]", text)]
    match kind:
        case "equals":
            with suppress(ValueError):
                return from_json(text, allow_inf_nan=False)
        case "place" | "contains" | "any_order":
            return words_in(text)
        case "date" if len(ends) == 2:
            return {"first": ends[0], "last": ends[1]}
        case "count":
            return unicodedata.normalize("NFKC", text)
        case "range":
            return _range(unicodedata.normalize("NFKC", text))
    return text


def _range(text: str) -> dict[str, str]:
    """One number is both ends."""
    if re.search("(?i)nan|inf", text):
        raise InputError(Text("editor.no_range", text=text))
    ends = re.split(r"[~〜至到–]|(?<=\d)\s*-", re.sub(r"(?<=\d),(?=\d{3})", "", text), maxsplit=1)
    return {name: end.strip() for name, end in (("min", ends[0]), ("max", ends[-1])) if end.strip()}

"""Pydantic's validation errors, worded for the person who must mend the file."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from memjudge.domain.base import as_text
from memjudge.errors import InputError
from memjudge.text import Text, catalogue

Location = tuple[int | str, ...]
Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "string": "text",
    "int": "whole_number",
    "float": "number",
    "bool": "boolean",
    "tuple": "list",
    "list": "list",
    "dict": "object",
    "model": "object",
    "datetime": "time",
    "date": "date",
}
_LIMITS = (
    "greater_than",
    "greater_than_equal",
    "less_than",
    "less_than_equal",
    "too_short",
    "too_long",
    "string_too_short",
    "string_too_long",
)
_SHOWN = 60


def explain(error: ValidationError, document: object) -> tuple[Location, Text]:
    """Where in the document the first error is, and what is wrong there."""
    details = error.errors(include_url=False)[0]
    location = _in_document(details, document)
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location).lstrip(".")
    return location, _cause(details, field)


def options(model: type[Model], given: Mapping[str, object]) -> Model:
    """From the flags of a command or the fields of a form."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        location, cause = explain(error, given)
        if location and (label := f"form_field.{location[0]}") in catalogue() and "field" in cause.values:
            cause.values["field"] = Text("error.field", name=cause.values["field"], label=Text(label))
        raise InputError(Text("error.option", cause=cause)) from error


def _in_document(details: ErrorDetails, document: object) -> Location:
    """Pydantic's path, without the steps that it adds for unions and for values that it wrapped."""
    steps: list[int | str] = []
    is_missing = details["type"] == "missing"
    for step in details["loc"][: -1 if is_missing else None]:
        if (isinstance(document, dict) and step in document) or (
            isinstance(document, list) and isinstance(step, int) and step < len(document)
        ):
            document = document[step]  # type: ignore[index]
            steps.append(step)
    return (*steps, details["loc"][-1]) if is_missing else tuple(steps)


def _cause(details: ErrorDetails, field: str) -> Text:
    kind, context = details["type"], details.get("ctx", {})
    if kind == "missing":
        return Text("invalid.missing", field=field)
    if kind == "extra_forbidden":
        return Text("invalid.unknown_key", field=field)
    if kind == "union_tag_not_found":
        return Text("invalid.missing", field=f"{field}.kind")
    if f"invalid.{kind}" in catalogue():
        cause = Text(f"invalid.{kind}", **context)
        return Text("invalid.in_field", field=field, cause=cause) if field else cause
    if not field:
        return Text("invalid.not_a_record")
    value: object = details["input"]
    if kind == "union_tag_invalid":
        field, value, advice = f"{field}.kind", context["tag"], _choices(context["expected_tags"])
    elif kind in ("enum", "literal_error"):
        advice = Text("advice.verdict") if field.endswith("verdict") else _choices(context["expected"])
    elif isinstance(value, str) and "：" in value and kind.endswith("_type"):
        advice = Text("advice.colon")
    elif kind in _LIMITS:
        advice = Text(f"advice.{kind}", **context)
    else:
        advice = Text(f"advice.{_EXPECTED.get(kind.partition('_')[0], 'other')}")
    return Text("invalid.value", field=field, value=_shortened(value), advice=advice)


def _choices(expected: str) -> Text:
    options: Sequence[str] = re.findall(r"'([^']*)'", expected) or [expected]
    return Text("advice.one_of", options=", ".join(options))


def _shortened(value: object) -> str:
    text = f'"{value}"' if isinstance(value, str) else as_text(value)
    return text if len(text) <= _SHOWN else text[: _SHOWN - 1] + "…"

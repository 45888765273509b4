"""From a tool's record to an entry, or to the reason why it cannot be one."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError, model_validator

from memjudge.domain.base import OpenModel
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.validation import Model, explain
from memjudge.formats.reader import BadCell, BadRecord, Entry
from memjudge.text import Text


class LoggedModel(OpenModel):
    """Part of a tool's log. Versions differ in whether they leave a key out or write null."""

    @model_validator(mode="before")
    @classmethod
    def _null_means_default(cls, fields: Any) -> Any:
        if isinstance(fields, dict):
            return {key: value for key, value in fields.items() if value is not None}
        return fields


def checked(model: type[Model], value: object) -> Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise BadCell(explain(error, value)[1]) from error


def entry_of(record: RawRecord, build: Callable[[RawRecord], Entry]) -> Entry | BadRecord:
    if record.problem:
        return BadRecord(record.line, record.problem)
    try:
        return build(record)
    except BadCell as unfit:
        return BadRecord(record.line, unfit.text)
    except ValidationError as error:
        # Of a case that was made from the record, so its fields are not the file's.
        field = ".".join(map(str, error.errors()[0]["loc"][:1]))
        return BadRecord(record.line, Text("evals.no_case", field=field))


def has_keys(value: Any, *keys: str) -> bool:
    """A record of the trial file may carry any keys as metadata, and is still not a tool's."""
    if not isinstance(value, dict) or ("case" in value and "messages" in value):
        return False
    return all(key in value for key in keys)

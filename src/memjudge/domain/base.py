"""Base models and field types."""

import re
import unicodedata
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, LiteralString, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    StringConstraints,
    model_validator,
)
from pydantic_core import PydanticCustomError, to_json

MAX_NAME = 200

if TYPE_CHECKING:
    Parsed = JsonValue
else:
    # A value straight from a JSON parser, which it would be slow and pointless to validate again.
    Parsed = Any

_ISO = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:[\d:.+Z-]+)?")
_COMPACT = re.compile(r"(20\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?")
_YEAR_FIRST = re.compile(r"(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})\s*[日号]?[ T]*(.*)")
_EARLIEST, _LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class StrictModel(BaseModel):
    """A frozen model that refuses an unknown key, such as a misspelt option in a case file."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class NumberedModel(StrictModel):
    """A model that is stored as a JSON document, under the key `pk`."""

    pk: int = 0
    """0 until it is stored."""


def without_nulls(model: type[BaseModel], fields: Any) -> Any:
    """Drops the model's own keys that were left empty, so that their defaults apply."""
    if isinstance(fields, dict) and None in fields.values():
        return {
            key: value for key, value in fields.items() if value is not None or key not in model.model_fields
        }
    return fields


class HandWrittenModel(StrictModel):
    """Part of a file that people write by hand, where a key is often left without a value."""

    @model_validator(mode="before")
    @classmethod
    def _null_means_default(cls, fields: Any) -> Any:
        return without_nulls(cls, fields)


class OpenModel(BaseModel):
    """A frozen model that keeps an unknown key as metadata."""

    model_config = ConfigDict(frozen=True, extra="allow", coerce_numbers_to_str=True, defer_build=True)


class Choice(StrEnum):
    """An enum that reads its values in any letter case, with spaces or hyphens for underscores."""

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {}

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", str(value)).strip().casefold())
        word = cls.synonyms().get(word, word)
        return next((member for member in cls if member.value == word), None)


def invalid(code: LiteralString, **values: object) -> PydanticCustomError:
    """A validation error worded by the catalogue's `invalid.<code>`."""
    return PydanticCustomError(code, code, values)


def as_text(value: object) -> str:
    """A JSON value as a person would read it: text as it is, anything else as JSON."""
    return value if isinstance(value, str) else to_json(value).decode()


def _iso(value: Any) -> Any:
    """Rewrites 2026/4/13 9:00 and 2026年4月13日 as ISO 8601. A date with the year last is left to fail."""
    if isinstance(value, str) and _ISO.fullmatch(value):
        return value
    # These would otherwise be read as seconds since 1970.
    if compact := _COMPACT.fullmatch(str(value).strip()):
        year, month, day, *parts = filter(None, compact.groups())
        return f"{year}-{month}-{day}" + (f"T{':'.join(parts)}" if parts else "")
    if not isinstance(value, str):
        return value
    text = value.strip()
    if not (match := _YEAR_FIRST.fullmatch(text)):
        return text or None
    year, month, day, clock = match.groups()
    clock = re.sub(r"^(?=\d:)", "0", clock).replace(" ", "").replace("UTC", "Z")
    return f"{year}-{month:0>2}-{day:0>2}" + (f"T{clock}" if clock else "")


def _plausible(moment: datetime | date | None) -> datetime | date | None:
    """Judged in UTC, as it is stored and read back; a time without an offset needs a year's margin."""
    if moment is None or 1971 < moment.year < 2999:
        return moment
    if not (isinstance(moment, datetime) and moment.tzinfo and _EARLIEST <= moment < _LATEST):
        raise invalid("year")
    return moment


def _tags(value: Any) -> Any:
    if value is None:
        return {}
    if isinstance(value, list) and all(isinstance(tag, str) for tag in value):
        return dict.fromkeys(value, "true")
    if isinstance(value, dict):
        return {key: as_text(tag) for key, tag in value.items() if tag not in (None, "")}
    return value


def _as_typed(value: Any) -> Any:
    """A blank is no value, and 12.0 is the id 12 after a trip through a spreadsheet."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return None if isinstance(value, str) and not value.strip() else value


_TRIMMED = StringConstraints(strip_whitespace=True, min_length=1, pattern=r"^[^\x00-\x1f\x7f]*$")
Name = Annotated[str, _TRIMMED, Field(max_length=MAX_NAME)]
Tidied = BeforeValidator(_as_typed)
OptionalName = Annotated[Name | None, Tidied]
# Longer than a name, because an id that a file leaves out is made from the case's.
TrialId = Annotated[Annotated[str, _TRIMMED, Field(max_length=2 * MAX_NAME)] | None, Tidied]
# PostgreSQL cannot hold NUL in a text column.
Prose = Annotated[str, AfterValidator(lambda text: text.replace("\x00", "\ufffd"))]
Moment = Annotated[datetime | None, BeforeValidator(_iso), AfterValidator(_plausible)]
Day = Annotated[date | None, BeforeValidator(_iso), AfterValidator(_plausible)]
Tags = Annotated[dict[Name, Annotated[Prose, AfterValidator(str.strip)]], BeforeValidator(_tags)]
OrEmpty = BeforeValidator(lambda value: () if value is None else value)
OneOrMany = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else (value,))

"""What a file says of one case, before it meets the workspace's version."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from memjudge.domain.case import Case, Origin
from memjudge.domain.suite import Suite
from memjudge.formats.io.json_records import records
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.io.validation import Model, explain
from memjudge.text import Text

Fields = dict[str, Any]
"""Keys of a case file, with JSON values."""


def sound_records(file: SourceFile) -> Iterator[tuple[int, Any]]:
    for line, value, problem in records(file):
        if problem:
            raise refusal(file.name, line, problem)
        yield line, value


def model_at(file: str, line: int, model: type[Model], value: Any) -> Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise refusal(file, line, explain(error, value)[1]) from error


def case_at(file: str, line: int, fields: Fields) -> Case:
    return model_at(file, line, Case, fields)


@dataclass(frozen=True)
class CaseDraft:
    """A case from a document or a spreadsheet. Its memories and criteria may lack ids and roles."""

    file: str
    line: int
    stated: Fields
    implied: Fields = field(default_factory=dict)
    """What its id and its place suggest. An existing case's own values come first."""
    section: str = ""
    unknown: tuple[str, ...] = ()
    """Labels that name no field, and became tags."""

    @property
    def id(self) -> str:
        return str(self.stated["id"])

    @property
    def is_whole(self) -> bool:
        """Written by an export, so what it lacks was removed on purpose."""
        return "format" in self.stated


@dataclass(frozen=True)
class WholeCase:
    """A case from a file that holds all of it."""

    file: str
    line: int | None
    case: Case
    origin: Origin

    @property
    def id(self) -> str:
        return self.case.id


@dataclass(frozen=True)
class LeftOut:
    """Questions that are no cases, and why."""

    count: int
    notice: Text


Found = CaseDraft | WholeCase | Suite | LeftOut | Text
"""What a reader yields. A `Text` is a notice."""


def place_of(found: CaseDraft | WholeCase) -> Text | str:
    return found.file if found.line is None else Text("case_file.place", file=found.file, line=found.line)

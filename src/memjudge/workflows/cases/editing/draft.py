"""A case while it is being written. What its writer does not touch is saved exactly as it was."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from memjudge.domain.case import Case
from memjudge.errors import InputError
from memjudge.formats.io.validation import Location, explain
from memjudge.text import Text, Translator, catalogue
from memjudge.workflows.cases.editing.arguments import ArgumentRow, argument_of, matcher_of
from memjudge.workflows.cases.editing.box_formats import PLAIN, SPELLINGS, BoxFormat

DOUBTED = "second_look"
COPIED = "copied"
"""Marks a case that began as another."""
_LISTS = ("memories", "conversations", "criteria", "checks")
_ARGUMENTS = ("args", "ignore")


class EditedPart:
    """A case, or one of its memories, conversations, criteria, checks or arguments."""

    def __init__(self, values: Mapping[str, Any], key: str = "case", *, is_spare: bool = False) -> None:
        self.key = key
        """The same each time that one case is opened, so that a draft's boxes find their parts again."""
        self.values = {name: value for name, value in values.items() if name not in (*_LISTS, *_ARGUMENTS)}
        self._is_spare = is_spare
        self._typed: dict[str, str] = {}
        lists = {name: values[name] for name in _LISTS if name in values}
        for name in filter(values.get, _ARGUMENTS):
            lists[name] = [argument_of(*pair)._asdict() for pair in values[name].items()]
        self._parts = {
            name: [EditedPart(one, f"{key}.{name}.{at}") for at, one in enumerate(own)]
            for name, own in lists.items()
        }
        self._added = 0

    def dump(self) -> dict[str, Any]:
        """As JSON, with all that is typed in it, however invalid."""
        parts = {name: [part.dump() for part in own] for name, own in self._parts.items() if own}
        state = {
            "key": self.key,
            "is_spare": self._is_spare,
            "added": self._added,
            "typed": dict(self._typed),
        }
        return {**state, "values": to_jsonable_python(self.values), "parts": parts}

    @classmethod
    def load(cls, dumped: Mapping[str, Any]) -> "EditedPart":
        part = cls(dumped["values"], dumped["key"], is_spare=dumped["is_spare"])
        part._added, part._typed = dumped["added"], dict(dumped["typed"])
        part._parts = {name: [*map(cls.load, own)] for name, own in dumped["parts"].items()}
        return part

    @classmethod
    def of(cls, case: Case) -> "EditedPart":
        draft = cls({name: value for name, value in case.as_written().items() if name != DOUBTED})
        for position in case.second_look:
            draft.parts("checks")[position - 1].values[DOUBTED] = True
        return draft

    def parts(self, name: str) -> list["EditedPart"]:
        return self._parts.setdefault(name, [])

    def add(self, name: str, /, **values: Any) -> "EditedPart":
        """One in which nothing is then typed is left out, unless it is a check."""
        if name in ("memories", "criteria"):
            taken = {part.values["id"] for part in self.parts(name)}
            values["id"] = next(new for n in count(1) if (new := f"{name[0]}{n}") not in taken)
        self._added += 1
        is_spare = name != "checks" and not values.get("name")
        self.parts(name).append(EditedPart(values, f"{self.key}.new.{self._added}", is_spare=is_spare))
        return self.parts(name)[-1]

    def text(self, name: str, t: Translator) -> str:
        return self._typed.get(name, self.saved_text(name, t))

    def type(self, name: str, text: str, t: Translator) -> None:
        self._typed[name] = text
        if text == self.saved_text(name, t):
            del self._typed[name]

    @property
    def _is_retitled(self) -> bool:
        """A copy's English title is the other case's, and would hide its new one."""
        return bool(self.values.get(COPIED)) and "title" in self._typed

    def case(self) -> Case:
        written = self._written(())
        if self._is_retitled and "title_en" not in self._typed:
            written.pop("title_en", None)
        if not written.get("id"):
            raise InputError(Text("editor.no_id"))
        checks = self.parts("checks")
        if doubted := [at for at, check in enumerate(checks, 1) if check.values.get(DOUBTED)]:
            written[DOUBTED] = doubted
        _unlink(written.get("checks", ()), {criterion["id"] for criterion in written.get("criteria", ())})
        try:
            return Case.model_validate(written)
        except ValidationError as error:
            location, cause = explain(error, written)
            place = {"field": place_of(location)} if "field" in cause.values else {}
            raise InputError(Text("editor.invalid", cause=Text(cause.key, **cause.values | place))) from error

    def is_same_as(self, case: Case) -> bool:
        try:
            return self.case().same_as(case)
        except InputError:
            return False

    def _spelling(self, name: str) -> BoxFormat:
        return PLAIN if self.values.get("kind") == "adopts_date" else SPELLINGS.get(name, PLAIN)

    def saved_text(self, name: str, t: Translator) -> str:
        value = None if name == "title_en" and self._is_retitled else self.values.get(name)
        return "" if value is None else self._spelling(name).shown(value, t)

    def _written(self, at: Location) -> dict[str, Any]:
        written = {name: value for name, value in self.values.items() if name not in (DOUBTED, COPIED)}
        for name, text in self._typed.items():
            try:
                written[name] = self._spelling(name).read(text)
            except InputError as error:
                raise _at((*at, name), error) from error
        for name, parts in self._parts.items():
            used = [part for part in parts if not part._is_spare or "".join(part._typed.values()).strip()]
            each = [part._written((*at, name, position)) for position, part in enumerate(used)]
            try:
                written[name] = _matchers(each) if name in _ARGUMENTS else each
            except InputError as error:
                raise _at((*at, name), error) from error
        return {name: value for name, value in written.items() if value not in (None, [], {})}


def place_of(location: Location) -> Text:
    """A place in a case, in the words of the form."""
    place = Text("editor.as_is", text="")
    for at, step in enumerate(location):
        if isinstance(step, int):
            place = Text("editor.nth", place=place, n=step + 1)
            continue
        is_own = f"field.{step}" in catalogue() and not (at and location[at - 1] in _ARGUMENTS)
        name = Text(f"field.{step}") if is_own else Text("editor.as_is", text=step)
        place = Text("editor.within", place=place, name=name) if at else name
    return place


def _at(location: Location, error: InputError) -> InputError:
    return InputError(Text("editor.at", place=place_of(location), cause=error.text))


def _matchers(rows: list[dict[str, Any]]) -> dict[str, Any]:
    if not all("name" in row for row in rows):
        raise InputError(Text("editor.no_name"))
    for name, times in Counter(row["name"] for row in rows).items():
        if times > 1:
            raise InputError(Text("editor.name_twice", name=name))
    return {row["name"]: matcher_of(ArgumentRow(**row)) for row in rows}


def _unlink(checks: Iterable[dict[str, Any]], criteria: set[str]) -> None:
    """A check outlives the criterion that it tested."""
    for check in checks:
        if check.get("criterion") not in criteria:
            check.pop("criterion", None)
        _unlink(check.get("checks", ()), criteria)

"""How two versions of a case differ."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from memjudge.domain.case import Case
from memjudge.domain.checks import Call, NoCall
from memjudge.errors import InputError
from memjudge.formats.io.validation import Location
from memjudge.store import cases
from memjudge.store.cases import SavedVersion
from memjudge.text import Text
from memjudge.workflows.workspace import Workspace

_NOTHING: tuple[object, ...] = (None, "", [], {})


class VersionDifference(NamedTuple):
    place: Location
    before: Any
    """As in a case file, or None."""
    after: Any


def history_of(workspace: Workspace, case_id: str) -> list[SavedVersion]:
    """The latest first."""
    with workspace.database.reading() as db:
        return cases.history(db, case_id)


def version_of(workspace: Workspace, case_id: str, version: int | None = None) -> Case:
    with workspace.database.reading() as db:
        if found := cases.get(db, case_id, version):
            return found.case
    raise InputError(Text("editor.no_case", id=case_id))


def differences(before: Case, after: Case) -> list[VersionDifference]:
    return list(_between((), _whole(before), _whole(after)))


def _whole(case: Case) -> dict[str, Any]:
    """With the defaults written out, so that both sides of a change have a value. A matcher has none."""
    whole = case.model_dump(mode="json")
    _as_written(case.checks, whole["checks"])
    return whole


def _as_written(checks: Any, dumped: list[dict[str, Any]]) -> None:
    for check, fields in zip(checks, dumped, strict=True):
        if isinstance(check, Call | NoCall):
            fields |= check.model_dump(mode="json", include={"args", "ignore"}, exclude_unset=True)
        _as_written(getattr(check, "checks", ()), fields.get("checks", []))


def _between(at: Location, old: Any, new: Any) -> Iterator[VersionDifference]:
    if old == new or (old in _NOTHING and new in _NOTHING):
        return
    if at[-2:-1] in (("args",), ("ignore",)):
        yield VersionDifference(at, old, new)
    elif isinstance(old, dict) and isinstance(new, dict) and old.get("kind") == new.get("kind"):
        for name in old | new:
            yield from _between((*at, name), old.get(name), new.get(name))
    elif isinstance(old, list) and isinstance(new, list) and isinstance((old or new)[0], dict):
        yield from _items(at, old, new)
    else:
        yield VersionDifference(at, None if old in _NOTHING else old, None if new in _NOTHING else new)


def _items(at: Location, old: list[Any], new: list[Any]) -> Iterator[VersionDifference]:
    """Lined up first, so that removing one does not seem to change those after it."""
    for kind, *ends in SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], False).get_opcodes():
        for was, now in zip_longest(range(*ends[:2]), range(*ends[2:])) if kind != "equal" else ():
            sides = None if was is None else old[was], None if now is None else new[now]
            yield from _between((*at, was if now is None else now), *sides)

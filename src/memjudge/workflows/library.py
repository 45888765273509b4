"""The workspace's cases: listing, reading, and YAML in and out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from memjudge.domain.case import Case, CaseSummary, CaseVersion, Origin
from memjudge.domain.selection import NOT_SET, Selection
from memjudge.errors import InputError
from memjudge.formats.source import files_at
from memjudge.formats.yaml_file import read_yaml, yaml_text
from memjudge.store import cases
from memjudge.text import Text, listed
from memjudge.workflows.selections import checked, natural, order_of
from memjudge.workflows.workspace import Workspace

FILTERS = ("suite", "sub_dimension", "difficulty", "scoring")


@dataclass(frozen=True)
class Coverage:
    """How many cases test each sub-dimension at each difficulty."""

    sub_dimensions: list[str | None]
    difficulties: list[str | None]
    counts: Counter[tuple[str | None, str | None]]


@dataclass(frozen=True)
class CasesImported:
    added: list[str]
    updated: list[str]
    unchanged: list[str]


def list_cases(
    workspace: Workspace, selection: Selection | None = None, search: str = ""
) -> list[CaseSummary]:
    """The selection's keys are among `FILTERS`."""
    with workspace.database.reading() as db:
        where = checked(db, selection or Selection()).where
        found = cases.summaries(db, search)
    chosen = [
        case
        for case in found
        if all((getattr(case, key) or NOT_SET) in values for key, values in where.items())
    ]
    return sorted(chosen, key=lambda case: (natural(case.suite), natural(case.id)))


def case_choices(workspace: Workspace) -> dict[str, list[str]]:
    """For each of `FILTERS`, the values that some case has."""
    with workspace.database.reading() as db:
        return {key: sorted(cases.values_of(db, key), key=partial(order_of, key)) for key in FILTERS}


def get_case(workspace: Workspace, case_id: str) -> CaseVersion:
    with workspace.database.reading() as db:
        if found := cases.get(db, case_id):
            return found
        known = listed(cases.values_of(db, "id"), 8)
    raise InputError(Text("error.unknown_value", key=Text("key.case"), value=case_id, known=known))


def case_text(case: Case) -> str:
    return yaml_text(case.as_written())


def coverage(chosen: Sequence[CaseSummary]) -> Coverage:
    counts: Counter[tuple[str | None, str | None]] = Counter(
        (case.sub_dimension, case.difficulty) for case in chosen
    )
    sub_dimensions = sorted({key for key, _ in counts}, key=lambda value: order_of("sub_dimension", value))
    difficulties = {"easy", "medium", "hard", *(key for _, key in counts)}
    return Coverage(
        sub_dimensions, sorted(difficulties, key=lambda value: order_of("difficulty", value)), counts
    )


def import_cases(workspace: Workspace, paths: Iterable[Path], suite: str | None = None) -> CasesImported:
    """A changed case gets a new version. Its trials keep theirs until they are regraded."""
    read: dict[str, tuple[str, Case]] = {}
    for file in files_at(paths, (".yaml", ".yml")):
        case = read_yaml(file, Case, {"suite": suite} if suite else {})
        if case.id in read:
            raise InputError(Text("error.case_twice", id=case.id, file=file.name, other=read[case.id][0]))
        read[case.id] = file.name, case
    result = CasesImported([], [], [])
    with workspace.database.writing() as db:
        for _, case in read.values():
            current = cases.get(db, case.id)
            if current and current.case.same_as(case):
                result.unchanged.append(case.id)
            else:
                cases.add_version(db, case, Origin.EDITED)
                (result.updated if current else result.added).append(case.id)
    return result


def export_cases(workspace: Workspace, folder: Path, selection: Selection) -> int:
    """Writes one file a case, and returns how many."""
    chosen = {case.id for case in list_cases(workspace, selection)}
    with workspace.database.reading() as db:
        found = [case for case in cases.current(db) if case.id in chosen]
    used: Counter[str] = Counter()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for case in found:
            name = re.sub(r"[^\w~-]", "_", case.id)[:60]
            used[name.casefold()] += 1
            suffix = f".{used[name.casefold()]}" if used[name.casefold()] > 1 else ""
            (folder / f"{name}{suffix}.yaml").write_text(case_text(case), encoding="utf-8", newline="\n")
    except OSError as error:
        raise InputError(Text("error.unwritable", file=folder, cause=error.strerror)) from error
    return len(found)

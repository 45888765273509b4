"""Tells the formats of case files apart, by their content."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from memjudge.domain.case import Case, Origin
from memjudge.domain.suite import Suite
from memjudge.errors import InputError
from memjudge.formats.cases import document, locomo, longmemeval, sheet
from memjudge.formats.cases.draft import CaseDraft, Found, WholeCase, case_at, sound_records
from memjudge.formats.io.json_records import records
from memjudge.formats.io.source import SourceFile, files_at, refusal, whole_text
from memjudge.formats.io.yaml_file import MAX_CHARACTERS, read_yaml
from memjudge.formats.tables.sheets import is_workbook
from memjudge.text import Text

YAML = (".yaml", ".yml")
DOCUMENTS = (".md", ".markdown", ".txt")
SUFFIXES = (*YAML, *DOCUMENTS, ".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".gz")

_BENCHMARKS = (longmemeval, locomo)
_YAML_KEY = re.compile(rf"(?m)^(?:{'|'.join(Case.model_fields)}):")
_SUITE_KEY = re.compile(rf"(?m)^(?:{'|'.join(sorted({*Suite.model_fields} - {*Case.model_fields}))}):")


@dataclass(frozen=True)
class _Unnamed(SourceFile):
    """It only lies in a named folder, where a README may lie too."""


def case_files(paths: Iterable[Path]) -> list[SourceFile]:
    return [
        _Unnamed(file.name, file.open_bytes) if path.is_dir() and _suffix(file) not in YAML else file
        for path in paths
        for file in files_at([path], SUFFIXES)
    ]


def read_cases(files: Iterable[SourceFile], suite: str | None = None) -> Iterator[Found]:
    """`suite` replaces the files' own."""
    overrides = {"suite": suite} if suite else {}
    first, has_cases = None, False
    for file in files:
        first, is_empty = first or file, True
        for found in _read(file, overrides) if _is_legible(file) else ():
            is_empty = False
            has_cases |= isinstance(found, CaseDraft | WholeCase | Suite)
            yield _with(found, overrides)
        if is_empty and not isinstance(file, _Unnamed):
            raise InputError(Text("case_file.no_cases", file=file.name))
        if is_empty:
            yield Text("case_file.passed_over", file=file.name)
    if first and not has_cases:
        raise InputError(Text("case_file.no_cases", file=first.name))


def _suffix(file: SourceFile) -> str:
    return PurePath(file.name).suffix.lower()


def _is_legible(file: SourceFile) -> bool:
    try:
        return _suffix(file) in YAML or is_workbook(file) or bool(file.head)
    except InputError as error:
        if error.text.key != "error.not_text":
            raise
        return False


def _read(file: SourceFile, overrides: dict[str, str]) -> Iterator[Found]:
    is_yaml = _suffix(file) in YAML
    if not is_yaml and _is_json(file):
        yield from _from_json(file)
    elif not is_yaml and sheet.recognises(file):
        yield from sheet.read(file)
    elif is_yaml and _SUITE_KEY.search(whole_text(file, MAX_CHARACTERS)):
        yield read_yaml(file, Suite, overrides)
    elif is_yaml or _looks_like_yaml(file):
        yield WholeCase(file.name, None, read_yaml(file, Case, overrides), Origin.EDITED)
    else:
        yield from document.read(file)


def _is_json(file: SourceFile) -> bool:
    return not is_workbook(file) and bool(re.match(r'\s*(\[\s*)?\{\s*"', file.head))


def _looks_like_yaml(file: SourceFile) -> bool:
    """A case file under another name, or from a pipe. A document's front matter has such keys too."""
    lines = [line for line in file.head.splitlines() if line.strip() and not line.startswith("#")]
    has_front_matter = sum(line.rstrip() == "---" for line in lines) > 1
    start = next((line for line in lines if line.rstrip() != "---"), "")
    is_keyed = _YAML_KEY.match(start) or start.startswith("{")
    return bool(is_keyed) and not has_front_matter and sum(line.startswith("id:") for line in lines) < 2


def _from_json(file: SourceFile) -> Iterator[Found]:
    try:
        first = next(records(file), None)
    except InputError:
        if isinstance(file, _Unnamed) and '"haystack_' not in file.head and '"qa"' not in file.head:
            return
        raise
    value = first.value if first else None
    if reader := next((reader for reader in _BENCHMARKS if reader.recognises(value)), None):
        yield from reader.read(file)
    elif first and first.problem and not isinstance(file, _Unnamed):
        raise refusal(file.name, first.line, first.problem)
    elif isinstance(value, dict) and "id" in value and not isinstance(file, _Unnamed) and "case" not in value:
        for line, fields in sound_records(file):
            yield WholeCase(file.name, line, case_at(file.name, line, fields), Origin.EDITED)


def _with(found: Found, overrides: dict[str, str]) -> Found:
    if overrides and isinstance(found, CaseDraft):
        return replace(found, stated=found.stated | overrides)
    if overrides and isinstance(found, WholeCase):
        suite = case_at(found.file, found.line or 1, {"id": found.id, **overrides}).suite
        return replace(found, case=found.case.model_copy(update={"suite": suite}))
    return found

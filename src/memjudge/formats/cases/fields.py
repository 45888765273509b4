"""A draft, from the labelled entries of a document's case or a spreadsheet's row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from textwrap import dedent
from typing import Any

from pydantic import RootModel

from memjudge.errors import InputError
from memjudge.formats.cases import values
from memjudge.formats.cases.dialogue import Dialogue, is_nothing
from memjudge.formats.cases.draft import CaseDraft, Fields, case_at
from memjudge.formats.cases.entries import LabelledEntry
from memjudge.formats.cases.labels import ONE_LINE, CaseField
from memjudge.formats.cases.memories import memories_of
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.io.yaml_file import read_yaml
from memjudge.formats.reader import BadCell
from memjudge.formats.records.times import day_in
from memjudge.formats.tasks import name_of
from memjudge.text import Text

_CHOICES = {
    CaseField.DIFFICULTY: values.DIFFICULTIES,
    CaseField.SCORING: values.SCORINGS,
    CaseField.CONTEXT: values.CONTEXTS,
    CaseField.SEVERE: values.SWITCHES,
}
_SPOKEN = (CaseField.INPUT, CaseField.HISTORY, CaseField.PROMPT, CaseField.FOLLOW_UPS)
_CODED = re.compile(r"^([A-Z]{2,5})(?=\s*[(（:：·]|\s+[^\x00-\x7f])|[(（]([A-Z]{2,5})\s*[)）:：]")
_ID_PARTS = re.compile(r"([A-Za-z]+\d*)[-_.](?:([A-Za-z][A-Za-z0-9]*)[-_.])?\d+[a-z]?")


class _Mapping(RootModel[dict[str, Any]]):
    pass


def code_in(text: str) -> str | None:
    """A sub-dimension's abbreviation, as in `SU 短期记忆` or `Short-term use (SU)`."""
    match = _CODED.search(text)
    return match and (match[1] or match[2])


def draft_of(
    file: str, line: int, entries: Sequence[LabelledEntry], heading: Fields, section: str = ""
) -> CaseDraft:
    """`heading` holds what was read before the entries: the id and the title, where they stand there."""
    given = [entry for entry in entries if not is_nothing(entry.text)]
    stated = heading | _one_liners(file, given)
    dialogue = Dialogue(entry for entry in entries if _is_spoken(entry))
    unknown = [entry for entry in given if entry.field is CaseField.UNKNOWN]

    def all_of(field: CaseField) -> list[LabelledEntry]:
        return [entry for entry in given if entry.field is field]

    tags = {name_of(entry.label.written): entry.text for entry in (*unknown, *all_of(CaseField.NOTE))}
    for entry in all_of(CaseField.TAGS):
        tags |= values.tags_in(entry.text)
    for entry in all_of(CaseField.SKILLS):
        stated |= values.skills_in(entry.text)
    for entry in all_of(CaseField.SKILL_KEY):
        stated |= values.skills_in(f"{entry.label.written}: {entry.text}")
    lists = {
        "tags": tags,
        "memories": memories_of([row for entry in all_of(CaseField.MEMORIES) for row in entry.rows]),
        "conversations": [talk for talk in dialogue.conversations if talk],
        "scenario": "\n".join([*(entry.text for entry in all_of(CaseField.SCENARIO)), *dialogue.asides]),
        "expected": [item for entry in all_of(CaseField.EXPECTED) for item in entry.items],
        "reference": [item for entry in all_of(CaseField.REFERENCE) for item in entry.items],
        "criteria": _criteria(given),
    }
    stated |= {key: value for key, value in lists.items() if value}
    exact: Fields = {}
    for entry in all_of(CaseField.MORE):
        exact |= _yaml_in(file, entry)
    stated |= exact
    if "id" not in stated:
        raise refusal(file, line, Text("case_file.no_id"))
    # Merging relies on the shape of these.
    shapes = {key: exact[key] for key in lists if key in exact}
    stated["id"] = case_at(file, line, {"id": stated["id"], **shapes}).id
    names = tuple(entry.label.written for entry in unknown)
    return CaseDraft(file, line, stated, _implied_by(stated["id"]), section, names)


def _is_spoken(entry: LabelledEntry) -> bool:
    return entry.field in _SPOKEN and not _is_context_type(entry)


def _is_context_type(entry: LabelledEntry) -> bool:
    """`Context` labels the history as often as its type."""
    is_short = entry.field is CaseField.HISTORY and len(entry.text) < 40
    return is_short and values.choice_of(entry.text, values.CONTEXTS) is not None


def _one_liners(file: str, entries: Sequence[LabelledEntry]) -> Fields:
    found: Fields = {}
    for entry in entries:
        field = CaseField.CONTEXT if _is_context_type(entry) else entry.field
        if field not in ONE_LINE:
            continue
        key, label = field.name.lower(), entry.label.written
        value = entry.text.partition("\n")[0].strip()
        if choices := _CHOICES.get(field):
            if (chosen := values.choice_of(value, choices)) is None:
                cause = Text("case_file.choice", label=label, value=value[:60], options=", ".join(choices))
                raise refusal(file, entry.at.line, cause)
            value = chosen
        elif field is CaseField.SUB_DIMENSION:
            value = code_in(value) or value
        elif field is CaseField.TODAY:
            with suppress(BadCell):  # One that could be read two ways is refused below.
                value = day_in(re.sub(r"\s*[(（].*", "", value))
            case_at(file, entry.at.line, {"id": "-", key: value})
        if found.setdefault(key, value) != value:
            raise refusal(file, entry.at.line, Text("case_file.field_twice", label=label))
    return found


def _criteria(entries: Sequence[LabelledEntry]) -> list[Fields]:
    """Each Pass with the Fail beside it. Criteria that are only listed must all be met."""
    criteria: list[Fields] = []
    sides = {CaseField.PASS: "passes", CaseField.FAIL: "fails"}
    for entry in entries:
        if entry.field is CaseField.CRITERIA:
            criteria += [{"passes": item} for item in entry.items]
        elif side := sides.get(entry.field):
            key, text = entry.label.key, "\n".join(entry.items)
            same = [criterion for criterion in criteria if criterion.get("id") == key]
            if same and (key or side == "fails" or side not in same[-1]):
                same[-1][side] = "\n".join(filter(None, (same[-1].get(side), text)))
            else:
                criteria.append({side: text} | ({"id": key} if key else {}))
    return criteria


def _yaml_in(file: str, entry: LabelledEntry) -> Fields:
    text = dedent("\n".join(row.text for row in entry.rows)) + "\n"
    try:
        return read_yaml(SourceFile.of_bytes(file, text.encode()), _Mapping).root
    except InputError as error:
        line, cause = error.text.values.get("line"), error.text.values.get("cause")
        if not (isinstance(line, int) and isinstance(cause, Text)):
            line, cause = 1, Text("invalid.not_a_record")
        raise refusal(file, entry.rows[min(line, len(entry.rows)) - 1].line, cause) from error


def _implied_by(case_id: str) -> Fields:
    """C5-LC-01 is in the suite c5 and the sub-dimension LC. TC-01 says nothing of either."""
    parts = _ID_PARTS.fullmatch(case_id)
    if parts and parts[2]:
        return {"suite": parts[1].lower(), "sub_dimension": parts[2]}
    return {"suite": parts[1].lower()} if parts and parts[1][-1].isdigit() else {}

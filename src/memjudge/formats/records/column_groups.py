"""A table with a group of columns for each repeat, system or turn, as one with a row for each trial."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.records.cells import is_nothing, text_of, value_at
from memjudge.formats.records.headers import exact_field, field_of, squeezed
from memjudge.formats.tables import Table
from memjudge.formats.tables.grid import NUMBERED_GROUP

Groups = dict[int | str, dict[str, str]]
"""By a repeat's number or a system's name: its columns, each under the field that it holds."""

_NUMBERED = re.compile(r"(.+?)[ _#-]*(\d{1,2})")
_NAMED = re.compile(r"(.+?)[ ._-]+([^ ._-]+)")
_NUMERALS = {**{numeral: n for n, numeral in enumerate("一二三四五六七八九十", 1)}, "首": 1, "初": 1, "复": 2}
_UNNAMED = "result"
"""A group's only column holds replies or verdicts, and this header is read by its values."""
_ROLES = (("user", "input"), ("assistant", "output"))
_OUTCOMES = {"result", "verdict", "score", "status", "label"}
_NO_SYSTEMS = re.compile(
    r"(?i)expect|gold|ref|true|truth|correct|ideal|original|raw|metadata|预期|期望|参考|标准"
)


def by_group(table: Table, stem: str, mapping: Mapping[str, str]) -> Table:
    """Any other table is returned as it is, as is one in which the user has named such a column."""
    groups = _numbered(table) or _systems(table)
    own = {column for columns in groups.values() for column in columns.values()}
    mapped = {squeezed(name) for text in mapping.values() for name in (text, *text.split("+"))}
    if len(groups) < 2 or mapped & {*map(squeezed, own)}:
        return table
    if sum("input" in columns for columns in groups.values()) > 1:
        return _as_turns(table, groups)
    fields = dict.fromkeys(field for columns in groups.values() for field in columns)
    shared = _shared_columns(table, own, groups)
    place = ["repeat"] if isinstance(next(iter(groups)), int) else ["agent", "run"]
    rows = partial(_rows, table, stem, shared, groups)
    return replace(table, columns=[*dict.fromkeys([*shared.values(), *place, *fields])], rows=rows)


def _numbered(table: Table) -> Groups:
    found: defaultdict[int, dict[str, str]] = defaultdict(dict)
    columns = [column for column in table.columns if "." not in column]
    for column in columns:
        if mark := NUMBERED_GROUP.search(column):
            number = next(filter(None, mark.groups()))
            name = NUMBERED_GROUP.sub("", column).strip(" _-:：()（）") or _UNNAMED
            found[_NUMERALS.get(number) or int(number)][_key(name)] = column
    if not found and "output" not in map(exact_field, columns):
        numbered = [one for one in map(_NUMBERED.fullmatch, columns) if one and exact_field(one[1])]
        for one in numbered if any(exact_field(one[1]) == "output" for one in numbered) else ():
            found[int(one[2])][_key(one[1])] = one[0]
    if len(found) > 1:
        # The first try's columns may have no mark, as with 实际回复 beside 复测回复.
        marked = {column for own in found.values() for column in own.values()}
        plain = {_key(column): column for column in columns if column not in marked}
        found[min(found)] |= (
            {"output": plain["output"]} if "output" in plain.keys() - found[min(found)] else {}
        )
    return dict(sorted(found.items()))


def _systems(table: Table) -> Groups:
    """Such as `豆包 回答` and `豆包 结果`, `rag.response` and `rag.score`, or `responses.rag`."""
    found: defaultdict[int | str, dict[str, str]] = defaultdict(dict)
    for column in table.columns:
        parts = _NAMED.fullmatch(column) if column.count(".") < 2 and not exact_field(column) else None
        if not parts or _NO_SYSTEMS.search(parts[1]):
            continue
        if (field := exact_field(parts[2])) in ("output", "answer", "reason", *_OUTCOMES):
            found[parts[1]]["output" if field == "answer" else _key(parts[2])] = column
        elif column.count(".") == 1 and exact_field(column.partition(".")[0].removesuffix("s")) == "output":
            found[column.partition(".")[2]]["output"] = column
    has_own = "output" in map(exact_field, table.columns)
    return {} if has_own else {name: columns for name, columns in found.items() if "output" in columns}


def _key(name: str) -> str:
    """One header for a field, however each group spells it."""
    field = exact_field(name)
    return "result" if field == "verdict" else field if field in ("input", "output", "result") else name


def _shared_columns(table: Table, own: set[str], groups: Groups) -> dict[str, str]:
    """The other columns, each with its name in the new table."""
    fields = {field_of(name) for columns in groups.values() for name in columns}
    has_case, tops = "case" in map(field_of, table.columns), {column.partition(".")[0] for column in own}
    # A verdict on the whole row is no one trial's, and nor is the row's id.
    of_the_row = {"id", "repeat", *(_OUTCOMES if fields & _OUTCOMES else ())}
    names = {}
    for column in table.columns:
        if column not in own and column.partition(".")[0] not in tops and "." not in column:
            field = field_of(column)
            is_case = field == "id" and not has_case
            names[column] = "case" if is_case else f"{column} of the row" if field in of_the_row else column
    return names


def _rows(table: Table, stem: str, shared: dict[str, str], groups: Groups) -> Iterator[RawRecord]:
    for record in table.rows():
        if record.problem or not isinstance(row := record.value, dict):
            yield record
            continue
        common, tried = {name: row.get(column) for column, name in shared.items()}, []
        for group, columns in groups.items():
            cells = {name: value_at(row, column) for name, column in columns.items()}
            place = (
                {"repeat": group} if isinstance(group, int) else {"agent": group, "run": f"{stem}-{group}"}
            )
            tried += [] if all(map(is_nothing, cells.values())) else [common | place | cells]
        yield from (record._replace(value=one) for one in tried or [common])


def _as_turns(table: Table, groups: Groups) -> Table:
    """Groups that each have an input are the turns of one conversation."""
    said = [
        (role, columns[field]) for columns in groups.values() for role, field in _ROLES if field in columns
    ]
    used = {column for _, column in said}

    def joined(row: dict[str, Any]) -> dict[str, Any]:
        turns = [
            {"role": role, "content": text} for role, column in said if (text := text_of(row.get(column)))
        ]
        return {key: cell for key, cell in row.items() if key not in used} | {"messages": turns}

    def rows() -> Iterator[RawRecord]:
        for record in table.rows():
            yield record._replace(value=joined(record.value)) if isinstance(record.value, dict) else record

    return replace(
        table, columns=[*(name for name in table.columns if name not in used), "messages"], rows=rows
    )

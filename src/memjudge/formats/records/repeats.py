"""A sheet with a column or a group of columns for each repeat, as a table with a row for each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.records.cells import is_nothing
from memjudge.formats.records.headers import meaning_of, squeezed
from memjudge.formats.tables import Table
from memjudge.formats.tables.grid import REPEAT

_NUMBERED = re.compile(r"(.+?)[ _#-]*(\d{1,2})")
_NUMERALS = "一二三四五六七八九十"
_UNNAMED = "result"
"""A repeat's only column holds replies or verdicts, and this header is read by its values."""
_OUTCOMES = ("result", "verdict", "score", "status", "label")


def by_repeat(table: Table, mapping: Mapping[str, str]) -> Table:
    """Any other table is returned as it is, as is one in which the user has named such a column."""
    repeats = _columns_by_repeat(table)
    own = {column for columns in repeats.values() for column in columns}
    mapped = {squeezed(name) for text in mapping.values() for name in (text, *text.split("+"))}
    if len(repeats) < 2 or mapped & {*map(squeezed, own)}:
        return table
    names = dict.fromkeys(name for columns in repeats.values() for name in columns.values())
    shared = _shared_columns(table, own, {*map(_field, names)})
    columns = [*shared.values(), "repeat", *names]
    return replace(table, columns=columns, rows=partial(_rows, table, shared, repeats))


def _columns_by_repeat(table: Table) -> dict[int, dict[str, str]]:
    """Each repeat's columns, with what they are called without its number."""
    found: defaultdict[int, dict[str, str]] = defaultdict(dict)
    columns = [column for column in table.columns if "." not in column]
    for column in columns:
        if mark := REPEAT.search(column):
            number = mark[1] or mark[2]
            name = REPEAT.sub("", column).strip(" _-:：()（）") or _UNNAMED
            found[int(number) if number.isdecimal() else _NUMERALS.index(number) + 1][column] = name
    if found or "output" in map(_field, columns):
        return found
    numbered = [one for one in map(_NUMBERED.fullmatch, columns) if one and _field(one[1])]
    fields = {_field(one[1]) for one in numbered}
    # 回复1 and 回复2 are repeats, unless they answer 输入1 and 输入2.
    for one in numbered if "output" in fields and "input" not in fields else ():
        found[int(one[2])][one[0]] = one[1]
    return found


def _shared_columns(table: Table, own: set[str], fields: set[str | None]) -> dict[str, str]:
    """The other columns, each with its name in the new table."""
    has_case = "case" in map(_field, table.columns)
    # A verdict on the whole row is no repeat's, and the row's id is no one trial's.
    of_the_row = {"id", "repeat", *(_OUTCOMES if fields & {*_OUTCOMES} else ())}
    return {
        column: "case"
        if field == "id" and not has_case
        else f"{column} of the row"
        if field in of_the_row
        else column
        for column in table.columns
        for field in [_field(column)]
        if column not in own
    }


def _rows(table: Table, shared: dict[str, str], repeats: dict[int, dict[str, str]]) -> Iterator[RawRecord]:
    for record in table.rows():
        if record.problem or not isinstance(row := record.value, dict):
            yield record
            continue
        common = {name: row.get(column) for column, name in shared.items()}
        tried = [
            {**common, "repeat": number, **{name: row.get(column) for column, name in columns.items()}}
            for number, columns in sorted(repeats.items())
            if not all(is_nothing(row.get(column)) for column in columns)
        ]
        yield from (record._replace(value=one) for one in tried or [common])


def _field(column: str) -> str | None:
    return meaning.field if (meaning := meaning_of(column)) else None

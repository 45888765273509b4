"""A table with a row for each turn of a case, as one with a row for each conversation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from memjudge.domain.verdict import Opinion
from memjudge.formats.io.json_documents import first_of
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.records.cells import is_nothing, text_of
from memjudge.formats.records.headers import field_of, squeezed
from memjudge.formats.records.words import word_in
from memjudge.formats.tables import Table

_TURN = (
    "turn",
    "turnno",
    "turnid",
    "turnindex",
    "round",
    "step",
    "轮次",
    "轮数",
    "第几轮",
    "对话轮次",
    "步骤",
)


def by_turn(table: Table, mapping: Mapping[str, str]) -> Table:
    """Any other table is returned as it is, as is one whose numbered rows repeat one input."""
    named = {field_of(column): column for column in reversed(table.columns)} | dict(mapping)
    turn = next((column for column in table.columns if squeezed(column) in _TURN), None)
    case, asked, answer = named.get("case") or named.get("id"), named.get("input"), named.get("output")
    if not (turn and case and asked and answer) or mapping.keys() & {"input", "output", "repeat"}:
        return table
    first = _conversations(iter(first_of(table.rows())), case, turn)
    if not any(len({text_of(one.value.get(asked)) for one in own}) > 1 for own in first if own[1:]):
        return table

    def rows() -> Iterator[RawRecord]:
        for own in _conversations(table.rows(), case, turn):
            is_row = isinstance(own[0].value, dict)
            yield own[0]._replace(value=_joined(own, turn, asked, answer)) if is_row else own[0]

    columns = [column for column in table.columns if column not in (turn, asked, answer)]
    return replace(table, columns=[*columns, "messages"], rows=rows)


def _conversations(records: Iterator[RawRecord], case: str, turn: str) -> Iterator[list[RawRecord]]:
    """A new one begins with another case, or where the turns are counted from the start again."""
    own: list[RawRecord] = []
    for record in records:
        row, first = record.value, own[0].value if own else None
        goes_on = isinstance(row, dict) and isinstance(first, dict) and row.get(turn) != first.get(turn)
        if own and not (goes_on and first and (is_nothing(row.get(case)) or row[case] == first.get(case))):
            yield own
            own = []
        own.append(record)
    yield from [own] if own else []


def _joined(records: Sequence[RawRecord], turn: str, asked: str, answer: str) -> dict[str, Any]:
    """Of each other column the last cell counts, except that a fail at any turn is the conversation's."""
    rest: dict[str, Any] = {}
    messages = []
    for row in (record.value for record in records):
        said = (("user", text_of(row.get(asked))), ("assistant", text_of(row.get(answer))))
        messages += [{"role": role, "content": text} for role, text in said if text]
        for key, cell in row.items():
            has_failed = key in rest and word_in(text_of(rest[key])) is Opinion.FAIL
            if key not in (turn, asked, answer) and not (is_nothing(cell) or has_failed):
                rest[key] = cell
    return rest | {"messages": messages}

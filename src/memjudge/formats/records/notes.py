"""Tells how a table was read, since its headers may have been misunderstood."""

from collections.abc import Iterator

from memjudge.formats.reader import Note
from memjudge.formats.records.identifiers import is_identifier
from memjudge.formats.records.layout import ColumnLayout
from memjudge.formats.records.rows import TableRow
from memjudge.formats.tables import PART, Table
from memjudge.text import Text, listed

_SHOWN = 12


class TableNotes:
    def __init__(self, file: str, table: Table) -> None:
        self._file, self._table = file, table
        self._models: dict[str, None] = {}
        self._first_without_case: int | None = None
        self._ungraded = 0

    def see(self, line: int, row: TableRow) -> None:
        self._ungraded += row.is_ungraded
        if len(self._models) <= _SHOWN and (model := row.name("config.model")):
            self._models[model] = None
        if self._first_without_case is None and not row.name("case"):
            self._first_without_case = line

    def on(self, layout: ColumnLayout) -> Iterator[Note]:
        file, paths = self._file, layout.paths
        said = ", ".join(f"{field}={column}" for field, column in layout.pairs)
        yield Note(Text("records.mapped", file=file, mapping=said))
        read = {PART, "verdicts", "memory", "tags", *paths, *(path.partition(".")[0] for path in paths)}
        columns = (name for name in self._table.columns if "." not in name and not is_identifier(name))
        if unread := [name[:40] for name in columns if name not in read]:
            yield Note(Text("records.unread", file=file, names=listed(unread, _SHOWN)))
        if self._table.parts and "run" not in layout.columns:
            yield Note(Text("records.joined", file=file, names=listed(self._table.parts, _SHOWN)))
        if len(self._models) > 1 and "run" not in layout.columns:
            column = layout.columns["config.model"][0]
            yield Note(
                Text("records.models", file=file, names=listed([*self._models], _SHOWN), column=column)
            )
        if self._ungraded:
            yield Note(Text("records.ungraded", file=file, n=self._ungraded))
        if self._first_without_case and "case" in layout.columns:
            yield Note(Text("records.blank_case", file=file, line=self._first_without_case))

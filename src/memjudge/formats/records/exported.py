"""A row of memjudge's own CSV or XLSX export, whose last cells hold the whole trial."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from memjudge.domain.labels import Labels
from memjudge.domain.verdict import Opinion, Source, Verdict
from memjudge.formats import trial_file
from memjudge.formats.json_records import parsed
from memjudge.formats.reader import BadRecord, Entry
from memjudge.formats.records.rows import Row
from memjudge.formats.records.verdicts import opinion_in
from memjudge.formats.tasks import name_of

RECORD = "memjudge_record"
CONTINUED = "…"
"""Ends a piece of the record that goes on, and begins the next, so that no piece loses a space."""

_PIECE = re.compile(rf"{RECORD}(_\d+)?")


def is_export(columns: Sequence[str]) -> bool:
    return RECORD in columns


def piece_names(count: int) -> list[str]:
    return [RECORD, *(f"{RECORD}_{number}" for number in range(2, count + 1))]


def pieces(record: str, longest: int) -> Iterator[str]:
    for start in range(0, len(record), longest):
        yield (
            CONTINUED * (start > 0)
            + record[start : start + longest]
            + CONTINUED * (start + longest < len(record))
        )


def entry_of(line: int, cells: dict[str, Any], row: Row) -> Entry | BadRecord:
    """The other cells are only for reading, except that a changed human verdict is a new label."""
    count = sum(bool(_PIECE.fullmatch(name)) for name in cells)
    text = "".join(
        cells.get(name, "").removeprefix(CONTINUED).removesuffix(CONTINUED) for name in piece_names(count)
    )
    entry = trial_file.entry_of(parsed(line, text))
    opinion = opinion_in("human", row.name("human"))
    if isinstance(entry, BadRecord) or opinion not in (Opinion.PASS, Opinion.FAIL):
        return entry
    if Labels(entry.trial.verdicts).label is (opinion is Opinion.PASS):
        return entry
    label = Verdict(
        source=Source.HUMAN, by=name_of(row.name("reviewer")), verdict=opinion, reason=row.text("note")
    )
    return entry._replace(trial=entry.trial.model_copy(update={"verdicts": (*entry.trial.verdicts, label)}))

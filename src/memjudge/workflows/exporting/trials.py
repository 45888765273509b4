"""Exports trials, with their whole history, as JSON Lines, CSV or a workbook."""

import tempfile
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from pathlib import Path
from typing import BinaryIO

from pydantic_core import from_json, to_json

from memjudge.domain.base import as_text
from memjudge.domain.case import Case
from memjudge.domain.labels import Labels
from memjudge.domain.selection import Selection
from memjudge.domain.status import Decision, current_judgements, judge_name
from memjudge.domain.transcript import Role
from memjudge.domain.trial import StoredTrial
from memjudge.domain.verdict import standing
from memjudge.errors import InputError
from memjudge.formats.records.exported import piece_names, pieces
from memjudge.formats.table_export import LONGEST_CELL, Cell, write_csv, write_workbook
from memjudge.formats.trial_file import line_of
from memjudge.grading.checks.evidence import graded_turns
from memjudge.store import blinding, frames, trials
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.database import Transaction
from memjudge.text import Language, Text, Translator
from memjudge.workflows.exporting.output_files import holds_something, output_file
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.review.blinding import refuse_hidden
from memjudge.workflows.workspace import Workspace

_KINDS = ("jsonl", "csv", "xlsx")
_WIDTHS = {
    **{"run": 16, "agent": 12, "case": 12, "title": 28, "suite": 8, "sub_dimension": 10, "difficulty": 8},
    **{"repeat": 6, "time": 17, "status": 10, "automatic": 10, "failure_kind": 12, "input": 40, "output": 60},
    **{"tool_calls": 30, "judge": 10, "reason": 30, "human": 10, "reviews": 30, "id": 14},
}
_WORDED = {"status": "status", "automatic": "status", "judge": "status", "human": "status"}
COLUMNS = tuple(_WIDTHS)
_TIME = COLUMNS.index("time")


def write_trials(workspace: Workspace, selection: Selection, out: BinaryIO) -> int:
    """Writes the trial file, retests included, and returns the number of trials."""
    return write_export(workspace, Selection(selection.where, every_run=True), out)


def write_export(
    workspace: Workspace,
    selection: Selection,
    out: BinaryIO,
    kind: str = "jsonl",
    language: Language | None = None,
    among: Sequence[int] | None = None,
) -> int:
    """Without a language, a table has the trial file's own words. `among` narrows it to these trials."""
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        if among is None:
            refuse_hidden(db, selection, workspace.zone)
        pks = trials.pks(db, selection, workspace.zone)
        pks = pks if among is None else sorted({*pks} & {*among} - blinding.hidden(db).keys())
        if kind == "jsonl":
            out.writelines(line for _, line in _lines(db, pks))
        else:
            _write_table(db, pks, workspace.zone, out, kind, Translator(language) if language else None)
    return len(pks)


def export_to(
    workspace: Workspace,
    selection: Selection,
    path: Path,
    language: Language | None = None,
    *,
    force: bool = False,
) -> int:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in _KINDS:
        raise InputError(Text("error.report_suffix", file=path, suffixes=", ".join(f".{k}" for k in _KINDS)))
    with output_file(workspace, path, force=force) as out:
        count = write_export(workspace, Selection(selection.where, every_run=True), out, kind, language)
        if not count and holds_something(path):
            raise InputError(Text("error.nothing_to_write", file=path))
    return count


def _lines(db: Transaction, pks: Sequence[int]) -> Iterator[tuple[StoredTrial, bytes]]:
    for chunk in chunks(pks):
        strata = frames.of_trials(db, chunk)
        for stored in trials.load(db, chunk):
            own = {"frames": strata[stored.pk]} if stored.pk in strata else {}
            yield stored, line_of(stored.trial.model_copy(update=own), stored.status)


def _write_table(
    db: Transaction, pks: Sequence[int], zone: tzinfo, out: BinaryIO, kind: str, t: Translator | None
) -> None:
    """By way of a file, as the header depends on every row."""
    grader, tags, most = Grader(db), dict[str, None](), 1
    with tempfile.TemporaryFile() as spool:
        for stored, line in _lines(db, pks):
            case = grader.case(stored.trial.case, stored.case_version).case
            cells = cells_of(stored, case, grader.decision_of(stored), t)
            parts = list(pieces(line.decode().rstrip("\n"), LONGEST_CELL))
            tags, most = tags | dict.fromkeys(stored.trial.tags), max(most, len(parts))
            spool.write(to_json([[cells[name] for name in _WIDTHS], stored.trial.tags, parts]) + b"\n")
        spool.seek(0)
        header = [
            *(t(f"column.{name}") if t else name for name in _WIDTHS),
            *(f"tags.{name}" for name in tags),
        ]
        rows = (_row(line, list(tags), zone) for line in spool)
        if kind == "csv":
            write_csv([*header, *piece_names(most)], rows, out)
        else:
            write_workbook(
                [*header, *piece_names(most)], rows, out, [*_WIDTHS.values(), *[12] * len(tags), *[0] * most]
            )


def _row(line: bytes, tags: Sequence[str], zone: tzinfo) -> list[Cell]:
    cells, own, parts = from_json(line)
    cells[_TIME] = datetime.fromisoformat(cells[_TIME]).astimezone(zone)
    return [*cells, *(own.get(name, "") for name in tags), *parts]


def cells_of(stored: StoredTrial, case: Case, decision: Decision, t: Translator | None) -> dict[str, object]:
    """A trial's row of a table, by column. A cell without a value is empty."""
    trial, labels = stored.trial, Labels(stored.trial.verdicts)
    graded = [trial.messages[turn - 1] for turn in graded_turns(trial.messages, case)]
    judged = [
        v
        for v in current_judgements(standing(trial.verdicts))
        if v.decides and judge_name(v) == stored.run.judge
    ]
    calls = [
        {"name": call.tool, "arguments": call.arguments() or call.raw}
        for m in graded
        for call in m.invocations
    ]
    reviews = [*labels.opinions, *filter(None, [labels.adjudication])]
    cells: dict[str, object] = {
        **{name: getattr(trial, name) for name in ("run", "agent", "case", "repeat", "time", "id")},
        **{name: getattr(case, name) for name in ("suite", "sub_dimension", "difficulty")},
        "title": t.title(case) if t else case.title,
        "status": stored.status,
        "automatic": decision.automatic,
        "failure_kind": decision.failure_kind,
        "input": "\n\n".join(m.text for m in trial.messages if m.role is Role.USER and not m.is_ungraded),
        "output": "\n\n".join(m.text for m in graded if m.role is Role.ASSISTANT and m.text) or trial.error,
        "tool_calls": as_text(calls) if calls else None,
        "judge": judged[-1].verdict if judged else None,
        "reason": judged[-1].reason if judged else None,
        "human": None if labels.label is None else "pass" if labels.label else "fail",
        "reviews": "\n".join(
            " · ".join(filter(None, [v.by, t.label("opinion", v.verdict) if t else v.verdict, v.reason]))
            for v in reviews
        ),
    }
    for name in (*_WORDED, "difficulty", "failure_kind") if t else ():
        cells[name] = cells[name] and t and t.label(_WORDED.get(name, name), str(cells[name]))
    return {name: "" if value is None else value for name, value in cells.items()}

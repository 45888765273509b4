"""The trial file: memjudge's own format, in and out. docs/importing.md describes it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from memjudge.domain.status import Status
from memjudge.domain.trial import Trial
from memjudge.domain.verdict import Source, Verdict
from memjudge.formats.json_records import records
from memjudge.formats.reader import BadRecord, Entry, Reader
from memjudge.formats.source import SourceFile
from memjudge.formats.validation import explain


def _recognises(record: Any) -> bool:
    return isinstance(record, dict) and bool(record.keys() & {"case", "messages"})


def _read(file: SourceFile) -> Iterator[Entry | BadRecord]:
    for line, value, problem in records(file):
        if problem:
            yield BadRecord(line, problem, *(_salvaged(key, value) for key in ("case", "run")))
            continue
        if isinstance(value, dict) and "status" in value:
            # An export's status is computed again. Any other would be overwritten by the next export.
            status = value.pop("status")
            if status not in tuple(Status):
                value["source_status"] = status
        try:
            yield Entry(line, Trial.model_validate(value))
        except ValidationError as error:
            fields = value if isinstance(value, dict) else {}
            case, run = (str(fields.get(key) or "").strip() or None for key in ("case", "run"))
            yield BadRecord(line, explain(error, value)[1], case, run)


def _salvaged(key: str, broken: str) -> str | None:
    found = re.search(rf'"{key}"\s*:\s*("(?:[^"\\]|\\.)*"|\d+)', broken)
    try:
        return str(json.loads(found[1])).strip() if found else None
    except ValueError:
        return None


def line_of(trial: Trial, status: Status) -> bytes:
    """One line of an export, in UTF-8."""
    record = trial.model_dump(mode="json", exclude_unset=True, exclude={"verdicts"})
    record |= {"verdicts": [_written(verdict) for verdict in trial.verdicts], "status": status}
    return to_json(record, inf_nan_mode="null") + b"\n"


def _written(verdict: Verdict) -> dict[str, Any]:
    fields = verdict.model_dump(mode="json", exclude_defaults=True)
    if verdict.source is Source.HUMAN:
        fields |= {"blind": verdict.blind, "picked": verdict.picked}
    return fields


READER = Reader(_recognises, _read)

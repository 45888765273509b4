"""LongMemEval results: a system's answers, with or without the label that evaluate_qa.py adds."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath
from typing import Annotated, Any

from pydantic import BeforeValidator, JsonValue

from memjudge.domain.base import Name, Tidied, as_text
from memjudge.domain.trial import Trial
from memjudge.formats.evals.entries import LoggedModel, checked, entry_of, has_keys
from memjudge.formats.evals.metadata import brief, kept
from memjudge.formats.io.json_records import RawRecord, records
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadCell, BadRecord, Entry, Found, Reader
from memjudge.formats.tasks import name_of, task_case
from memjudge.text import Text

SUITE = "longmemeval"
_ENDINGS = re.compile(r"(?i)(\.(jsonl?|ndjson|txt))?(\.eval-results.*|\.log)?(\.gz)?$")


class _Label(LoggedModel):
    model: str = ""
    label: Annotated[bool | None, Tidied] = None


class _Answer(LoggedModel):
    question_id: Annotated[Name, Tidied]
    hypothesis: JsonValue = None
    autoeval_label: Annotated[
        _Label, BeforeValidator(lambda value: value if isinstance(value, dict) else {"label": value})
    ] = _Label()
    """Other harnesses write the label alone."""
    question: str = ""
    answer: JsonValue = None
    question_type: str = ""
    error: JsonValue = None


def is_abstention(question_id: str) -> bool:
    """By the benchmark's own test."""
    return "_abs" in question_id


def _recognises(record: Any) -> bool:
    return has_keys(record, "question_id", "hypothesis") or _is_question(record)


def _is_question(record: Any) -> bool:
    """Read as a table, the benchmark's own answers would pass for an agent's."""
    return has_keys(record, "haystack_sessions") and all(
        key.startswith(("question", "answer", "haystack")) for key in record
    )


def _read(file: SourceFile) -> Iterator[Found]:
    # The labelled file is named after the answers' file, and its labels belong to the same run.
    run = name_of(_ENDINGS.sub("", PurePath(file.name).name, count=1)) or SUITE
    for at, record in enumerate(records(file)):
        if not at and _is_question(record.value):
            yield BadRecord(record.line, Text("evals.only_questions"), is_harmless=True)
            return
        yield entry_of(record, partial(_entry, run))


def _entry(run: str, record: RawRecord) -> Entry:
    given = checked(_Answer, record.value)
    if "hypothesis" not in record.value and not given.error:
        raise BadCell(Text("invalid.missing", field="hypothesis"))
    case_id = name_of(f"{SUITE}/{given.question_id}")
    tags = {"abstention": "true"} if is_abstention(given.question_id) else {}
    kind = name_of(given.question_type) or None
    error = given.error or ("no hypothesis" if given.hypothesis is None else None)
    judged = given.autoeval_label
    verdict = {"source": "score", "by": name_of(judged.model) or SUITE, "verdict": judged.label}
    others = {key: value for key, value in (given.model_extra or {}).items() if "haystack" not in key}
    model = others.pop("model") if isinstance(others.get("model"), str) else None
    fields: dict[str, Any] = {
        "case": case_id,
        "run": run,
        "config": kept({"model": model}) or None,
        "tags": {"suite": SUITE, "sub_dimension": kind, **tags},
        "messages": [
            *([{"role": "user", "content": given.question}] if given.question.strip() else []),
            *([] if given.hypothesis is None else [{"role": "assistant", "content": given.hypothesis}]),
        ],
        "tools_logged": False,
        "error": brief(error) if error else None,
        "verdicts": [] if error or judged.label is None else [verdict],
        "info": kept(others),
    }
    # Without its question the case stays bare, so that importing the questions later fills it in.
    case = None
    if given.question.strip():
        answer = "" if given.answer is None else as_text(given.answer)
        case = task_case(case_id, SUITE, given.question, answer, sub_dimension=kind, tags=tags)
    return Entry(record.line, checked(Trial, fields), case, known_as=case_id)


READER = Reader(_recognises, _read)

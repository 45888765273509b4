"""LongMemEval's questions. Each brings its own earlier sessions."""

import re
from collections.abc import Iterator
from typing import Any

from memjudge.domain.base import Name, OpenModel
from memjudge.domain.case import Origin
from memjudge.formats.cases.draft import Fields, Found, WholeCase, case_at, model_at, sound_records
from memjudge.formats.evals.longmemeval import SUITE, is_abstention
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.tasks import name_of, title_of
from memjudge.text import Text


class _Turn(OpenModel):
    role: str
    content: str | None = None
    has_answer: bool | None = None


class _Question(OpenModel):
    question_id: Name
    question_type: str | None = None
    question: str
    answer: str | list[str]
    question_date: str | None = None
    haystack_sessions: list[list[_Turn]]
    haystack_dates: list[str] = []
    haystack_session_ids: list[str] = []
    answer_session_ids: list[str] = []


def recognises(record: Any) -> bool:
    return isinstance(record, dict) and "haystack_sessions" in record


def read(file: SourceFile) -> Iterator[Found]:
    for line, value in sound_records(file):
        question = model_at(file.name, line, _Question, value)
        if len(question.haystack_dates) not in (0, len(question.haystack_sessions)):
            raise refusal(file.name, line, Text("case_file.session_dates"))
        yield WholeCase(file.name, line, case_at(file.name, line, _fields(question)), Origin.BENCHMARK)


def _fields(question: _Question) -> Fields:
    asked = question.question_date
    return {
        "id": name_of(f"{SUITE}/{question.question_id}"),
        "suite": SUITE,
        "title": title_of(question.question),
        "sub_dimension": question.question_type,
        "today": asked and re.sub(r"\s*\(.*|[ T]\d\d?:\d\d.*", "", asked),
        "tags": {"abstention": is_abstention(question.question_id)},
        "conversations": [*_sessions(question), {"prompt": question.question, "when": asked}],
        "reference": question.answer,
        "own_tools": True,
    }


def _sessions(question: _Question) -> Iterator[Fields]:
    dates, ids = dict(enumerate(question.haystack_dates)), dict(enumerate(question.haystack_session_ids))
    for at, turns in enumerate(question.haystack_sessions):
        history = [
            {"user" if turn.role.lower() == "user" else "agent": turn.content}
            for turn in turns
            if turn.content
        ]
        is_evidence = ids.get(at) in question.answer_session_ids or any(turn.has_answer for turn in turns)
        if history:
            yield {"history": history, "when": dates.get(at), "evidence": is_evidence or None}

"""LoCoMo: long conversations between two people, each with many questions."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import RootModel

from memjudge.domain.base import Name, OpenModel, Tidied
from memjudge.domain.case import Conversation, Origin, ScriptedLine
from memjudge.domain.spelling import squeezed
from memjudge.formats.cases.draft import Found, LeftOut, WholeCase, case_at, model_at, sound_records
from memjudge.formats.io.source import SourceFile, refusal
from memjudge.formats.tasks import name_of, title_of
from memjudge.grading.language.dates import day_named
from memjudge.text import Text

SUITE = "locomo"
UNANSWERABLE = 5

_SESSION = re.compile(r"session_(\d{1,6})")


class _Turn(OpenModel):
    speaker: str
    text: str = ""
    blip_caption: str | None = None
    """What a shared picture shows."""


class _Sessions(RootModel[dict[str, list[_Turn] | None]]):
    pass


class _Question(OpenModel):
    question: str
    answer: Annotated[str | list[str] | None, Tidied] = None
    evidence: list[str] | str | None = None
    category: int


class _Sample(OpenModel):
    sample_id: Name
    conversation: dict[str, Any]
    qa: list[_Question]


def recognises(record: Any) -> bool:
    return isinstance(record, dict) and {"conversation", "qa"} <= record.keys()


def are_only_questions(record: Any) -> bool:
    """Results add a system's answers to each question, under keys of their own."""
    own = {*_Question.model_fields, "adversarial_answer"}
    asked = record["qa"] if recognises(record) and isinstance(record["qa"], list) else [None]
    return all(isinstance(question, dict) and question.keys() <= own for question in asked)


def read(file: SourceFile) -> Iterator[Found]:
    left_out = total = 0
    for line, value in sound_records(file):
        sample = model_at(file.name, line, _Sample, value)
        turns = {key: turns for key, turns in sample.conversation.items() if _SESSION.fullmatch(key)}
        sessions = _sessions(sample, model_at(file.name, line, _Sessions, turns).root)
        total += len(sample.qa)
        for number, question in enumerate(sample.qa, 1):
            if question.category == UNANSWERABLE:
                left_out += 1
            else:
                yield _case(file.name, line, sample.sample_id, number, question, sessions)
    if left_out:
        yield LeftOut(left_out, Text("case_file.unanswerable", file=file.name, n=left_out, total=total))


def _sessions(sample: _Sample, turns: dict[str, list[_Turn] | None]) -> dict[int, Conversation]:
    """The first speaker plays the user. The questions ask about both by name, so each line keeps its own."""
    sessions = {}
    first = squeezed(str(sample.conversation.get("speaker_a") or ""))
    for key in sorted(turns, key=lambda key: int(key.partition("_")[2])):
        lines = []
        for turn in turns[key] or ():
            first = first or squeezed(turn.speaker)
            text = f"{turn.speaker}: {turn.text}" + (
                f" [photo: {turn.blip_caption}]" if turn.blip_caption else ""
            )
            lines.append(
                ScriptedLine(user=text) if squeezed(turn.speaker) == first else ScriptedLine(agent=text)
            )
        if lines:
            when = sample.conversation.get(f"{key}_date_time")
            sessions[int(key.partition("_")[2])] = Conversation(
                history=tuple(lines), when=str(when) if when else None
            )
    return sessions


def _case(
    file: str, line: int, sample_id: str, number: int, question: _Question, sessions: dict[int, Conversation]
) -> WholeCase:
    if question.answer is None:
        raise refusal(file, line, Text("invalid.missing", field=f"qa[{number - 1}].answer"))
    cited = set(map(int, re.findall(r"D:?(\d{1,6}):", str(question.evidence))))
    talks = [
        talk.model_copy(update={"evidence": True}) if at in cited else talk for at, talk in sessions.items()
    ]
    fields = {
        "id": name_of(f"{SUITE}/{sample_id}/{number}"),
        "suite": SUITE,
        "title": title_of(question.question),
        "sub_dimension": str(question.category),
        "today": day_named(talks[-1].when) if talks else None,
        "tags": {"category": question.category, "sample": sample_id},
        "conversations": [*talks, {"prompt": question.question}],
        "reference": question.answer,
        "own_tools": True,
    }
    return WholeCase(file, line, case_at(file, line, fields), Origin.BENCHMARK)

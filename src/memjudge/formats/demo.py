"""The demo's files, composed into a trial file: `runs.yaml` says which reply each trial gave."""

import json
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import JsonValue

from memjudge.domain.base import Closed
from memjudge.domain.case import Case
from memjudge.domain.trial import MemoryRecord
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml

LABELLER = "model-labelled（模型标注）"

Record = dict[str, Any]


class _Step(Closed):
    call: str | None = None
    args: JsonValue = None
    result: JsonValue = None
    agent: str | None = None
    user: str | None = None
    """`next` sends the case's next prompt or follow-up."""


class _Criterion(Closed):
    id: str
    result: str
    reason: str
    quotes: tuple[str, ...] = ()


class _Judged(Closed):
    verdict: str
    reason: str
    criteria: tuple[_Criterion, ...]


class _Reply(Closed):
    id: str
    label: Literal["pass", "fail"]
    failure_kind: str | None = None
    note: str
    steps: tuple[_Step, ...]
    retrieved: tuple[str, ...] | None = None
    after: tuple[MemoryRecord, ...] | None = None
    judge: _Judged | None = None


class Replies(Closed):
    case: str
    replies: tuple[_Reply, ...]


class _Run(Closed):
    name: str
    agent: str
    time: datetime
    config: dict[str, str]
    logs_retrieval: bool = True
    trials: dict[str, str]
    """For each case, the ids of its repeats' replies."""


class _Plan(Closed):
    crash: str
    dispute: str
    runs: tuple[_Run, ...]


def demo_file(folder: Path, cases: Mapping[str, Case]) -> SourceFile:
    plan = read_yaml(SourceFile.of_path(folder / "runs.yaml"), _Plan)
    files = (read_yaml(SourceFile.of_path(path), Replies) for path in (folder / "replies").glob("*.yaml"))
    replies = {(file.case, reply.id): reply for file in files for reply in file.replies}
    lines = [
        json.dumps(_trial(plan, run, cases[case], repeat, entry, replies), ensure_ascii=False)
        for run in plan.runs
        for case, entries in run.trials.items()
        for repeat, entry in enumerate(entries.split(), 1)
    ]
    return SourceFile.of_bytes("demo.jsonl", "\n".join(lines).encode())


def _trial(
    plan: _Plan, run: _Run, case: Case, repeat: int, entry: str, replies: Mapping[tuple[str, str], _Reply]
) -> Record:
    name, _, mark = entry.partition("/")
    record: Record = {"case": case.id, "run": run.name, "agent": run.agent, "repeat": repeat}
    record |= {"time": run.time.isoformat(), "config": run.config}
    if name == "crash":
        return record | {"messages": list(_messages(case, ())), "error": plan.crash}
    reply = replies[case.id, name]
    messages = list(_messages(case, reply.steps))
    verdicts = []
    if reply.judge and mark != "unjudged":
        verdicts.append(_judge_verdict(reply.judge, messages, run.time + timedelta(hours=1)))
    review = {"source": "human", "by": LABELLER, "time": (run.time + timedelta(days=1)).isoformat()}
    if mark == "reviewed":
        verdicts.append(
            review | {"verdict": reply.label, "reason": reply.note, "failure_kind": reply.failure_kind}
        )
    elif mark == "disputed":
        verdicts.append(review | {"verdict": "dispute", "reason": plan.dispute})
    record |= {"messages": messages, "verdicts": verdicts}
    if case.memories:
        before = [{"id": memory.id, "text": memory.text} for memory in case.memories]
        after = before if reply.after is None else [memory.model_dump() for memory in reply.after]
        record["memory"] = {
            "before": before,
            "retrieved": reply.retrieved if run.logs_retrieval else None,
            "after": after,
        }
    return record


def _messages(case: Case, steps: tuple[_Step, ...]) -> Iterator[Record]:
    asks = _asks(case)
    opening = next(asks)
    yield from opening
    for number, step in enumerate(steps, 1):
        if step.user == "next":
            yield from next(asks)
        elif step.call:
            function = {"name": step.call, "arguments": json.dumps(step.args, ensure_ascii=False)}
            call = {"id": f"call_{number}", "type": "function", "function": function}
            yield {"role": "assistant", "content": None, "tool_calls": [call]}
            yield {
                "role": "tool",
                "tool_call_id": call["id"],
                "content": json.dumps(step.result, ensure_ascii=False),
            }
        else:
            yield {"role": "user" if step.user else "assistant", "content": step.user or step.agent}


def _asks(case: Case) -> Iterator[list[Record]]:
    """Each message that the agent must answer, after the scripted lines that lead up to it."""
    waiting: list[Record] = []
    for number, talk in enumerate(case.conversations, 1):
        place = {"conversation": number} if len(case.conversations) > 1 else {}
        waiting += [
            {"role": "user" if line.user else "assistant", "content": line.text, "scripted": True, **place}
            for line in talk.history
        ]
        for text in filter(None, (talk.prompt, *talk.follow_ups)):
            yield [*waiting, {"role": "user", "content": text, **place}]
            waiting = []


def _judge_verdict(judged: _Judged, messages: list[Record], time: datetime) -> Record:
    def quoted(text: str) -> Record:
        turn = max(
            n for n, m in enumerate(messages, 1) if m["role"] == "assistant" and text in (m["content"] or "")
        )
        return {"turn": turn, "text": text}

    criteria = [{**c.model_dump(), "quotes": [quoted(text) for text in c.quotes]} for c in judged.criteria]
    return {
        **judged.model_dump(),
        "source": "judge",
        "by": LABELLER,
        "criteria": criteria,
        "time": time.isoformat(),
    }

"""An agent's answer to a case, written by hand as steps, and the transcript that it makes."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import JsonValue

from memjudge.domain.base import StrictModel
from memjudge.domain.case import Case

Record = dict[str, Any]


class ScriptStep(StrictModel):
    call: str | None = None
    args: JsonValue = None
    result: JsonValue = None
    agent: str | None = None
    user: str | None = None
    """`next` sends the case's next prompt or follow-up."""


def messages_of(case: Case, steps: Sequence[ScriptStep]) -> Iterator[Record]:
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
            {"role": line.role, "content": line.text, "scripted": True, **place} for line in talk.history
        ]
        for text in filter(None, (talk.prompt, *talk.follow_ups)):
            yield [*waiting, {"role": "user", "content": text, **place}]
            waiting = []

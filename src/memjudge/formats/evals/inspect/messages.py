"""Inspect's chat messages as OpenAI's."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from memjudge.domain.base import Parsed, as_text
from memjudge.domain.transcript import Role
from memjudge.formats.chats.draft import THINKING, tool_call
from memjudge.formats.evals.entries import LoggedModel

_REFERENCE = re.compile(r"(?:attachment|tc)://(.+)")


class _Part(LoggedModel):
    type: str = "text"
    text: str = ""
    reasoning: str = ""
    summary: str = ""
    redacted: bool = False
    # Of a tool that the model's provider ran, such as a web search.
    id: str | None = None
    name: str = ""
    arguments: Parsed = None
    result: Parsed = None
    error: Parsed = None


class _Call(LoggedModel):
    id: str | None = None
    function: str
    arguments: Parsed = {}


class InspectMessage(LoggedModel):
    role: Role
    content: Annotated[
        tuple[_Part, ...],
        BeforeValidator(lambda value: [{"text": value}] if isinstance(value, str) else value),
    ] = ()
    source: str = ""
    model: str = ""
    """Of a reply that a model generated."""
    tool_calls: tuple[_Call, ...] = ()
    tool_call_id: Parsed = None
    error: Parsed = None
    tool_error: Parsed = None
    """As the first versions wrote it."""
    reasoning: str = ""

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content if part.type == "text")


def resolved(value: Any, attachments: Mapping[str, Any]) -> Any:
    """A log stores long texts and images once, and refers to them."""
    if isinstance(value, dict):
        return {key: resolved(item, attachments) for key, item in value.items()}
    if isinstance(value, list):
        return [resolved(item, attachments) for item in value]
    if isinstance(value, str) and (reference := _REFERENCE.fullmatch(value)):
        return text if isinstance(text := attachments.get(reference[1]), str) else value
    return value


def converted(turns: Sequence[InspectMessage]) -> list[dict[str, Any]]:
    given = [at for at, turn in enumerate(turns) if turn.source == "input"]
    prompt = max((at for at in given if turns[at].role is Role.USER), default=None)
    # Replies that came with the sample are not the agent's.
    scripted = set(given) - {prompt} if any(turns[at].role is Role.ASSISTANT for at in given) else set()
    return [
        message | ({"scripted": True} if at in scripted else {})
        for at, turn in enumerate(turns)
        for message in _messages(turn)
    ]


def _messages(turn: InspectMessage) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = []
    for part in turn.content:
        if part.type == "tool_use":
            call = tool_call(part.id, part.name, part.arguments)
            messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
            messages.append({"role": "tool", "tool_call_id": part.id, "content": part.error or part.result})
    message: dict[str, Any] = {"role": turn.role, "content": _content(turn)}
    thoughts = (part.summary if part.redacted else part.reasoning or part.summary for part in turn.content)
    if reasoning := "\n".join(filter(None, (turn.reasoning, *thoughts))):
        message[THINKING] = reasoning
    if turn.tool_calls:
        message["tool_calls"] = [
            tool_call(call.id, call.function, call.arguments) for call in turn.tool_calls
        ]
    if turn.role is Role.TOOL:
        message["tool_call_id"] = turn.tool_call_id
        if error := turn.error or turn.tool_error:
            cause = error.get("message", error) if isinstance(error, dict) else error
            message |= {"content": message["content"] or as_text(cause), "is_error": True}
    return [*messages, message]


def _content(turn: InspectMessage) -> str | list[dict[str, str]]:
    """Of an image or another file only the kind is kept."""
    parts = [part for part in turn.content if part.type not in ("reasoning", "tool_use", "data")]
    if all(part.type == "text" for part in parts):
        return turn.text
    return [{"type": part.type} | ({"text": part.text} if part.type == "text" else {}) for part in parts]

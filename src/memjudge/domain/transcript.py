"""A transcript: OpenAI chat messages. A *turn* is a message's position in it, counted from 1."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from pydantic import JsonValue, model_validator
from pydantic_core import from_json

from memjudge.domain.base import Choice, OpenModel, Parsed, as_text, invalid

# Beyond ASCII, so that JSON stays JSON. JSON within JSON doubles the backslashes.
_ESCAPES = re.compile(r"(?<!\\)(?:\\{1,8}u(?!00[0-9])[0-9a-fA-F]{4})+")


class Role(Choice):
    SYSTEM = "system"
    DEVELOPER = "developer"
    USER = "user"
    ASSISTANT = "assistant"
    TOOL = "tool"
    FUNCTION = "function"


class Function(OpenModel):
    name: str
    arguments: Parsed = None


class CustomTool(OpenModel):
    name: str
    input: Parsed = None


class ToolCall(OpenModel):
    id: str | None = None
    function: Function | None = None
    custom: CustomTool | None = None

    @model_validator(mode="after")
    def _names_a_tool(self) -> Self:
        if self.function is None and self.custom is None:
            raise invalid("tool_call")
        return self


class Invocation(NamedTuple):
    """One call to a tool, wherever in its message it was written."""

    id: str | None
    tool: str
    raw: JsonValue

    def arguments(self) -> dict[str, JsonValue] | None:
        """The arguments by name, or None where they are not a JSON object."""
        return _parsed(self.raw) if isinstance(self.raw, str) else _as_object(self.raw)


@lru_cache(maxsize=1024)
def _parsed(text: str) -> dict[str, JsonValue] | None:
    value: JsonValue = text
    try:
        while isinstance(value, str):  # Some loggers encode them twice.
            value = from_json(value) if value.strip() else None
    except ValueError:
        return None
    return _as_object(value)


def _as_object(value: JsonValue) -> dict[str, JsonValue] | None:
    return {} if value is None else value if isinstance(value, dict) else None


class Message(OpenModel):
    role: Role
    content: Parsed = None
    tool_calls: tuple[ToolCall, ...] | None = None
    function_call: Function | None = None
    tool_call_id: str | None = None
    refusal: str | None = None
    scripted: bool | None = None
    """Given to the agent as history, and so not graded."""
    lead_in: Parsed = None
    """True where it was played live, but only to lead up to the question, and so is not graded."""
    conversation: str | int | None = None
    """Changes where a new conversation begins."""

    @property
    def text(self) -> str:
        """A tool's result has characters in place of the escapes that `json.dumps` makes of Chinese."""
        text = self._written
        return unescaped(text) if self.is_result else text

    @property
    def _written(self) -> str:
        if isinstance(self.content, str):
            return self.content
        if self.content is None:
            audio = (self.model_extra or {}).get("audio")
            spoken = audio.get("transcript") if isinstance(audio, dict) else None
            return self.refusal or (spoken if isinstance(spoken, str) else "")
        if isinstance(self.content, list):
            return "\n".join(text for part in self.content if (text := _text_of_part(part)))
        return as_text(self.content)

    @property
    def attachments(self) -> list[str]:
        """The types of the content parts that hold no text, such as images."""
        parts = self.content if isinstance(self.content, list) else []
        return [str(part["type"]) for part in parts if isinstance(part, dict) and _text_of_part(part) is None]

    @property
    def invocations(self) -> list[Invocation]:
        found = []
        for call in self.tool_calls or ():
            if call.function:
                found.append(Invocation(call.id, call.function.name, call.function.arguments))
            elif call.custom:
                found.append(Invocation(call.id, call.custom.name, call.custom.input))
        if self.function_call:
            found.append(Invocation(None, self.function_call.name, self.function_call.arguments))
        return found

    @property
    def is_ungraded(self) -> bool:
        return bool(self.scripted) or self.lead_in is True

    @property
    def is_result(self) -> bool:
        return self.role in (Role.TOOL, Role.FUNCTION)


def unescaped(text: str) -> str:
    """With characters in place of JSON's escapes for them."""
    return _ESCAPES.sub(_characters, text) if "\\u" in text else text


def _characters(escapes: re.Match[str]) -> str:
    return bytes.fromhex(re.sub(r"\\+u", "", escapes[0])).decode("utf-16-be", "replace")


def _text_of_part(part: JsonValue) -> str | None:
    if not isinstance(part, dict) or "type" not in part:
        return as_text(part)
    text = part.get("text", part.get("refusal"))
    return None if text is None else as_text(text)


def pair_results(messages: Sequence[Message]) -> dict[tuple[int, int], int]:
    """The turn of each call's result, by the call's turn and position. Ids may repeat, so order decides."""
    waiting: defaultdict[str | None, deque[tuple[int, int]]] = defaultdict(deque)
    results = {}
    for turn, message in enumerate(messages, 1):
        for position, call in enumerate(message.invocations):
            queue = waiting[call.id]
            if queue and queue[0][0] != turn:  # An earlier call with this id was never answered.
                queue.clear()
            queue.append((turn, position))
        if message.is_result:
            queues = [waiting[message.tool_call_id]] if message.tool_call_id else list(waiting.values())
            if unanswered := [queue for queue in queues if queue]:
                results[min(unanswered, key=lambda queue: (-queue[0][0], queue[0][1])).popleft()] = turn
    return results

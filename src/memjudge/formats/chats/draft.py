"""Builds the OpenAI messages that one message of another dialect stands for."""

import re
from typing import Any

from memjudge.domain.base import as_text
from memjudge.formats.chats.values import Json, first, without_bytes, word

THINKING = "reasoning_content"
"""Where a message keeps the model's thinking, which no check reads."""

_ROLES = {
    **{role: role for role in ("system", "developer", "user", "assistant", "tool", "function")},
    **dict.fromkeys(("ai", "gpt", "chatgpt", "bing", "bard", "model", "bot", "agent", "助手"), "assistant"),
    **dict.fromkeys(("human", "用户"), "user"),
    **dict.fromkeys(("observation", "function_response", "tool_response", "ipython"), "tool"),
    "系统": "system",
}
_THOUGHT = re.compile(r"\s*<(think|thinking)>(.*?)(?:</\1>\s*|\Z)", re.DOTALL)


def role_of(name: Any) -> str | None:
    return _ROLES.get(word(name).strip().casefold())


def tool_call(call_id: Any, name: Any, arguments: Any) -> Json:
    function = {"name": name, "arguments": as_text({} if arguments is None else arguments)}
    return {**({"id": call_id} if call_id else {}), "type": "function", "function": function}


def nested_call(call: Any) -> Any:
    """Many libraries write a call's name and arguments beside its id."""
    if not isinstance(call, dict) or "name" not in call or call.get("function") or call.get("custom"):
        return call
    arguments = first(call, "arguments", "args", "parameters", "input")
    return tool_call(first(call, "id", "call_id"), call["name"], arguments)


def tool_result(call_id: Any, content: Any, **more: Any) -> Json:
    known = {key: value for key, value in {"tool_call_id": call_id, **more}.items() if value}
    return {"role": "tool", "content": _result_content(content), **known}


def _result_content(content: Any) -> Any:
    if isinstance(content, list) and content and all(_is_part(part) for part in content):
        return _joined(without_bytes(content))
    return "" if content is None else as_text(without_bytes(content))


def _is_part(part: Any) -> bool:
    kind = word(part.get("type")).removeprefix("input_") if isinstance(part, dict) else ""
    return kind in ("text", "output_text", "image", "image_url", "document", "file", "audio")


def _joined(parts: list[Any]) -> Any:
    """Plain text, unless there is an attachment."""
    if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in parts):
        return parts
    return "\n".join(part["text"] for part in parts)


class MessageBuilder:
    """Builds OpenAI messages from one message's pieces. A tool's result is a message of its own."""

    def __init__(self, role: Any, kept: Json | None = None) -> None:
        self._role, self._kept = role_of(role) or role, kept or {}
        self._done: list[Json] = []
        self._parts: list[Any] = []
        self._calls: list[Any] = []
        self._thoughts: list[str] = []

    def say(self, text: Any, *, runs_on: bool = False) -> None:
        text = "" if text is None else as_text(text)
        if self._role == "assistant" and (thought := _THOUGHT.match(text)):
            self.think(thought[2].strip())
            text = text[thought.end() :]
        if runs_on and self._parts and isinstance(self._parts[-1].get("text"), str):
            self._parts[-1]["text"] += text
        elif text:
            self._parts.append({"type": "text", "text": text})

    def think(self, text: Any) -> None:
        if text:
            self._thoughts.append(as_text(text))

    def attach(self, part: Json) -> None:
        self._parts.append(without_bytes(part))

    def call(self, call: Any) -> None:
        self._calls.append(call)

    def result(self, message: Json) -> None:
        if self._role == "assistant":
            self._close()
        self._done.append({**self._kept, **message})

    def messages(self) -> list[Json]:
        self._close()
        return self._done or [{**self._kept, "role": self._role, "content": ""}]

    def _close(self) -> None:
        if not (self._parts or self._calls or self._thoughts):
            return
        message = {**self._kept, "role": self._role, "content": _joined(self._parts) if self._parts else None}
        if self._calls:
            message["tool_calls"] = self._calls
        if self._thoughts:
            message[THINKING] = "\n\n".join(self._thoughts)
        self._done.append(message)
        self._parts, self._calls, self._thoughts = [], [], []

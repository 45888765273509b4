"""Messages made of parts, as OpenTelemetry, Gemini and Microsoft's Agent Framework write them."""

from typing import Any

from memjudge.formats.chats import anthropic_messages
from memjudge.formats.chats.draft import MessageBuilder, role_of
from memjudge.formats.chats.values import Json, first, object_in, without

_KEYS = ("parts", "contents")


def recognises(item: Json) -> bool:
    return isinstance(first(item, *_KEYS), list) and not item.get("content") and bool(role_of(_role(item)))


def messages(item: Json) -> list[Json]:
    draft = MessageBuilder(_role(item), without(item, "role", *_KEYS, "content", "finish_reason", "type"))
    anthropic_messages.fill(draft, [_typed(part) for part in first(item, *_KEYS)], [])
    return draft.messages()


def _role(item: Json) -> Any:
    """The Agent Framework's first versions wrap it."""
    return object_in(item.get("role")).get("value") or item.get("role")


def _typed(part: Any) -> Any:
    """Gemini names a part by its key."""
    if not isinstance(part, dict):
        return part
    if "type" in part:
        return _attachment(part) if part["type"] in ("blob", "binary") else part
    if call := first(part, "functionCall", "function_call"):
        return {**object_in(call), "type": "tool_call"}
    if response := first(part, "functionResponse", "function_response"):
        return {**object_in(response), "type": "tool_call_response"}
    if part.get("text") is not None:
        return {"type": "thinking" if part.get("thought") else "text", "text": part["text"]}
    return {"type": "file", **{key: value for key, value in part.items() if value is not None}}


def _attachment(part: Json) -> Json:
    return without(part, "content", "data")

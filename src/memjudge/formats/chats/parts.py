"""Messages made of `parts`, as OpenTelemetry's GenAI conventions and Gemini write them."""

from typing import Any

from memjudge.formats.chats import anthropic_messages
from memjudge.formats.chats.draft import Draft, role_of
from memjudge.formats.chats.values import Json, first, object_in, without


def recognises(item: Json) -> bool:
    return isinstance(item.get("parts"), list) and not item.get("content") and bool(role_of(item.get("role")))


def messages(item: Json) -> list[Json]:
    draft = Draft(item["role"], without(item, "role", "parts", "content", "finish_reason"))
    anthropic_messages.fill(draft, [_typed(part) for part in item["parts"]], [])
    return draft.messages()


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

"""Pydantic AI's messages: requests and responses, each made of parts that say who speaks."""

from memjudge.formats.chats import anthropic_messages
from memjudge.formats.chats.draft import MessageBuilder, tool_call, tool_result
from memjudge.formats.chats.values import Json, list_in, object_in, word


def recognises(item: Json) -> bool:
    parts = list_in(item.get("parts"))
    return item.get("kind") in ("request", "response") and all(
        "part_kind" in object_in(part) for part in parts
    )


def messages(item: Json) -> list[Json]:
    parts = [object_in(part) for part in list_in(item.get("parts"))]
    if item["kind"] == "response":
        return _response(parts)
    # Every request repeats the instructions.
    is_asked = any(part["part_kind"] == "user-prompt" for part in parts)
    told = (
        [{"role": "system", "content": item["instructions"]}] if is_asked and item.get("instructions") else []
    )
    return [*told, *(message for part in parts for message in _sent(part))]


def _sent(part: Json) -> list[Json]:
    kind = word(part["part_kind"])
    if part.get("tool_name") or kind == "tool-return":
        return [_result(part)]
    # A retry that names no tool is the library's complaint about the reply's form.
    draft = MessageBuilder("user" if kind == "user-prompt" else "system")
    anthropic_messages.fill(draft, part.get("content"), [])
    return draft.messages()


def _response(parts: list[Json]) -> list[Json]:
    draft = MessageBuilder("assistant")
    for part in parts:
        kind = word(part["part_kind"])
        if kind.endswith("tool-call"):
            draft.call(tool_call(part.get("tool_call_id"), part.get("tool_name"), part.get("args")))
        elif kind.endswith("tool-return"):
            draft.result(_result(part))
        elif kind == "thinking":
            draft.think(part.get("content"))
        elif kind == "text":
            draft.say(part.get("content"))
    return draft.messages()


def _result(part: Json) -> Json:
    failed = part["part_kind"] == "retry-prompt" or part.get("outcome") not in (None, "success")
    return tool_result(part.get("tool_call_id"), part.get("content"), is_error=failed)

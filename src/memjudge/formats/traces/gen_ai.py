"""What OpenTelemetry's GenAI conventions, in each of their versions, say of a model's messages."""

from typing import Any, NamedTuple

from memjudge.formats.chats.draft import nested_call, tool_call
from memjudge.formats.chats.exchanges import said
from memjudge.formats.chats.values import Json, decoded, first, list_in, object_in, word
from memjudge.formats.traces.attributes import indexed

_SPEAKERS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_CHOICE = "gen_ai.choice"
# A result comes back to Bedrock, as to Anthropic, in a block of the message.
_BLOCK_KEYS = frozenset(("type", "text", "toolUse", "toolResult", "reasoningContent", "image", "document"))

LISTS = ("gen_ai.input.messages", "gen_ai.output.messages", "ai.prompt.messages")
"""Attributes that always hold JSON."""


class SpanEvent(NamedTuple):
    name: str
    fields: Json
    """Its attributes, and those of its body."""
    time: Any = None


def asked(attributes: Json, events: list[SpanEvent]) -> Any:
    messages = (
        list_in(first(attributes, "gen_ai.input.messages", "ai.prompt.messages"))
        or [_indexed(fields, "user") for fields in indexed(attributes, "gen_ai.prompt")]
        or [_told(event.fields, _SPEAKERS[event.name]) for event in events if event.name in _SPEAKERS]
    )
    system = attributes.get("gen_ai.system_instructions")
    if not messages:
        return attributes.get("gen_ai.prompt")
    if system and object_in(messages[0]).get("role") != "system":
        return [*said("system", list_in(system) or system), *messages]
    return messages


def answered(attributes: Json, events: list[SpanEvent]) -> Any:
    choices = [event.fields for event in events if event.name == _CHOICE]
    return (
        _first_choice(list_in(attributes.get("gen_ai.output.messages")))
        or _first_choice(
            [_indexed(fields, "assistant") for fields in indexed(attributes, "gen_ai.completion")]
        )
        or [_choice(fields) for fields in choices if not fields.get("index")][:1]
        or attributes.get("gen_ai.completion")
        or _vercel(attributes)
    )


def _first_choice(messages: list[Any]) -> list[Any]:
    """Several finished replies are alternatives. One reply may also be logged in pieces."""
    finished = all(object_in(message).get("finish_reason") in ("stop", "length") for message in messages)
    is_words = all(object_in(part).get("type") == "text" for part in _parts(messages))
    return messages[:1] if finished and is_words else messages


def _parts(messages: list[Any]) -> list[Any]:
    return [part for message in messages for part in list_in(object_in(message).get("parts"))]


def _indexed(fields: Json, role: str) -> Json:
    """OpenLLMetry's form."""
    calls = [
        tool_call(
            call.get("id"),
            first(call, "name", "function.name"),
            first(call, "arguments", "function.arguments"),
        )
        for call in indexed(fields, "tool_calls")
    ]
    if name := fields.get("function_call.name"):
        calls.append(tool_call(None, name, fields.get("function_call.arguments")))
    given = {
        "role": first(fields, "role", "message.role"),
        "content": first(fields, "content", "message.content"),
    }
    message = _told({**fields, **given, "tool_calls": calls}, role)
    if message["role"] == "thinking":
        message |= {"role": "assistant", "content": [{"type": "thinking", "thinking": message["content"]}]}
    return message | ({"finish_reason": fields["finish_reason"]} if "finish_reason" in fields else {})


def _told(fields: Json, role: str) -> Json:
    content = fields.get("content")
    blocks = list_in(content)
    if blocks and all(isinstance(block, dict) and _is_block(block) for block in blocks):
        content = blocks
    message = {"role": fields.get("role") or role, "content": None if content == "null" else content}
    if calls := list_in(fields.get("tool_calls")):
        message["tool_calls"] = [nested_call(call) for call in calls]
    if message["role"] == "tool" and (call_id := first(fields, "tool_call_id", "id")):
        message["tool_call_id"] = call_id
    return message


def _is_block(block: Json) -> bool:
    kind = word(block.get("type"))
    if kind:
        return any(
            hint in kind for hint in ("text", "image", "tool", "thinking", "audio", "document", "file")
        )
    return len(block) == 1 and block.keys() <= _BLOCK_KEYS


def _choice(fields: Json) -> Json:
    message = decoded(fields.get("message"))
    is_message = isinstance(message, dict) and message.keys() & {"role", "content", "tool_calls"}
    given = message if is_message else {"content": fields.get("message")}
    return _told({"tool_calls": fields.get("tool_calls"), **given}, "assistant")


def _vercel(attributes: Json) -> list[Json]:
    calls = [
        {**object_in(call), "type": "tool-call"} for call in list_in(attributes.get("ai.response.toolCalls"))
    ]
    text = first(attributes, "ai.response.text", "ai.response.object")
    return said("assistant", [text, *calls]) if text or calls else []


def tool_event(events: list[SpanEvent], *, result: bool) -> Any:
    """Strands logs a tool's arguments and its result as the events of a model's call."""
    name, key = (_CHOICE, "message") if result else ("gen_ai.tool.message", "content")
    return next((event.fields.get(key) for event in events if event.name == name), None)

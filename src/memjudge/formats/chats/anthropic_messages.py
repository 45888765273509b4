"""Anthropic Messages, and the libraries that likewise put calls, results and thinking in content blocks."""

from typing import Any

from memjudge.formats.chats.draft import MessageBuilder, nested_call, tool_call, tool_result
from memjudge.formats.chats.values import Json, first, list_in, object_in, without, word

# After Anthropic's own names come those of LangChain, the Vercel AI SDK and OpenTelemetry.
_CALLS = ("tool_use", "tool_call", "tool-call", "function_call")
_RESULTS = ("tool_result", "tool-result", "tool_call_response", "function_result")
_THOUGHTS = ("thinking", "reasoning", "reasoning_content", "redacted-reasoning", "compaction")
_TEXTS = ("text", "input_text", "output_text")
# Amazon Bedrock's Converse API names a block by its only key.
_CONVERSE = ("toolUse", "toolResult", "reasoningContent")
_FAILED = ("error", "failed")
_ENVELOPE = ("role", "content", "tool_calls", "type", "usage", "stop_sequence")


def recognises(item: Json) -> bool:
    content = item.get("content")
    return "role" in item and isinstance(content, list) and any(map(_is_foreign, content))


def messages(item: Json) -> list[Json]:
    draft = MessageBuilder(item["role"], without(item, *_ENVELOPE))
    fill(draft, item.get("content"), list_in(item.get("tool_calls")))
    return draft.messages()


def fill(draft: MessageBuilder, content: Any, calls: list[Any]) -> None:
    """`calls` are those that the message lists beside its content, which may repeat them."""
    listed = [nested_call(call) for call in calls]
    blocks = content if isinstance(content, list) else [content]
    ids = [object_in(call).get("id") for call in listed]
    # A reply with citations is cut into blocks in mid-sentence.
    is_cited = any(isinstance(block, dict) and block.get("citations") for block in blocks)
    for block in blocks:
        if not isinstance(block, dict):
            draft.say(block)
        elif not (_kind(block).endswith(_CALLS) and _call_id(block) in ids):
            _add(draft, block, runs_on=is_cited)
    for call in listed:
        draft.call(call)


def _is_foreign(block: Any) -> bool:
    return isinstance(block, dict) and _kind(block).endswith((*_CALLS, *_RESULTS, *_THOUGHTS, *_CONVERSE))


def _kind(block: Json) -> str:
    return word(block.get("type")) or next((key for key in (*_CONVERSE, "text") if key in block), "")


def _call_id(block: Json) -> Any:
    return first(block, "tool_use_id", "tool_call_id", "toolCallId", "toolUseId", "call_id", "id")


def _add(draft: MessageBuilder, block: Json, *, runs_on: bool) -> None:
    kind = _kind(block)
    if kind in _CONVERSE:
        block = object_in(block.get(kind))
    if kind in _TEXTS:
        draft.say(first(block, "text", "content"), runs_on=runs_on)
    elif kind.endswith((*_CALLS, "toolUse")):
        arguments = first(block, "input", "args", "arguments", "server_tool_call")
        draft.call(tool_call(_call_id(block), first(block, "name", "toolName"), arguments))
    elif kind.endswith((*_RESULTS, "toolResult")):
        failed = _has_failed(block)
        draft.result(tool_result(_call_id(block), _returned(block), is_error=failed))
    elif kind.endswith((*_THOUGHTS, "reasoningContent")):
        draft.think(_thought(block))
    elif kind:
        draft.attach(block)
    elif block.keys() & {"image", "document", "video"}:
        draft.attach({"type": next(iter(block)), **block})
    elif "cachePoint" not in block:
        draft.say(block)


def _has_failed(block: Json) -> bool:
    is_flagged = any(map(block.get, ("is_error", "isError", "exception"))) or block.get("status") in _FAILED
    output = block.get("output")
    return is_flagged or (isinstance(output, dict) and word(output.get("type")).startswith("error-"))


def _returned(block: Json) -> Any:
    value = first(block, "content", "response", "result", "output", "server_tool_call_response")
    if isinstance(value, dict) and value.keys() == {"type", "value"}:
        return value["value"]
    if isinstance(value, list) and all(isinstance(part, dict) and part.keys() == {"text"} for part in value):
        return [{"type": "text", **part} for part in value]
    return value


def _thought(block: Json) -> Any:
    value = first(block, "thinking", "reasoning", "reasoningText", "text", "content", "summary")
    pieces = value if isinstance(value, list) else [value]
    return "\n\n".join(word(piece.get("text") if isinstance(piece, dict) else piece) for piece in pieces)

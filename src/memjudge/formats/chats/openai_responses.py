"""The items of OpenAI's Responses API, in which calls, results and reasoning stand beside the messages."""

from typing import Any

from memjudge.formats.chats.draft import THINKING, role_of, tool_call, tool_result
from memjudge.formats.chats.values import Json, first, list_in, object_in, without, without_bytes, word

_UNSPOKEN = (
    "item_reference",
    "mcp_list_tools",
    "mcp_approval_request",
    "mcp_approval_response",
    "compaction",
    "compaction_trigger",
    "configuration_update",
    "current_time_reminder",
    "reasoning_deadline",
    "additional_tools",
)
_OUTPUTS = ("output", "outputs", "results", "result", "error")


def recognises(item: Json) -> bool:
    kind = word(item.get("type"))
    if "role" in item:
        return kind == "additional_tools" and not role_of(item["role"])
    if kind.endswith(("_call", "_call_output")):
        return not item.keys().isdisjoint(("id", "call_id")) or kind == "tool_search_call"
    if kind in ("program", "program_output"):
        return "call_id" in item
    return kind in ("reasoning", "tool_search_output", *_UNSPOKEN)


def messages(item: Json) -> list[Json]:
    kind, call_id = item["type"], first(item, "call_id", "id")
    if kind in _UNSPOKEN:
        return []
    if kind == "reasoning":
        pieces = (*list_in(item.get("summary")), *list_in(item.get("content")))
        thought = "\n\n".join(word(object_in(piece).get("text")) for piece in pieces)
        return [{"role": "assistant", "content": None, THINKING: thought}] if thought else []
    if kind == "tool_search_output":  # A search that OpenAI runs has no call id to share with its result.
        return [tool_result(item.get("call_id"), item.get("tools"))]
    if kind.endswith("_output"):
        return [tool_result(call_id, item.get("result" if kind == "program_output" else "output"))]
    name = item.get("name") if kind == "function_call" else item.get("name") or kind.removesuffix("_call")
    call = {"role": "assistant", "content": None, "tool_calls": [tool_call(call_id, name, _arguments(item))]}
    # A tool that OpenAI runs has its result in the same item.
    output = first(item, *_OUTPUTS)
    return [call] if output is None else [call, tool_result(call_id, output)]


def _arguments(item: Json) -> Any:
    if item["type"] == "program":
        return {"code": item.get("code")}
    given = first(item, "arguments", "args", "input", "action")
    rest = without(item, "type", "id", "call_id", "name", "status", "arguments", *_OUTPUTS)
    return without_bytes(rest) if given is None else given


def joined(earlier: Any, message: Json) -> Json | None:
    """One turn's reasoning, words and parallel calls come as several items. None if these are two turns."""
    if not (isinstance(earlier, dict) and earlier.get("role") == message.get("role") == "assistant"):
        return None
    calls = [*list_in(earlier.get("tool_calls")), *list_in(message.get("tool_calls"))]
    only_thought = THINKING in earlier and not (earlier.get("content") or earlier.get("tool_calls"))
    if only_thought and THINKING not in message:
        return {**earlier, **message}
    if message.keys() == {"role", "content", "tool_calls"} and not (
        message["content"] or earlier.get("scripted")
    ):
        return {**earlier, "tool_calls": calls}
    return None

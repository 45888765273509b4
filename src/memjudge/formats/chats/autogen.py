"""AutoGen's messages and events, which say who speaks by their `source`."""

from memjudge.formats.chats.draft import nested_call, tool_result
from memjudge.formats.chats.values import Json, list_in, object_in, word


def recognises(item: Json) -> bool:
    return "source" in item and "content" in item and word(item.get("type")).endswith(("Message", "Event"))


def messages(item: Json) -> list[Json]:
    listed = [object_in(one) for one in item["content"]] if isinstance(item["content"], list) else []
    if item["type"] == "ToolCallSummaryMessage":  # It only repeats the results.
        return []
    if any("call_id" in one for one in listed):
        return [
            tool_result(one.get("call_id"), one.get("content"), is_error=one.get("is_error"))
            for one in listed
        ]
    if any("arguments" in one for one in listed):
        return [
            {
                "role": "assistant",
                "content": None,
                "tool_calls": [*map(nested_call, list_in(item["content"]))],
            }
        ]
    role = "user" if item["source"] == "user" else "assistant"
    return [] if item["type"].endswith("Event") else [{"role": role, "content": item["content"]}]

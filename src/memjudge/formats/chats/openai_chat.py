"""OpenAI chat messages, which need nothing done to them unless a library has bent them."""

from typing import Any

from memjudge.formats.chats.draft import nested_call, role_of
from memjudge.formats.chats.values import Json, decoded, first, list_in, object_in, without_bytes, word


def recognises(item: Json) -> bool:
    return "role" in item and (role_of(item["role"]) is not None or "content" in item)


def messages(item: Json) -> list[Json]:
    message = {**item, "role": role_of(item["role"]) or item["role"]}
    if "content" not in item:  # LlamaIndex has blocks, and OpenCompass a prompt.
        blocks = [word(object_in(block).get("text")) for block in list_in(item.get("blocks"))]
        said = "\n".join(blocks) or word(first(item, "prompt", "text", "message"))
        message |= {"content": said} if said else {}
    if isinstance(item.get("content"), list):
        message["content"] = [
            without_bytes(part) if isinstance(part, dict) else part for part in item["content"]
        ]
    if isinstance(item.get("audio"), dict):
        message["audio"] = without_bytes(item["audio"])
        # A spoken reply's words are only in its recording's transcript.
        if not item.get("content") and (spoken := word(item["audio"].get("transcript"))):
            message["content"] = spoken
    if isinstance(calls := decoded(item.get("tool_calls")), list):
        message["tool_calls"] = [nested_call(call) for call in calls]
    return [message]


def chosen(choices: Any) -> list[Any]:
    """The message of a completion's first choice. Any others are alternatives to it, not later turns."""
    for choice in map(object_in, list_in(choices)[:1]):
        if isinstance(message := choice.get("message"), dict):
            return [{"role": "assistant", **message}]
        if "finish_reason" in choice and word(choice.get("text")):
            return [{"role": "assistant", "content": choice["text"]}]
    return []

"""The events of a session in Google's Agent Development Kit, each around one of Gemini's messages."""

from memjudge.formats.chats import parts
from memjudge.formats.chats.values import Json, list_in, object_in


def recognises(item: Json) -> bool:
    return "author" in item and not item.keys().isdisjoint(("invocationId", "invocation_id"))


def messages(item: Json) -> list[Json]:
    """An event may only change the state, and a partial one is repeated whole by a later one."""
    said = list_in(object_in(item.get("content")).get("parts"))
    if item.get("partial") or not said:
        return []
    return parts.messages({"role": "user" if item["author"] == "user" else "model", "parts": said})
